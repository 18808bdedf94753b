-- A vertical game. pack.toml turns the ship to face up, and the enemies here come from the top.
--   tractrix play --pack assets/mods/ascent

local down = 90 -- As an angle.
local above = field.top - 50

local hail = bullet { look = "orb", speed = 2, soft = true }
local bolt = bullet { look = "dart", speed = 3.2 }
local rain = bullet { look = "bead", speed = 3, soft = true,
  steps = { { ticks = 120, ay = 0.04 } } } -- It is thrown up, and falls.

-- Scenery is made of ghosts, which collide with nothing. The nearer ones are larger and faster.
local cloud = enemy { name = "cloud", look = "cloud", ghost = true, behind = true,
  run = function(e, nearness)
    e.scale, e.opacity = nearness, 0.2 * nearness
    e:move { angle = down, speed = 1.2 * nearness }
  end }

local swift = enemy { name = "swift", look = "drone", hp = 2, run = function(e, side)
  e:after(50, function() e:fire(bolt) end)
  wait(e:spline { ticks = 170, points = {
    { field.x + side * 260, 220 }, { field.x, 320 }, { field.x - side * 560, 140 } } })
  e:remove()
end }

local balloon = enemy { name = "balloon", hp = 16, radius = 22, points = 600, drop = "score",
  run = function(e)
    e:wave { angle = down, speed = 0.9, amplitude = 30, period = 240 }
    e:every(80, function() e:fire(hail, { ring = by_difficulty(8, 12, 18) }) end)
  end }

local barometer = boss { name = tr "The Barometer", look = "balloon", scale = 2.6, radius = 54,
  enter = function(e) wait(e:move_to { y = 170, ticks = 120, ease = "out" }) end,
  phases = { { name = tr "Falling", hp = 500, ticks = 40 * 60, run = function(e)
    e:lissajous { amplitude_x = 220, amplitude_y = 20, period_x = 600, period_y = 200 }
    e:every(by_difficulty(9, 6, 4), function(count)
      e:fire(rain, { angle = -down, fan = 2, arc = 150 + 70 * sin(count * 13) })
    end)
    e:every(100, function() e:fire(bolt, { fan = by_difficulty(1, 3, 5), arc = 44 }) end)
  end } } }

-- These two are outside any section, so they last the whole stage.
every(45, function() cloud(random(field.left, field.right), above - 30, random(0.7, 1.8)) end)

-- An altimeter: a scale that slides down the edge as the ship climbs a metre a tick.
hud(function(h)
  local pale = { colour = "#8fa6d8", opacity = 0.7 }
  local label = { colour = "#8fa6d8", size = 12 }
  for metres = now() // 20 * 20 - 80, now() + 420, 20 do
    local y = 440 + now() - metres
    if y > field.top + 8 then
      h:line(0, y, metres % 100 == 0 and 18 or 8, y, pale)
      if metres % 100 == 0 then h:text(24, y, metres .. " m", label) end
    end
  end
end)

local function flock(side)
  for _ = 1, 7 do
    swift(field.x + side * 300, above, side)
    wait(14)
  end
end

section("swifts", function()
  for _, side in ipairs { -1, 1, -1, 1 } do
    flock(side)
    wait(50)
  end
end)

section("balloons", function()
  for n, x in ipairs { 300, 660, 480, 220, 740, 480 } do
    balloon(x, above)
    if n % 2 == 0 then flock(choose { -1, 1 }) else wait(110) end
  end
  wait_clear()
end)

section("the barometer", function()
  music("boss")
  warning()
  wait(120)
  barometer(field.x, above - 60)
  wait_clear()
  wait(120)
end)
