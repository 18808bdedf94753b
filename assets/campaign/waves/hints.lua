-- A few brief hints. Each is shown only to a player who needs it, and goes once it is followed.
local hints = {}

local title_card_ticks = 250
local hint_ticks = 240
local charge_worth_spending = 24

local how_to_gather = {
  leash = tr "Fly wide, to drag your chain through round bullets.",
  flail = tr "Swing your chain through round bullets.",
  lasso = tr "Fly a loop around round bullets.",
  net = tr "Fly together, to haul your chain through round bullets.",
}

local function hint(text, followed)
  if not text or followed() then return end
  caption(text, hint_ticks)
  if wait_until(followed, hint_ticks) then caption(text, 30) end
  wait(30)
end

function hints.opening()
  local fired = false
  on("shot_fired", function() fired = true end)
  local gathered = task(wait_until, function() return ship.charge > 0 end)
  wait(title_card_ticks)
  hint(tr "Hold {fire} to fire.", function() return fired end)
  wait(120)
  local chain = ship.partner and "net" or ship.kind.id
  hint(how_to_gather[chain], function() return not gathered.alive end)
end

-- Only a chain that plants has to stop in order to spend its charge.
function hints.spending()
  if ship.kind.id ~= "leash" and not ship.partner then return end
  local function hoarding() return ship.charge >= charge_worth_spending and not ship.planted end
  repeat
    wait_until(hoarding)
  until not wait_until(function() return not hoarding() end, hint_ticks)
  hint(ship.partner and tr "Both stop, and fire, to spend your charge."
      or tr "Stop, and fire, to spend your charge.",
    function() return not hoarding() end)
end

function hints.hard_bullets()
  caption("Dodge the pointed bullets.", 150)
end

return hints
