-- Endless, and the daily mode, which is the same with a twist. Each round is a section, so it has
-- random numbers of its own and can be practised.
local effects = require "rules.effects"
local figures = require "rules.figures"
local offer = require "modes.endless.offer"
local pen = require "story.pen"
local rounds = require "modes.endless.rounds"
local twists = require "modes.endless.twists"

local last_round = 999 -- It is a working day away.

tuning.extend.every = 2000000000 -- Scores climb so fast here that ships would never run out.

local twist = mode == "daily" and choose(twists)

-- The daily mode's seed is the date: 20310131.
local function announce_twist()
  local date = ("%04d-%02d-%02d"):format(seed // 10000, seed // 100 % 100, seed % 100)
  if storage.last_day ~= seed then figures.add("days") end
  storage.last_day = seed
  twist.apply()
  say(twist.text, { name = tr("{}: {}", date, twist.name) })
  wait(1)
end

local round_name = tr "Round {}" -- Menus translate a name that ends in a number in this form.
local opening_round

-- A run that starts at a later round, as Practice does, gets the upgrades that it would have had.
local function begin(round, deck)
  opening_round = round
  if twist then announce_twist() end
  for gift = 1, round - 1 + (twist and twist.gifts or 0) do
    offer.from(deck, tr("Choose upgrade {}", gift))
    for _ = 1, 3 do table.insert(deck, table.remove(deck, 1)) end
  end
end

for round = 1, last_round do
  section((round_name:gsub("{}", round)), function()
    local deck = offer.shuffle()
    if not opening_round then begin(round, deck) end
    if opening_round == 1 then figures.keep_best("round", round) end
    effects.words(tr("ROUND {}", round), field.x, 150,
      { size = 40, colour = pen.brass, ticks = 100 })
    hud(function(h)
      h:text(field.x, field.top + 14, tr("ROUND {}", round),
        { size = 15, align = "centre", colour = pen.brass })
    end, { skippable = true })
    rounds.play(round)
    wait(30)
    offer.from(deck, tr("Round {} is over. Choose an upgrade", round))
  end)
end
