-- When the ship circles, each option settles on a smaller circle than the one before it.
local frame = require "challenges.common.frame"
local pieces = require "challenges.common.pieces"
local shapes = require "challenges.common.shapes"

frame.challenge {
  title = tr "Peel",
  goal = tr "Spiral in to peel the pearls. Each one ringed in red costs 3.",
  ship = "leash", x = 300, y = 128, seconds = 20,
  set_up = function()
    pieces.prizes(shapes.ring(field.x, field.y, 124, 24))
    pieces.prizes(shapes.ring(field.x, field.y, 100, 24, 7.5))
    pieces.prizes(shapes.ring(field.x, field.y, 76, 12))
    pieces.forbid(shapes.ring(field.x, field.y, 30, 8), 3)
  end,
  solved = pieces.all_taken, time_bonus = true,
}
