-- The Hunter's last phase. It leaves its post and runs straight at the ship, so its path is a curve
-- of pursuit, which it lays down in soft bullets. A slower pursuer never catches a quarry that runs
-- in a circle: it settles on a smaller circle inside. So it loses patience and pounces, and a ship
-- that steps aside leaves it stuck by the jaws in the edge of the field.
local beast = require "pursuit.beast"
local bullets = require("bullets").pursuit
local desert = require "pursuit.desert"
local hunt = require "pursuit.hunt"
local wreckage = require "wreckage"

local first_speed, last_speed = by_difficulty(1.3, 1.7, 2), by_difficulty(1.8, 2.4, 2.8)
local pounce_speed = 12
local wall = 70 -- how near to an edge its centre comes
local stalking_distance = 135 -- It keeps this far off until it has given a warning.
local point_blank = 120
local sight_ticks = 170 -- how long a line of sight takes to fade

-- Each line of sight is a tangent to the Hunter's path, so together they outline the curve.
local function draw_sights(h, sights)
  for _, sight in ipairs(sights) do
    local freshness = 1 - (now() - sight.tick) / sight_ticks
    if freshness > 0 then
      h:line(sight.x, sight.y, sight.ship_x, sight.ship_y,
        { colour = "#f0cf86", width = 1.2, opacity = 0.45 * freshness })
    end
  end
end

local function run_down(e, speed, ticks, sights)
  e.data.gape = 16
  for tick = 1, ticks do
    beast.turn(e, e:aim())
    local p = nearest_ship(e.x, e.y)
    local lead = distance(e.x, e.y, p.x, p.y) - stalking_distance
    e:move { angle = e.angle, speed = speed * clamp(math.min(tick, lead) / 30, -0.6, 1) }
    if tick % by_difficulty(12, 8, 6) == 0 then
      e:fire(hunt.spoor, { angle = e.angle + 180, fan = 2, arc = 170, distance = 30 })
    end
    if tick % 40 == 0 and lead > 40 then
      e:fire(hunt.filing, { angle = e.angle, fan = by_difficulty(4, 6, 8), arc = 200,
        distance = beast.radius })
    end
    if tick % 6 == 0 then
      table.insert(sights, { x = e.x, y = e.y, ship_x = p.x, ship_y = p.y, tick = now() })
      if #sights > sight_ticks / 6 then table.remove(sights, 1) end
    end
    wait(1)
  end
  e:stop()
end

-- How far `e` can go straight ahead before it meets the edge of the field or the ground.
local function room_ahead(e)
  local function room(from, step, low, high)
    if math.abs(step) < 0.01 then return math.huge end
    return ((step > 0 and high - wall or low + wall) - from) / step
  end
  return math.max(pounce_speed, math.min(room(e.x, cos(e.angle), field.left, field.right),
    room(e.y, sin(e.angle), field.top, desert.ground)))
end

local function pounce(e)
  beast.face(e, nil, 16)
  local length = room_ahead(e)
  beast.mark_lane(e, length, by_difficulty(76, 62, 48))
  wait(e:move_to { x = e.x + length * cos(e.angle), y = e.y + length * sin(e.angle),
    ticks = math.max(24, 1.6 * length / pounce_speed), ease = "in" })
end

local function crash(e)
  local x, y = e.x + wall * cos(e.angle), e.y + wall * sin(e.angle)
  explosion(x, y, 60)
  shake(12)
  sound("kill_big")
  for _ = 1, 8 do
    wreckage.throw("rubble", x, y, { vx = random(-5, 5), vy = random(-7, -1), spin = 8 })
  end
end

-- As it struggles to pull free, it kicks sand over the middle of the field.
local function struggle(e)
  local inward = angle_to(e.x, e.y, field.x, field.y)
  for kick = 1, by_difficulty(7, 6, 5) do
    local p = nearest_ship(e.x, e.y)
    if distance(e.x, e.y, p.x, p.y) > point_blank then
      e:fire(bullets.orb, { angle = inward + 2 * kick, arc = 140, fan = by_difficulty(7, 11, 15),
        distance = 40, speed = 1.8 * bullets.pace })
    end
    beast.snap(e, 10)
    wait(12)
  end
end

-- The more it is hurt, the faster it runs, and the more hounds run with it.
return function(e)
  local full_hp, sights = e.hp, {}
  hud(function(h) draw_sights(h, sights) end, { skippable = true })
  caption("It runs straight at you. Lead it in a circle, and step aside when it leaps.", 260)
  while true do
    local fury = 1 - e.hp / full_hp
    desert.travel(lerp(5, 9, fury))
    e:fire(hunt.hound, { angle = e.angle + 180, ring = 2 + fury * by_difficulty(1, 3, 6) // 1,
      distance = 40 })
    run_down(e, lerp(first_speed, last_speed, fury), 220, sights)
    pounce(e)
    scroll { vx = 0, ticks = 6 }
    crash(e)
    struggle(e)
  end
end
