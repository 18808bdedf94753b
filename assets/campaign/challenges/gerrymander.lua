-- A loop need not be round. It may bend in to leave something out.
local frame = require "challenges.common.frame"
local pieces = require "challenges.common.pieces"
local shapes = require "challenges.common.shapes"

local map = { -- "o" is a patch of pearls, and "x" is forbidden.
  "oxooxxx",
  "oxoxoxo",
  "oxxxxox",
}
local cell = 104

frame.challenge {
  title = tr "Gerrymander",
  goal = tr "Three loops for all the pearls. Each one ringed in red costs 6.",
  ship = "lasso", x = 70, y = 140, seconds = 30,
  budget = { label = tr "LOOPS", amount = 3 },
  set_up = function()
    for row, line in ipairs(map) do
      for column = 1, #line do
        local x, y = field.x + cell * (column - 4), field.y + cell * (row - 2)
        if line:sub(column, column) == "o" then
          pieces.prizes(shapes.ring(x, y, 10, 4))
        else
          pieces.forbid({ { x, y } }, 6)
        end
      end
    end
  end,
  play = function() frame.spend_on("looped") end,
  solved = pieces.all_taken,
}
