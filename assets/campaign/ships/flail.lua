-- The Flail: a weight on a rope. The faster the weight flies, the harder it hits. Reeling the rope
-- in as it swings cracks it like a whip, which is what spends the charge.
local effects = require "rules.effects"
local stock_of = require "ships.stock"
local volley = require "ships.volley"

local lilac = "#b9c4ff"

-- The weight's speed, in pixels a tick. The ship's own is 5, so flying straight does nothing.
local swinging_speed = 6.5
local full_speed = 14

local weight_radius = 26
local blow_damage = 30 -- at full speed
local ticks_between_blows = 12

local crack_ticks = 8 -- from pressing reel to the crack
local crack_rest_ticks = 20
local crack_radius = 110 -- at full speed
local missiles_a_tick = 2

local pellet = shot { look = "flail_shot", speed = 13, damage = 1, width = 16, height = 14,
  life = 48 }
local splinter = shot { name = "splinter", look = "flail_shot", scale = 1.8, speed = 11,
  damage = 6, width = 28, height = 28, pierce = 3 }

-- How hard the weight is swinging: 0 if it is not, and otherwise up to 1.
local function force_of(p)
  if p.options == 0 or not p.alive then return 0 end
  local _, speed = p:option_state(p.options)
  return speed < swinging_speed and 0 or math.min(speed / full_speed, 1)
end

local function strike(p, radius, damage)
  local x, y = p:option(p.options)
  local struck = targets { x = x, y = y, radius = radius }
  for _, e in ipairs(struck) do e:damage(damage, p) end
  return #struck > 0
end

local function swing(p)
  local was_swinging = false
  while true do
    local force = force_of(p)
    if force > 0 and not was_swinging then sound("swing") end
    was_swinging = force > 0
    if force > 0 and strike(p, weight_radius, force * blow_damage) then
      local x, y = p:option(p.options)
      effects.ring(x, y, { radius = 50, colour = lilac })
      sound("strike")
      shake(3 * force)
      wait(ticks_between_blows)
    end
    wait(1)
  end
end

-- A harder crack reaches further, and throws more of the charge.
local function crack(p, force)
  local x, y = p:option(p.options)
  p:sweep { x = x, y = y, radius = force * crack_radius }
  strike(p, force * crack_radius, force * blow_damage)
  effects.ring(x, y, { radius = force * crack_radius, colour = lilac, width = 6 })
  sound("crack")
  shake(5 * force)
  emit("campaign:cracked", p, force)

  for missile = 1, math.ceil(force * tuning.volley.capacity / tuning.volley.cost) do
    if not volley.spend(p, p.options) then break end
    if missile % missiles_a_tick == 0 then wait(1) end
  end
end

local function watch_for_cracks(p)
  while true do
    if p:pressed("reel") then
      local force = 0
      for _ = 1, crack_ticks do
        force = math.max(force, force_of(p))
        wait(1)
      end
      if force > 0 and p.options > 0 then
        crack(p, force)
        wait(crack_rest_ticks)
      end
    end
    wait(1)
  end
end

-- A wide spray that does not reach far. Power adds pellets.
local function weapon(p)
  local count = 3 + stock_of(p).power
  p:shoot(pellet, { fan = count, arc = 7 * count })
  wait(7)
end

-- A hammer blow: a shock wave from the ship, with a ring of splinters.
local function bomb(p)
  local x, y, ticks, reach = p.x, p.y, 36, 1000
  effects.ring(x, y, { radius = reach, colour = lilac, width = 14, ticks = ticks })
  p:shoot(splinter, { ring = 32 })
  for tick = 1, ticks do
    clear_bullets_near(x, y, reach * tick / ticks)
    wait(1)
  end
  clear_bullets()
end

player_ship { id = "flail", name = tr "Flail", look = "flail_ship",
  description =
    tr "Swing the weight through bullets and into enemies. Reel in mid-swing to crack it.",
  weapon = weapon, bomb = bomb, option_shot = false,
  chain = { kind = "rope", options = 5, leash = 23, friction = 0.02, weight = 4, plants = false,
    reel_leash = 12, reel_speed = 1, look = "flail_link", tip_look = "flail_weight",
    colour = lilac },
  run = function(p)
    if p.partner then return end -- Two players share a net, which has no weight.
    task(swing, p)
    task(watch_for_cracks, p)
  end }

return { bullet_worth = 0.5 }
