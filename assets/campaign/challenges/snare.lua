-- The line stays where it is while the ship waits. So lay most of a loop, and close it later.
local display = require "challenges.common.display"
local frame = require "challenges.common.frame"
local pieces = require "challenges.common.pieces"
local shapes = require "challenges.common.shapes"

local lanes = { 288, 180, 390, 240 } -- The shoals come from the right and the left in turn.
local warning_ticks, shoal_speed = 170, 8

local lane = lanes[1]

local function draw_lane(h)
  h:rect(field.left, lane - 24, field.width, 48, { colour = "#ff6a28", opacity = 0.14 })
  for y = lane - 24, lane + 24, 48 do
    h:line(field.left, y, field.right, y, { colour = display.brass, opacity = 0.4 })
  end
end

local function send_shoal(x, angle)
  for _, rows in ipairs { 1, 2, 3, 3, 3, 3, 3, 2 } do
    pieces.sow(pieces.star, shapes.grid(x, lane, 1, rows, 16),
      { angle = angle, speed = shoal_speed })
    wait(3)
  end
end

frame.challenge {
  title = tr "Snare",
  goal = tr "Lay a loop across the lane, wait outside it, and close it on the shoal.",
  ship = "lasso", x = 300, y = 230, seconds = 23,
  budget = { label = tr "LOOPS", amount = #lanes },
  set_up = function() hud(draw_lane) end,
  play = function()
    frame.spend_on("looped")
    for number, y in ipairs(lanes) do
      local from_right = number % 2 == 1
      local x = from_right and field.right - 1 or field.left + 1
      lane = y
      alert(x, y, warning_ticks)
      wait(warning_ticks)
      send_shoal(x, from_right and 180 or 0)
      wait(field.width / shoal_speed + 20)
    end
  end,
}
