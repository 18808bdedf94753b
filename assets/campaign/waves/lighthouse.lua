-- The lighthouse. Shoals of hard bullets swim in out of the dark, and its beam turns all that it
-- touches into soft ones.
local bullets = require("bullets").waves
local coast = require "waves.coast"

local lighthouse = {}

local station = 640
local sinking_speed = 1.4
local lamp_height = 87 -- above the middle of the tower's look
local turn = 0.6 -- degrees a tick
local half_width = 5 -- of a beam, in degrees

local lamp -- while it is lit

local beam = enemy { name = "lighthouse_beam", ghost = true, behind = true, scale = 2,
  run = function(e, tower)
    while true do
      e:pose(tower.x, tower.y - lamp_height, 20 + turn * e.age)
      e.opacity = clamp(math.min(e.age, field.bottom - e.y) / 40, 0, 1)
      wait(1)
    end
  end }

-- There are two beams, back to back, so angles are compared modulo a half turn.
local function in_the_light(b)
  if not (lamp and lamp.alive) then return false end
  local off = angle_to(lamp.x, lamp.y, b.x, b.y) - lamp.angle
  return (off + half_width) % 180 < 2 * half_width
end

local fish = bullet { look = bullets.looks.seeker, speed = 1.9 * bullets.pace, run = function(b)
  wait_until(function() return in_the_light(b) end)
  b:set { become = bullets.rose }
end }

-- Lets out a shoal in the shape of an arrowhead.
local function shoal(e)
  e:fire(fish, { angle = 180 })
  for row = 1, by_difficulty(1, 2, 3) do
    wait(16)
    e:fire(fish, { angle = 180, dy = -28 * row })
    e:fire(fish, { angle = 180, dy = 28 * row })
  end
end

lighthouse.trawler = enemy { name = "trawler", hp = 60, width = 70, height = 44, points = 800,
  run = function(e, shoals)
    wait(e:move_to { x = 890, ticks = 50, ease = "out" })
    e:wave { amplitude = 36, period = 310 }
    for _ = 1, shoals do
      shoal(e)
      wait(70)
    end
    e:move { speed = 2 }
  end }

-- Brings the tower to a halt in the field with its lamp lit, and returns it.
function lighthouse.arrive()
  local tower = coast.add("lighthouse")
  wait_until(function() return tower.x < field.right - 40 end)
  lamp = beam(tower.x, tower.y - lamp_height, tower)
  sound("plant")
  task(function()
    wait_until(function() return tower.x <= station end)
    tower:move { vx = 0 }
  end)
  return tower
end

-- The rising tide takes the tower. It must be gone before the flood, which would hide it.
function lighthouse.drown(tower)
  tower:move { vy = sinking_speed }
  shake(4)
  wait_until(function() return lamp.y > field.bottom end)
  lamp:remove()
end

return lighthouse
