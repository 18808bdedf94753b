-- Links lengthen the chain, and power strengthens the weapon. Enemies drop them by turns. Losing a
-- ship loses some of each, and part of what was lost flies out to be caught again.
local effects = require "rules.effects"
local stock_of = require "ships.stock"

local max_level = 3
local levels_lost = 2
local kills_for_a_drop = 40
local spare_points = 2000 -- for one that is caught at the top level

-- For a moment after a change, a row of icons under the score shows the level of that upgrade.
local function show_level(p, upgrade)
  local y = field.top + 20 * (2 * p.number - (upgrade == "links" and 1 or 0))
  effects.animate(150, function(h, progress)
    for level = 1, max_level do
      local held = level <= stock_of(p)[upgrade]
      h:sprite(21 * level, y, "pickup_" .. upgrade,
        { scale = 0.8, opacity = (held and 1 or 0.25) * math.min(5 * (1 - progress), 1) })
    end
  end)
end

local function change(p, upgrade, by)
  local stock = stock_of(p)
  by = clamp(stock[upgrade] + by, 0, max_level) - stock[upgrade]
  stock[upgrade] = stock[upgrade] + by
  if upgrade == "links" and by ~= 0 then p.options = p.options + by end
  show_level(p, upgrade)
  return by
end

local function upgrade_kind(upgrade, label, glow)
  return pickup_kind { name = upgrade, look = "pickup_" .. upgrade, label = label, glow = glow,
    drift = 1.2, magnet = 130,
    on_collect = function(p)
      if change(p, upgrade, 1) > 0 then sound("power_up") else earn(spare_points) end
    end }
end

local pickups = {
  links = upgrade_kind("links", tr "LINK", "#45dcff"),
  power = upgrade_kind("power", tr "POWER", "#b9c4ff"),
}

state.upgrade_kills = state.upgrade_kills or 0

on("enemy_killed", function(e)
  state.upgrade_kills = state.upgrade_kills + 1
  if state.upgrade_kills % kills_for_a_drop == 0 then
    local even = state.upgrade_kills // kills_for_a_drop % 2 == 0
    pickups[even and "links" or "power"](e.x, clamp(e.y, field.top + 40, field.bottom - 40))
  end
end)

on("ship_lost", function(p)
  local x = math.min(p.x + 260, field.right - 40)
  for upgrade, dy in pairs { links = -50, power = 50 } do
    if change(p, upgrade, -levels_lost) < 0 then
      pickups[upgrade](x, clamp(p.y + dy, field.top + 40, field.bottom - 40))
    end
  end
end)
