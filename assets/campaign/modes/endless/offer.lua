-- The choice of one upgrade in three.
local upgrades = require "modes.endless.upgrades"

local offer = { taken = {} } -- `taken` lists their names, in order

local levels = {}

-- Whatever an upgrade starts must outlast the round, so this listener, which belongs to the whole
-- stage, is what applies it.
on("endless:upgrade_taken", function(upgrade) upgrade.apply() end)

-- All the upgrades in a random order, by the Fisher-Yates shuffle.
function offer.shuffle()
  local deck = table.move(upgrades, 1, #upgrades, 1, {})
  for last = #deck, 2, -1 do
    local other = math.random(last)
    deck[last], deck[other] = deck[other], deck[last]
  end
  return deck
end

local function can_take(upgrade)
  return (levels[upgrade] or 0) < upgrade.max and (not upgrade.suits or upgrade.suits())
end

local function upgrades_held()
  local list = offer.taken[1]
  if not list then return tr "It lasts for the rest of the run." end
  for i = 2, #offer.taken do list = tr("{}, {}", list, offer.taken[i]) end
  return tr("You have {}.", list)
end

-- Offers the first three in the deck that can be taken.
function offer.from(deck, heading)
  local hand, labels = {}, {}
  for _, upgrade in ipairs(deck) do
    if #hand < 3 and can_take(upgrade) then
      table.insert(hand, upgrade)
      table.insert(labels, tr("{}: {}", upgrade.name, upgrade.text))
    end
  end
  if #hand == 0 then return end

  local upgrade = hand[ask(upgrades_held(), labels, { name = heading })]
  if not levels[upgrade] then table.insert(offer.taken, upgrade.name) end
  levels[upgrade] = (levels[upgrade] or 0) + 1
  sound("power_up")
  emit("endless:upgrade_taken", upgrade)
  wait(1)
end

return offer
