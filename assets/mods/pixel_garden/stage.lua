-- An enemy is drawn with the look of its own name, so looks/moth.png needs no mention here.
-- Colliders are given in the script: no image ever changes how a stage plays.

local pollen = bullet { look = "bead", speed = 1.8, soft = true }
local thorn = bullet { look = "shard", speed = 3 }

local moth = enemy { name = "moth", hp = 4, radius = 17, run = function(e)
  e:every(by_difficulty(140, 100, 70), function() e:fire(thorn) end)
  e:wave { speed = -2.2, amplitude = random(30, 80), period = random(90, 150) }
end }

-- Florets grow 137.5 degrees apart, and so does this one's pollen.
local flower = enemy { name = "flower", hp = 70, radius = 27, points = 1500, drop = "score",
  run = function(e)
    e:move { speed = -1 }
    wait_until(function() return e.x < 880 end)
    while e.on_screen do
      sound("bloom")
      for floret = 1, by_difficulty(24, 40, 60) do
        e:fire(pollen, { angle = floret * 137.5, distance = 20 })
        wait(1)
      end
      wait(60)
    end
  end }

local function moths(count)
  for _ = 1, count do
    moth(field.right + 30, random(120, 440))
    wait(24)
  end
end

section("moths", function()
  moths(12)
  wait(120)
end)

section("flowers", function()
  caption("Bring your fireflies through the pollen")
  for _, y in ipairs { 400, 160, 290, 430, 130 } do
    flower(field.right + 40, y)
    moths(5)
    wait(110)
  end
  wait_clear()
  wait(120)
end)
