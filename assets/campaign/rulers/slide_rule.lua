-- The mid-boss. It fires its own scales: rows that crowd together as logarithms do.
local bullets = require("bullets").rulers
local figures = require "rulers.figures"
local props = require "props"

-- The logarithms of 1 to 10: how far along a scale each number is engraved.
local scale = { 0, 0.301, 0.477, 0.602, 0.699, 0.778, 0.845, 0.903, 0.954, 1 }

local arrival_ticks = 80

-- Drops into the stock from above as the boss arrives.
local slide = enemy { name = "slide_rule_slide", ghost = true, behind = true, run = function(e)
  wait(e:move_to { y = 0, ticks = arrival_ticks, ease = "in" })
  sound("deflect")
  shake(5)
  e:wave { amplitude = 70, period = 300 }
end }

local cursor = enemy { name = "slide_rule_cursor", ghost = true }

-- The scale opens as it flies, to the height of the screen. `way` is which end is the crowded one.
local function print_scale(e, way)
  for _, place in ipairs(scale) do
    local along = way * (2 * place - 1)
    e:fire(way > 0 and bullets.orb or bullets.violet, { dx = -30, dy = 90 * along,
      angle = angle_to(0, 0, -3, along), speed = distance(0, 0, 3, along) * 0.7 * bullets.pace })
  end
end

local function read_off(e)
  local hairline = e.data.cursor
  wait(hairline:move_to { y = clamp(nearest_ship(e.x, e.y).y - e.y, -80, 80), ticks = 30 })
  if difficulty == "hard" then
    figures.polygon(hairline, bullets.shard, { sides = 4, dots = 4, angle = 0, speed = 1.8 })
  end
  local sight = hairline:aim()
  for _ = 1, 4 do
    hairline:fire(bullets.needle, { angle = sight, fan = by_difficulty(1, 3, 3), arc = 36 })
    wait(6)
  end
end

local function long_division(e)
  e:wave { amplitude = 100, period = 460 }
  e:every(by_difficulty(130, 90, 75), function() read_off(e) end)
  local way = choose { 1, -1 }
  while true do
    for _ = 1, by_difficulty(1, 2, 3) do
      print_scale(e, way)
      wait(7)
    end
    wait(by_difficulty(56, 42, 28))
    way = -way
  end
end

local function fall_apart(e)
  props.throw("slide_rule_slide", e.x, e.y, { angle = -90, speed = 7, spin = 0 })
  props.throw("slide_rule_cursor", e.x, e.y, { angle = 150, speed = 3, spin = 0 })
end

return boss { name = tr "Slide Rule", look = "slide_rule", width = 64, height = 200, points = 8000,
  drop = "bomb", on_death = fall_apart,
  enter = function(e)
    e:attach(slide, 0, -420)
    e.data.cursor = e:attach(cursor, 0, 0)
    wait(e:move_to { x = 830, ticks = arrival_ticks, ease = "out" })
  end,
  phases = {
    { name = tr "Long Division", hp = 560, ticks = 26 * 60, bonus = 20000, run = long_division },
  },
}
