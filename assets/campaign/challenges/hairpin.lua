-- A chain cuts every corner, and walls do not stop it. The tighter the turn, the deeper the cut.
local frame = require "challenges.common.frame"
local pieces = require "challenges.common.pieces"
local shapes = require "challenges.common.shapes"

frame.challenge {
  title = tr "Hairpin",
  goal = tr "Turn tightly round the wall: the chain cuts the corner.",
  ship = "leash", x = 260, y = 200, seconds = 15,
  set_up = function()
    pieces.wall { { -10, 240 }, { 690, 240 }, { 720, 270 }, { 720, 306 }, { 690, 336 },
      { -10, 336 } }
    pieces.prizes(shapes.grid(670, 288, 4, 4, 18))
  end,
  solved = pieces.all_taken, time_bonus = true,
}
