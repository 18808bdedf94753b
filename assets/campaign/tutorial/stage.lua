-- The tutorial: a part for each ship, or else one for two players, and a last word on scoring.
-- Each part is a list of steps.
local ghost = require "tutorial.ghost"
local steps = require "tutorial.steps"
local supply = require "tutorial.supply"
require "tutorial.safety"

local names = {
  leash = { section = tr "the leash", title = tr "THE LEASH" },
  flail = { section = tr "the flail", title = tr "THE FLAIL" },
  lasso = { section = tr "the lasso", title = tr "THE LASSO" },
  pair = { section = tr "the pair", title = tr "THE PAIR" },
}

local function add_part(id)
  local part = require("tutorial." .. id)
  section(names[id].section, function()
    if not ship.partner then steps.change_ship(id) end
    steps.teach(names[id].title, part)
  end)
end

local parts = ship.partner and { "pair" } or { "leash", "flail", "lasso" }
for _, id in ipairs(parts) do add_part(id) end

local last_words = {
  tr "All that you sweep before a volley is one streak. Long streaks pay best.",
  tr "In the game, a touch costs you a ship, and the streak with it. Good luck!",
}
local reading_ticks = 280

section("streaks", function()
  steps.change_ship("leash")
  ghost.leave()
  supply.round_bullets()
  for _, words in ipairs(last_words) do
    caption(words, reading_ticks)
    wait(reading_ticks)
  end
  supply.clear()
end)
