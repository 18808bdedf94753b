-- The rival of the storm benchmark: the bullet step as a well-written LÖVE game does it.
-- It moves, culls, and tests the ship and four links, but first tests one box round them all.
-- usage: luajit rival_bullets.lua BULLETS TICKS [no-box]
-- It prints CPU ns a bullet a tick, then the hits.
local count, ticks = tonumber(arg[1]), tonumber(arg[2])
local min, max, random = math.min, math.max, math.random
local ship = { x = 480, y = 400 }
local links = {}
for k = 0, 3 do
  local odd = k % 2 == 1
  links[k + 1] = { x = 200 + k * 120, y = odd and 280 or 200, dx = 120, dy = odd and -80 or 80 }
end

local function spawn()
  local angle, speed = random() * 2 * math.pi, 1 + random() * 2
  return { x = random() * 960, y = random() * 540, radius = 4,
           vx = math.cos(angle) * speed, vy = math.sin(angle) * speed }
end

local function distance_squared(link, x, y)
  local ax, ay = x - link.x, y - link.y
  local t = max(0, min(1, (ax * link.dx + ay * link.dy) / (link.dx ^ 2 + link.dy ^ 2)))
  return (ax - t * link.dx) ^ 2 + (ay - t * link.dy) ^ 2
end

local bullets, hits = {}, 0
for i = 1, count do bullets[i] = spawn() end

-- A box round the ship and the chain, with room for a bullet's radius.
local function bounding_box()
  if arg[3] == "no-box" then return -math.huge, -math.huge, math.huge, math.huge end
  local left, top, right, bottom = ship.x, ship.y, ship.x, ship.y
  for _, link in ipairs(links) do
    left, right = min(left, link.x, link.x + link.dx), max(right, link.x, link.x + link.dx)
    top, bottom = min(top, link.y, link.y + link.dy), max(bottom, link.y, link.y + link.dy)
  end
  return left - 7, top - 7, right + 7, bottom + 7
end

local start = os.clock()
for _ = 1, ticks do
  local left, top, right, bottom = bounding_box()
  for i = 1, count do
    local b = bullets[i]
    local x, y = b.x + b.vx, b.y + b.vy
    b.x, b.y = x, y
    -- One comparison, since LuaJIT compiles a separate path for each way that a test can go.
    if max(left - x, x - right, top - y, y - bottom) <= 0 then
      local nearest = min((x - ship.x) ^ 2 + (y - ship.y) ^ 2,
        distance_squared(links[1], x, y), distance_squared(links[2], x, y),
        distance_squared(links[3], x, y), distance_squared(links[4], x, y))
      if nearest < (b.radius + 3) ^ 2 then hits = hits + 1 end
    end
    if x < 0 or x > 960 or y < 0 or y > 540 then bullets[i] = spawn() end
  end
end
print(string.format("%.2f %d", (os.clock() - start) * 1e9 / ticks / count, hits))
