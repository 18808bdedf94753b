-- The line is too short for a square round the whole flock, but not for a loop with cut corners.
local frame = require "challenges.common.frame"
local pieces = require "challenges.common.pieces"
local shapes = require "challenges.common.shapes"

frame.challenge {
  title = tr "Round-up",
  goal = tr "One loop: take all that you can. The line is short, so cut your corners.",
  ship = "lasso", x = 240, y = 158, seconds = 20,
  budget = { label = tr "LOOPS", amount = 1 },
  set_up = function()
    pieces.prizes(shapes.disc(field.x, field.y, 36, 14), pieces.star)
    for _, stray in ipairs(shapes.ring(field.x, field.y, 98, 6)) do
      pieces.prizes(shapes.ring(stray[1], stray[2], 9, 3))
    end
  end,
  play = function() frame.spend_on("looped") end,
  solved = pieces.all_taken,
}
