-- The mid-boss. Its rule sprays a spiral from each end, and then stops to take a sight of the ship.
local bullets = require "bullets"

local reach = 66 -- from the pin to each end of the rule

local rete = enemy { name = "astrolabe_rete", ghost = true }
local rule = enemy { name = "astrolabe_rule", ghost = true }

local function spin(e, way)
  local pointer = e.data.rule
  for tick = 1, 200 do
    pointer.angle = pointer.angle + way * 2.3
    if tick % by_difficulty(10, 6, 5) == 0 then
      e:fire(way > 0 and bullets.orb or bullets.violet, { angle = pointer.angle, ring = 2,
        distance = reach, fan = by_difficulty(2, 3, 3), arc = 16 })
      if difficulty ~= "easy" then
        e:fire(difficulty == "hard" and bullets.shard or bullets.bead,
          { angle = pointer.angle + 90, ring = 2, distance = reach })
      end
    end
    wait(1)
  end
end

local function take_a_sight(e)
  local pointer = e.data.rule
  for _ = 1, 36 do
    local off = (e:aim() - pointer.angle + 90) % 180 - 90 -- either end will do
    pointer.angle = pointer.angle + 0.15 * off
    wait(1)
  end
  local sight = e:aim()
  e:fire(bullets.globe, { angle = sight + 15, ring = 12, distance = 50 })
  for _ = 1, 4 do
    e:fire(bullets.needle, { angle = sight, fan = by_difficulty(1, 3, 5),
      arc = by_difficulty(0, 44, 80) })
    wait(6)
  end
end

local function altitude(e)
  e:orbit { x = e.x - 50, y = e.y, period = 620 }
  local way = choose { 1, -1 }
  while true do
    spin(e, way)
    take_a_sight(e)
    way = -way
  end
end

return boss { name = "Astrolabe", look = "astrolabe", radius = 56, points = 6000, drop = "bomb",
  enter = function(e)
    e:attach(rete, 0, 0)
    e.data.rule = e:attach(rule, 0, 0)
    e.data.rule.angle = 90
    wait(e:move_to { x = 800, ticks = 80, ease = "out" })
  end,
  phases = { { name = "Altitude", hp = 560, ticks = 26 * 60, bonus = 15000, run = altitude } },
}
