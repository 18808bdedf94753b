-- The Leash: drag the options through bullets, then stand still to plant them and volley.
-- It is the game's standard ship, so its chain and its bomb are built in.
local stock_of = require "ships.stock"

local kind = find_kind("ship", "leash")
local nib = kind.shot

-- Each level of power adds a line of shots, side by side.
local line_gap = 12

kind.description = tr "Drag the chain through bullets. Stand still to plant it and fire them back."
kind.weapon = function(p)
  local power = stock_of(p).power
  for line = 0, power do p:shoot(nib, { dy = (line - power / 2) * line_gap }) end
  wait(kind.interval + power)
end

return { bullet_worth = 1.2 }
