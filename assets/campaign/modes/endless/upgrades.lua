-- The upgrades of the endless modes. `apply()` runs when one is taken, and may run `max` times.
-- Most listen for a sweep, a kill or a volley and cause another, so they feed one another: with
-- Harvest, Sparks and Fuse Wire, one kill can run right through a wave.
local effects = require "rules.effects"
local tools = require "modes.endless.tools"
local volley = require "ships.volley"

local cyan, mint = tools.cyan, tools.mint

local spark = shot { name = "spark", look = "lasso_shot", speed = 12, damage = 2.5, home = 2 }
local shrapnel = shot { name = "shrapnel", look = "flail_shot", speed = 9, damage = 3, life = 24,
  pierce = 2 }
local mine = shot { name = "mine", look = "cog", scale = 0.4, tint = mint, speed = 1, damage = 10,
  width = 30, height = 30, life = 300 }
local blunted = bullet { look = "waves_orb", soft = true }

local function sweep_round(p, x, y, radius, hard)
  if p:sweep { x = x, y = y, radius = radius, hard = hard } > 0 then
    effects.ring(x, y, { radius = radius, colour = cyan, width = 2, ticks = 10 })
  end
end

local function launch(p, count)
  local enemies = targets()
  for _ = 1, #enemies > 0 and count or 0 do volley.launch(p, nil, enemies) end
end

local upgrades = {}

-- `suits()` says whether it is of any use with the chain that is in play.
local function upgrade(name, text, apply, how)
  how = how or {}
  table.insert(upgrades,
    { name = name, text = text, apply = apply, max = how.max or 1, suits = how.suits })
end

-- The chain itself

upgrade(tr "Long Chain", tr "two more options", function() ship.options = ship.options + 2 end,
  { max = 3 })

upgrade(tr "Wide Links", tr "the chain sweeps a wider path", function()
  tuning.sweep.option_radius = tuning.sweep.option_radius + 12
  tuning.sweep.link_radius = tuning.sweep.link_radius + 10
end, { max = 2, suits = tools.sweeps })

upgrade(tr "Live Line", tr "the line sweeps, even with no loop",
  function() ship.kind.chain = { sweeps = true } end,
  { suits = function() return not tools.sweeps() end })

upgrade(tr "Razor Links", tr "moving options cut what they pass through", function()
  tools.each_option(8, "dragged", function(p, x, y)
    for _, e in ipairs(targets { x = x, y = y, radius = 22 }) do e:damage(4, p) end
  end)
end, { max = 2 })

upgrade(tr "Tempered Tip", tr "the tip sweeps pointed bullets too", function()
  tools.at_tip(3, function(p, x, y, moving) if moving then sweep_round(p, x, y, 34, true) end end)
end)

upgrade(tr "Minelayer", tr "the tip drops mines as it moves", function()
  tools.at_tip(20, function(p, x, y, moving)
    if moving then tools.shoot_from(p, mine, x, y, {}) end
  end)
end, { max = 2 })

upgrade(tr "Stinger", tr "the tip fires homing shots", function()
  tools.at_tip(14, function(p, x, y)
    if p:held("fire") then tools.shoot_from(p, spark, x, y, {}) end
  end)
end, { max = 2 })

upgrade(tr "Dynamo", tr "moving options make charge", function()
  tools.each_option(30, "dragged", function(p) p.charge = p.charge + 3 / p.options end)
end, { max = 2 })

upgrade(tr "Snap", tr "reeling sweeps all round each option", function()
  local snap = tools.at_most_every(90, function(p)
    for option = 1, p.options do
      local x, y = p:option(option)
      p:sweep { x = x, y = y, radius = 70 }
      effects.ring(x, y, { radius = 70, colour = cyan })
    end
  end)
  every(1, function()
    for _, p in ipairs(players) do
      if p.alive and p:pressed("reel") then snap(p) end
    end
  end)
end)

-- Planting

upgrade(tr "Roots", tr "planted options sweep what comes near", function()
  tools.each_option(6, "planted", function(p, x, y) sweep_round(p, x, y, 36) end)
end, { suits = tools.plants })

upgrade(tr "Turrets", tr "planted options launch free missiles three times as often", function()
  tuning.missile.interval = tuning.missile.interval // 3
end, { suits = tools.plants })

-- When a bullet is swept

upgrade(tr "Sparks", tr "swept bullets fly back as shots", function()
  on("swept", function(p, x, y) tools.shoot_from(p, spark, x, y, {}) end)
end)

upgrade(tr "Fuse Wire", tr "a swept bullet takes its neighbours with it, and they take theirs",
  function()
  on("swept", function(p, x, y)
    wait(4)
    p:sweep { x = x, y = y, radius = 30 }
  end)
end)

upgrade(tr "Static", tr "every fifteenth bullet swept strikes the nearest enemies", function()
  tools.on_every(15, "swept", function(p, x, y)
    for _, e in ipairs(targets { x = x, y = y, radius = 380 }) do
      local to_x, to_y = e.x, e.y
      e:damage(8, p)
      effects.animate(10, function(h, progress)
        h:line(x, y, to_x, to_y, { width = 3, colour = cyan, opacity = 1 - progress })
      end)
    end
  end)
end, { max = 2 })

upgrade(tr "Overflow", tr "with a full charge, sweeping launches missiles", function()
  tools.on_every(2, "swept", function(p)
    if p.charge >= tuning.volley.capacity then launch(p, 1) end
  end)
end)

upgrade(tr "Powder Mill", tr "every 300 bullets swept make a bomb", function()
  tools.on_every(300, "swept", function(p)
    p.bombs = math.min(p.bombs + 1, tuning.bomb.max)
    effects.words(tr "BOMB", p.x, p.y + 50, { colour = mint })
  end)
end)

-- Volleys

upgrade(tr "Deep Well", tr "the chain holds half as much charge again", function()
  tuning.volley.capacity = tuning.volley.capacity * 1.5
end, { max = 2 })

upgrade(tr "Warheads", tr "volleys hit a third harder", function()
  tuning.volley.damage = tuning.volley.damage * 4 / 3
end, { max = 3 })

upgrade(tr "Shrapnel", tr "a volley's missiles burst into splinters", function()
  on("enemy_hit", function(e, p, _, by_volley)
    if by_volley then tools.shoot_from(p, shrapnel, e.x, e.y, { ring = 2, angle = 47 * now() }) end
  end)
end)

upgrade(tr "Backdraught", tr "a volley sweeps the bullets round what it hits", function()
  on("enemy_hit", function(e, p, _, by_volley)
    if by_volley then sweep_round(p, e.x, e.y, 80) end
  end)
end)

upgrade(tr "Muzzle Blast", tr "a volley starts by sweeping every bullet near the ship", function()
  local function blast(p) sweep_round(p, p.x, p.y, 110, true) end
  on("volley_launched", tools.at_most_every(240, blast))
end)

-- When an enemy fires, or dies

upgrade(tr "Harvest", tr "a kill sweeps the bullets round it", function()
  on("enemy_killed", function(e, p) sweep_round(p, e.x, e.y, 110) end)
end)

upgrade(tr "Dominoes", tr "a kill launches a missile", function()
  on("enemy_killed", function(_, p) launch(p, 1) end)
end, { max = 2 })

upgrade(tr "Blunting", tr "one burst in five comes out round, and can be swept", function()
  tools.on_every(5, "enemy_fired", function(_, group)
    local first = group:bullets()[1]
    if not first or first.kind.soft or first.kind.tail > 0 then return end
    group:set { become = blunted }
  end)
end)

-- Risks

upgrade(tr "Close Shave", tr "grazing reaches further, and counts as sweeping for charge",
  function()
  tuning.graze.radius = tuning.graze.radius + 12
  tuning.graze.charge = tuning.sweep.charge
end)

upgrade(tr "Ward", tr "a streak of 25 earns a two-second shield, at most every ten", function()
  local shield = tools.at_most_every(600, function()
    for _, p in ipairs(players) do p.shield = math.max(p.shield, 120) end
  end)
  on("campaign:streak_paid", function(_, length) if length >= 25 then shield() end end)
end)

upgrade(tr "Flashback", tr "a bomb fills the charge, and launches a dozen missiles", function()
  on("bombed", function(p)
    p.charge = tuning.volley.capacity
    launch(p, 12)
  end)
end)

return upgrades
