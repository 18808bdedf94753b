-- A stage for a long rope: slow rain that asks to be netted, and shoals that ask for a volley.

local drop = bullet { look = "bead", speed = 1.3, soft = true }
local hook = bullet { look = "shard", speed = 2.6 }

local cloud = enemy { name = "cloud", look = "hull", hp = 70, width = 90, height = 44,
  points = 1500,
  run = function(e, towards)
    e:move { speed = -1 }
    e:every(by_difficulty(44, 32, 24), function(count)
      e:fire(drop, { angle = towards + 14 * sin(count * 40), fan = 5, arc = 70 })
      if count % 4 == 0 then e:fire(hook) end
    end)
  end }

-- An eel is a rope too: each joint is dragged by the one ahead. One that loses it swims off.
local joint = enemy { name = "joint", look = "cog", scale = 0.7, hp = 4, radius = 12,
  run = function(e, ahead)
    if ahead then
      e:follow { leader = ahead, leash = 24 }
      wait_for(ahead)
    end
    e:wave { speed = -2.2, amplitude = 90, period = 200 }
  end,
  on_death = function(e) e:fire(drop, { ring = by_difficulty(3, 5, 7) }) end }

local function eel(y)
  local ahead
  for _ = 1, 14 do ahead = joint(field.right + 30, y, ahead) end
end

local function rain_from_above() cloud(field.right + 60, field.top + 40, 110) end
local function rain_from_below() cloud(field.right + 60, field.bottom - 40, -110) end

section("drizzle", function()
  caption("Fly wide loops: the whole rope is a net")
  rain_from_above()
  wait(300)
  rain_from_below()
  wait(360)
end)

section("eels", function()
  caption("Now keep still, and hold {fire}")
  for _, y in ipairs { 180, 400, 290 } do
    eel(y)
    wait(130)
  end
  wait_clear()
end)

section("downpour", function()
  for round = 1, 4 do
    rain_from_above()
    rain_from_below()
    wait(150)
    eel(round % 2 == 0 and 220 or 360)
    wait(150)
  end
  wait_clear()
  wait(120)
end)
