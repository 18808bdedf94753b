-- The sea itself, which rises in surges until it has closed over the whole field. It is a ghost:
-- the ship flies as well under water as above it.
local bullets = require("bullets").waves
local props = require "props"

local flood = {}

local surface_to_centre = 280 -- of its look
local sway = 100
local spray_clearance = 130 -- no spray starts nearer than this to a ship

flood.low = field.bottom + 30
flood.high = field.top - 50

local spray = bullet { look = bullets.looks.bead, radius = 3, soft = true, steps = {
  { ticks = 200, ay = 0.025 },
} }

local sea = enemy { name = "flood", ghost = true, behind = true, width = 1200, height = 620,
  run = function(e)
    while true do
      e:pose(field.x + sway * sin(e.age), e.data.level + surface_to_centre)
      wait(1)
    end
  end }

-- An unseen point on the surface, from which spray is thrown.
local crest = enemy { name = "crest", ghost = true, run = function(e)
  e:fire(spray, { angle = -115, speed = 2.6, fan = by_difficulty(3, 5, 7), arc = 60 })
  e:remove()
end }

local function throw_spray(y)
  local x = random(field.x - 100, field.right - 20)
  for _, p in ipairs(players) do
    if distance(x, y, p.x, p.y) < spray_clearance then return end
  end
  crest(x, y)
end

-- Returns a sea with its surface at this height.
function flood.at(level)
  local water = sea(field.x, level + surface_to_centre)
  water.data.level = level
  return water
end

-- Moves the surface smoothly to a new height, and waits until it is there.
function flood.move(water, level, ticks)
  local from = water.data.level
  props.animate(ticks, function(t) water.data.level = lerp(from, level, (1 - cos(180 * t)) / 2) end)
end

-- The same, with a rumble and with spray.
function flood.surge(water, level, ticks)
  shake(5)
  sound("kill_big")
  local spraying = every(14, function() throw_spray(water.data.level) end)
  flood.move(water, level, ticks)
  spraying:stop()
end

return flood
