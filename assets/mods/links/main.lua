-- A power-up, with a display of its own and a record that is kept from run to run.
--   tractrix play --mod assets/mods/links

local shortest, longest = 2, 12
local kills_for_a_link = 12
local mint = "#7dffc4"

-- This file runs afresh in each stage. `state` lasts the whole run, and `storage` outlasts it.
state.kills = state.kills or 0
storage.best = storage.best or shortest

local function resize_chain(p, change)
  p.options = clamp(p.options + change, shortest, longest)
  storage.best = math.max(storage.best, p.options)
end

local link = pickup_kind { look = "link", glow = mint, label = "+1 LINK", points = 1000,
  on_collect = function(p) resize_chain(p, 1) end }

on("stage_started", function()
  if state.begun then return end -- A chain's length lasts into later stages by itself.
  state.begun = true
  for _, p in ipairs(players) do p.options = shortest end
end)

on("enemy_killed", function(e)
  state.kills = state.kills + 1
  if state.kills % kills_for_a_link == 0 then link(e.x, e.y) end
end)

on("ship_lost", function(p) resize_chain(p, -2) end)

-- A row of links, lit for those that the ship has, over a bar that fills towards the next drop.
hud(function(h)
  local left, y, gap = 16, field.bottom - 26, 17
  for n = 1, longest do
    h:sprite(left + (n - 0.5) * gap, y, "link",
      { scale = 0.75, opacity = n <= ship.options and 1 or 0.2 })
  end
  local progress = state.kills % kills_for_a_link / kills_for_a_link
  h:bar(left, y + 13, longest * gap, 3, progress, { colour = mint })
  h:text(left + longest * gap + 12, y + 2, tr("BEST {}", storage.best),
    { size = 14, colour = mint })
end)
