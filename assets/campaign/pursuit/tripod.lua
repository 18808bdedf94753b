-- The Theodolite's legs. Each foot stays where it was put on the moving ground until it is left too
-- far behind, and each knee is found by two-bone inverse kinematics.
local desert = require "pursuit.desert"
local wreckage = require "wreckage"

local tripod = {}

local bone_length, hip_drop = 180, 60
local stride, step_ticks, step_height = 150, 26, 46

local bone = enemy { name = "theodolite_leg", ghost = true, behind = true }

-- Lays a bone from (x, y) along `angle`, and returns its other end, measured from the head.
local function lay(part, x, y, angle)
  local dx, dy = bone_length * cos(angle), bone_length * sin(angle)
  part:pose(x + dx / 2, y + dy / 2, angle)
  return x + dx, y + dy
end

-- The two bones and the line from hip to foot make an isosceles triangle.
local function pose(e, leg)
  local x, y = leg.x - e.x, leg.y - e.y
  local line, half = angle_to(0, hip_drop, x, y), distance(0, hip_drop, x, y) / 2
  local bend = leg.side * math.deg(math.acos(math.min(1, half / bone_length)))
  local knee_x, knee_y = lay(leg.thigh, 0, hip_drop, line - bend)
  lay(leg.shin, knee_x, knee_y, line + bend)
end

local function step(e, leg, way)
  local from = leg.x
  for tick = 1, step_ticks do
    local t = tick / step_ticks
    leg.x = lerp(from, e.x + leg.spread + way * stride * 0.45, t)
    leg.y = desert.ground - step_height * sin(180 * t)
    wait(1)
  end
end

local function walk(e, leg)
  while true do
    local _, _, ground_speed = camera()
    leg.x = leg.x - ground_speed
    local lag = e.x + leg.spread - leg.x
    if math.abs(lag) > stride / 2 then step(e, leg, lag > 0 and 1 or -1) end
    wait(1)
  end
end

function tripod.stand(e)
  e.data.legs = {}
  for place, spread in ipairs { -130, 10, 120 } do
    local leg = { spread = spread, side = spread < 0 and -1 or 1, y = desert.ground,
      x = e.x + spread + (place - 2) * stride / 3,
      shin = e:attach(bone, 0, 0), thigh = e:attach(bone, 0, 0) }
    e.data.legs[place] = leg
    e:task(function() walk(e, leg) end)
    e:every(1, function() pose(e, leg) end)
  end
end

function tripod.collapse(e)
  for place, leg in ipairs(e.data.legs) do
    wreckage.shed(leg.thigh, { vx = 2 * leg.side, vy = -3, spin = 4 * leg.side })
    wreckage.shed(leg.shin, { delay = 12 * place, blast = 20, spin = 2 * leg.side })
  end
end

return tripod
