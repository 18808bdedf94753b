-- The Lasso: a line that follows the ship's own path. It sweeps nothing by itself, but a closed
-- loop takes all that is inside, hard bullets and enemies too. Reeling in throws the catch.
local effects = require "rules.effects"
local stock_of = require "ships.stock"
local volley = require "ships.volley"

local lime = "#c4ff7a"

local line_reach = 14 -- What is this near the line counts as inside it.
local loop_damage = 60
local ticks_between_missiles = 2

-- The ship is seldom pointing at anything, so its shots find their own way.
local barb = shot { look = "lasso_shot", speed = 11, damage = 1.6, width = 18, home = 3,
  life = 100 }

local function cinch(p, outline, damage)
  local area = { points = outline, radius = line_reach }
  local caught = targets(area)
  for _, e in ipairs(caught) do e:damage(damage, p) end
  area.hard = true
  local bullets = p:sweep(area)
  effects.shrinking_loop(outline, lime)
  sound("cinch")
  return bullets, #caught
end

local function throw_while_reeling(p)
  local option = 0
  while true do
    if p:held("reel") then
      option = option % math.max(p.options, 1) + 1
      volley.spend(p, option)
    end
    wait(ticks_between_missiles)
  end
end

-- Power adds barbs.
local function weapon(p)
  local count = 2 + stock_of(p).power
  p:shoot(barb, { fan = count, arc = 14 * count })
  wait(10)
end

-- A dragnet: one loop round the whole field. It hurts less than other bombs, but gives charge.
local function bomb(p)
  local left, right, top, bottom = field.left, field.right, field.top, field.bottom
  cinch(p, { { left, top }, { right, top }, { right, bottom }, { left, bottom } }, 10)
  for _ = 1, 30 do
    clear_bullets()
    wait(1)
  end
end

player_ship { id = "lasso", name = tr "Lasso", look = "lasso_ship", speed = 5.6,
  description =
    tr "Fly a loop to take every bullet and enemy inside it. Reel in to throw the catch.",
  weapon = weapon, bomb = bomb, option_shot = false,
  chain = { kind = "lasso", options = 8, leash = 110, sweeps = false, plants = false,
    reel_leash = 24, reel_speed = 6, look = "lasso_knot", tip_look = "lasso_eye", colour = lime },
  run = function(p)
    if p.partner then return end -- Two players share a net, which makes no loops.
    on("looped", function(who, outline)
      if who == p and p.alive then emit("campaign:cinched", p, cinch(p, outline, loop_damage)) end
    end)
    throw_while_reeling(p)
  end }

return { bullet_worth = 2 }
