-- The weight hurts only while it flies fast, so each swing has to be timed to meet a comet.
local frame = require "challenges.common.frame"
local pieces = require "challenges.common.pieces"

local comet = enemy { name = "comet", hp = 10, radius = 16, points = 0 }
local comets, ticks_between_comets, lane_offset = 10, 120, 140

frame.challenge {
  title = tr "Skeet",
  goal = tr "Swing the weight over the walls, and knock down the comets.",
  ship = "flail", x = 400, y = 288, seconds = 23,
  set_up = function()
    for y = field.y - 70, field.y + 70, 140 do pieces.wall { { -10, y }, { 970, y } } end
  end,
  play = function()
    on("enemy_killed", function(e) frame.award(1, e.x, e.y) end)
    for number = 1, comets do
      -- The upper lane runs leftwards, and the lower one rightwards.
      local way = number % 2 == 1 and -1 or 1
      local x, y = field.x - 500 * way, field.y + lane_offset * way
      alert(x, y, 30)
      comet(x, y):move { speed = 7, angle = 90 - 90 * way }
      wait(ticks_between_comets)
    end
  end,
}
