-- Perrault's watch, which the Draughtsman hooks to the ship. Dragged, it draws the ship's own
-- tractrix in ink. Left to lie, it winds up and strikes. To touch it does no harm.
local bullets = require("bullets").harmonics
local pen = require "story.pen"

local leash, ink_spacing = 170, 16
local ticks_to_strike = by_difficulty(170, 130, 110)
local point_blank = 100

-- The line lies where it was drawn for a while, and then runs.
local ink = bullet { look = bullets.looks.violet, soft = true, speed = 0, steps = {
  { at = 130, ticks = 90, speed = 1.4 * bullets.pace },
} }

local function draw_chain(h, e, p)
  local length = distance(e.x, e.y, p.x, p.y)
  local sag = math.max(leash - length, 0) / 2
  for link = 5, 21 do
    local t = link / 23
    h:circle(lerp(e.x, p.x, t), lerp(e.y, p.y, t) + sag * 4 * t * (1 - t), 2.6,
      { width = 1.1, colour = pen.paper, opacity = 0.5 })
  end
end

-- A ring closes on the watch as it winds up.
local function draw_winding(h, e)
  local wound = e.data.wound / ticks_to_strike
  h:circle(e.x, e.y, lerp(70, 27, wound), { width = 2, colour = "#ff9440", opacity = wound ^ 2 })
end

-- Moves the watch just far enough to keep it within the leash, and returns how far that was.
local function drag(e, p)
  local stretch = clamp(distance(e.x, e.y, p.x, p.y) - leash, 0, 9)
  e.angle = e:aim()
  e:move { angle = e.angle, speed = stretch }
  return stretch
end

local function strike(e, p)
  if distance(e.x, e.y, p.x, p.y) < point_blank then return end
  sound("strike")
  e:fire(bullets.shard, { ring = by_difficulty(6, 12, 12), distance = 26,
    speed = 1.8 * bullets.pace })
end

return enemy { name = "draughtsman_watch", ghost = true, run = function(e)
  local dragged, drops = 0, 0
  e.data.wound = 0
  hud(function(h)
    local p = nearest_ship(e.x, e.y)
    if p.alive then draw_chain(h, e, p) end
    draw_winding(h, e)
  end, { skippable = true })
  while true do
    local p = nearest_ship(e.x, e.y)
    local stretch = p.alive and drag(e, p) or 0
    if not p.alive then e:stop() end
    dragged = dragged + stretch
    e.data.wound = math.max(e.data.wound + (stretch > 1 and -2 or 1), 0)
    if dragged >= ink_spacing then
      dragged, drops = 0, drops + 1
      e:fire(ink, { angle = e.angle + (drops % 2 == 0 and 90 or -90) })
    end
    if e.data.wound >= ticks_to_strike then
      e.data.wound = 0
      strike(e, p)
    end
    wait(1)
  end
end }
