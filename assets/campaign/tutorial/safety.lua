-- Nobody can lose the tutorial. A bullet is taken away just before it would hit, and a ship has a
-- shield only while it is against an enemy. Either way, there is a notice.
local effects = require "rules.effects"

local bullet_reach = 7.5 -- more than a bullet's radius and its move in a tick
local enemy_reach = 12
local ticks_between_notices = 60
local peach = "#ffc9a0"

local safety = { touches = 0 }

local last_notice = -math.huge

local function notice(p)
  safety.touches = safety.touches + 1
  if now() - last_notice < ticks_between_notices then return end
  last_notice = now()
  effects.ring(p.x, p.y, { radius = 36, colour = peach })
  effects.words(tr "Touched: no harm done here", p.x, p.y + 56, { size = 15, colour = peach })
  sound("deflect")
end

local function against_an_enemy(p)
  for _, e in ipairs(enemies()) do
    if distance(p.x, p.y, e.x, e.y) < e.kind.radius + enemy_reach then return true end
  end
  return false
end

local function protect(p)
  local rammed = against_an_enemy(p)
  if rammed then p.shield = math.max(p.shield, 2) end
  local speed = p:held("focus") and p.kind.focus_speed or p.kind.speed
  local shot = clear_bullets_near(p.x, p.y, p.kind.radius + speed + bullet_reach) > 0
  if shot or rammed then notice(p) end
end

every(1, function()
  for _, p in ipairs(players) do protect(p) end
end)

-- With a mod, a ship may be hit all the same.
on("ship_hit", function(p) p.lives = p.lives + 1 end)

return safety
