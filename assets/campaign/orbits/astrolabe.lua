-- The mid-boss, which has a fan of star pointers like a peacock's tail. With the fan spread, its
-- rule sprays a spiral from each end. Then it folds the fan, and takes a sight of the ship.
local bullets = require("bullets").orbits
local props = require "props"

local reach = 66 -- from the pin to each end of the rule

local leaves_a_side, leaf_reach = 4, 92
local spread, folded = 23, 3 -- degrees from each leaf to the next

-- `place` counts from the middle of the fan. Each leaf eases towards where it belongs.
local leaf = enemy { name = "astrolabe_leaf", ghost = true, behind = true, run = function(e, place)
  local angle = 0
  while true do
    angle = lerp(angle, place * e.parent.data.gap, 0.12)
    e:pose(leaf_reach * cos(angle), leaf_reach * sin(angle), angle)
    wait(1)
  end
end }

local rule = enemy { name = "astrolabe_rule", ghost = true }

local function spin(e, way)
  local pointer = e.data.rule
  e.data.gap = spread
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
  e.data.gap = folded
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

-- Swoops in folded, like a comet, and displays.
local function swoop(e)
  e.data.gap = folded
  for place = leaves_a_side, 1, -1 do
    e:attach(leaf, leaf_reach, 0, place)
    e:attach(leaf, leaf_reach, 0, -place)
  end
  e:attach(leaf, leaf_reach, 0, 0)
  e.data.rule = e:attach(rule, 0, 0)
  e.data.rule.angle = 0
  wait(e:spline { ticks = 70, ease = "out",
    points = { { 860, 150 }, { 720, 220 }, { 780, field.y } } })
  e.data.gap = spread
  sound("reel")
  wait(20)
end

local function moult(e)
  for place = -leaves_a_side, leaves_a_side do
    local angle = 40 * place
    props.throw("astrolabe_leaf", e.x + 60 * cos(angle), e.y + 60 * sin(angle),
      { angle = angle, speed = 2.6, spin = 4 })
  end
end

return boss { name = tr "Astrolabe", look = "astrolabe_body", radius = 52, points = 6000,
  drop = "bomb",
  enter = swoop, on_death = moult,
  phases = { { name = tr "Altitude", hp = 560, ticks = 26 * 60, bonus = 15000, run = altitude } },
}
