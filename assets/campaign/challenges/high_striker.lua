-- A swing gathers speed over several turns, so wind it up well away from the bell.
local display = require "challenges.common.display"
local effects = require "rules.effects"
local frame = require "challenges.common.frame"

local bell_kind = enemy { name = "bell", scale = 0.45, ghost = true }
local reach = 46 -- from the middle of the bell to the middle of the weight
local least_speed, top_speed = 6.5, 24
local gauge = { x = 880, top = 130, bottom = 450 }

local bell
local blows = {}

local function weight_speed() return select(2, ship:option_state(ship.options)) end

local function is_touching() return distance(bell.x, bell.y, ship:option(ship.options)) < reach end

local function height_of(speed)
  return lerp(gauge.bottom, gauge.top, math.min(speed / top_speed, 1))
end

local function draw_gauge(h)
  h:circle(bell.x, bell.y, reach - 10, { width = 1, colour = display.brass })
  h:line(gauge.x, gauge.top, gauge.x, gauge.bottom, { width = 2, colour = display.brass })
  for speed = 0, top_speed, 4 do
    h:text(gauge.x + 16, height_of(speed), tostring(speed), { size = 14, colour = display.brass })
  end
  h:line(gauge.x, gauge.bottom, gauge.x, height_of(weight_speed()),
    { width = 10, colour = display.paper })
  for _, speed in ipairs(blows) do
    h:circle(gauge.x - 18, height_of(speed), 5, { colour = display.mint })
  end
end

frame.challenge {
  title = tr "High Striker",
  goal = tr "Wind up, then ring the bell. Each blow scores the weight's speed.",
  ship = "flail", x = 300, y = 288, seconds = 25,
  budget = { label = tr "BLOWS", amount = 3 },
  set_up = function()
    bell = bell_kind(700, 288)
    hud(draw_gauge)
  end,
  play = function()
    while true do
      wait_until(function() return is_touching() and weight_speed() >= least_speed end)
      local speed = math.floor(weight_speed())
      table.insert(blows, speed)
      frame.award(speed, bell.x, bell.y - 50)
      frame.spend()
      effects.ring(bell.x, bell.y, { radius = 8 * speed, colour = display.brass, ticks = 30 })
      sound("strike")
      shake(speed / 3)
      wait_until(function() return not is_touching() end)
    end
  end,
}
