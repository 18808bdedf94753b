-- The mid-boss. It stalks along on its tripod and surveys the ship: with one line, then three.
local bullets = require("bullets").pursuit
local hunt = require "pursuit.hunt"
local tripod = require "pursuit.tripod"
local wreckage = require "wreckage"

local telescope = enemy { name = "theodolite_scope", scale = 1.4, ghost = true }

local function line_of_sight(e)
  local scope = e.data.scope
  e:every(by_difficulty(60, 40, 32), function(count)
    e:fire(bullets.orb, { ring = by_difficulty(9, 12, 15), fan = 3, arc = 9, angle = count * 14,
      distance = 40 })
  end)
  while true do
    hunt.take_sight(scope, 22)
    scope:fire(bullets.dart, { fan = by_difficulty(1, 3, 5), arc = 40, distance = 50 })
    local p = nearest_ship(e.x, e.y)
    wait(e:move_to { y = clamp(p.y + random(-90, 90), 130, 380), ticks = 45 })
  end
end

-- Flies to one corner of a triangle, and burns along the side to the next.
local station = enemy { name = "station", look = "heliograph", ghost = true,
  run = function(e, x, y, bearing)
    local reach = by_difficulty(220, 190, 165)
    wait(e:move_to { x = x + reach * cos(bearing), y = y + reach * sin(bearing), ticks = 45 })
    e.angle = bearing + 150
    wait_for(e:laser { angle = e.angle, length = reach * math.sqrt(3), warning = 55, ticks = 110 })
    e:destroy()
  end }

-- Stay inside a triangle and plant, or slip out before it lights and go on sweeping.
local function triangulation(e)
  e:move_to { y = 230, ticks = 40 }
  e:every(1, function() e.data.scope.angle = e:aim() end)
  e:every(by_difficulty(44, 30, 24), function(count)
    e:fire(bullets.rose, { angle = 180 + 14 * sin(count * 50), fan = by_difficulty(9, 14, 17),
      arc = 130, distance = 40 })
    if count % by_difficulty(6, 3, 2) == 0 then e:fire(bullets.dart, { distance = 50 }) end
  end)
  while true do
    local p = nearest_ship(e.x, e.y)
    local x, y, tilt = clamp(p.x, 230, 560), clamp(p.y, 258, 318), random(0, 120)
    for corner = 1, 3 do station(e.x, e.y, x, y, tilt + 120 * corner) end
    wait(340)
  end
end

return boss { name = tr "Theodolite", look = "theodolite_body", radius = 46, points = 8000,
  drop = "bomb",
  enter = function(e)
    tripod.stand(e)
    e.data.scope = e:attach(telescope, 0, 0)
    e.data.scope.angle = 180
    wait(e:move_to { x = 790, ticks = 70, ease = "out" })
  end,
  on_death = function(e)
    tripod.collapse(e)
    wreckage.shed(e.data.scope, { vx = -2, vy = -6, spin = -11 })
  end,
  phases = {
    { name = tr "Line of Sight", hp = 440, ticks = 24 * 60, bonus = 15000, run = line_of_sight },
    { name = tr "Triangulation", hp = 480, ticks = 24 * 60, bonus = 15000, run = triangulation },
  },
}
