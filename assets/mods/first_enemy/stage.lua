-- One enemy makes a whole stage: show it, repeat it with a twist, then let it loose.

local bead = bullet { look = "bead", speed = 2.2, soft = true }
local dart = bullet { look = "dart", speed = 3.2 }

-- `sway` is the third argument of skater(x, y, sway). A negative one swings the other way.
local skater = enemy { name = "skater", look = "drone", hp = 5, radius = 15,
  run = function(e, sway)
    e:wave { speed = -2.4, amplitude = sway, period = 170 }
    e:every(by_difficulty(130, 100, 70), function() e:fire(dart) end)
  end,
  -- Each kill scatters soft beads: drag the chain through them for charge.
  on_death = function(e)
    e:fire(bead, { ring = by_difficulty(6, 10, 14) })
  end }

local function file_of(count, y, sway)
  for _ = 1, count do
    skater(field.right + 30, y, sway)
    wait(18)
  end
end

section("single file", function()
  caption("Shoot with {fire}, then sweep up the beads with your chain")
  file_of(6, 170, 50)
  wait(100)
  file_of(6, 400, -50)
  wait_clear()
end)

-- A task runs alongside its caller, so the two files come in together.
section("braid", function()
  caption("Keep still, and the chain spends its charge")
  task(file_of, 10, field.y, 150)
  file_of(10, field.y, -150)
  wait_clear()
end)

section("flock", function()
  for _ = 1, 8 do
    task(file_of, 4, random(140, 440), choose { -90, -40, 40, 90 })
    wait(70)
  end
  wait_clear()
  wait(150)
end)
