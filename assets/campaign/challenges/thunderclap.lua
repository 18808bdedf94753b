-- A crack clears a circle round the weight, a moment after the press. A faster weight clears more.
local frame = require "challenges.common.frame"
local pieces = require "challenges.common.pieces"
local shapes = require "challenges.common.shapes"

local clouds = { { 170, 340 }, { 480, 130 }, { 790, 340 } }

frame.challenge {
  title = tr "Thunderclap",
  goal = tr "Only cracks sweep here. Tap {reel} as the weight flies into a cloud.",
  ship = "flail", x = 480, y = 340, seconds = 25,
  budget = { label = tr "CRACKS", amount = 3 },
  set_up = function()
    ship.kind.chain = { sweeps = false }
    for _, cloud in ipairs(clouds) do
      pieces.cage(cloud[1], cloud[2], 68)
      pieces.prizes(shapes.disc(cloud[1], cloud[2], 54, 25))
    end
  end,
  play = function() frame.spend_on("campaign:cracked") end,
  solved = pieces.all_taken,
}
