-- Each day of the daily mode has one of these. `gifts` is how many upgrades the run starts with.
local rounds = require "modes.endless.rounds"

local function each_ship(change)
  for _, p in ipairs(players) do change(p) end
end

return {
  { name = tr "Short Leash", text = tr "Two options fewer, but volleys hit twice as hard.",
    apply = function()
      ship.options = ship.options - 2
      tuning.volley.damage = 2 * tuning.volley.damage
    end },
  { name = tr "Long Haul", text = tr "Four more options, and more enemies to haul them through.",
    apply = function()
      ship.options = ship.options + 4
      rounds.crowding = 1.3
    end },
  { name = tr "Glass Nib", text = tr "You have one ship, and four upgrades to start with.",
    gifts = 4,
    apply = function() each_ship(function(p) p.lives = 1 end) end },
  { name = tr "Last Words", text = tr "Everything fires back as it dies.", gifts = 1,
    apply = function() rounds.revenge = 1 end },
  { name = tr "Grand Tour", text = tr "Every other round is a boss.", gifts = 1,
    apply = function() rounds.boss_every = 2 end },
  { name = tr "Thick Air", text = tr "Bullets are slow, and there are many more.",
    apply = function() rounds.pace, rounds.crowding = 0.7, 1.6 end },
  { name = tr "Dry Powder", text = tr "Your guns are silent, but a missile costs half the charge.",
    gifts = 2,
    apply = function()
      tuning.volley.cost = tuning.volley.cost / 2
      for _, kind in ipairs(kinds("ship")) do
        kind.weapon, kind.option_shot = function() wait(60) end, false
      end
    end },
}
