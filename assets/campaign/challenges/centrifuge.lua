-- The Leash falls inside a turn, but the Flail's weight flies outside it.
local frame = require "challenges.common.frame"
local pieces = require "challenges.common.pieces"
local shapes = require "challenges.common.shapes"

frame.challenge {
  title = tr "Centrifuge",
  goal = tr "Circle in the cage to fling the weight through the rings.",
  ship = "flail", x = 540, y = 288, seconds = 20,
  set_up = function()
    pieces.cage(field.x, field.y, 96)
    for ring, radius in ipairs { 130, 158, 186 } do
      pieces.prizes(shapes.ring(field.x, field.y, radius, 20, 9 * ring))
    end
  end,
  solved = pieces.all_taken, time_bonus = true,
}
