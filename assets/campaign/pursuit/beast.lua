-- The Hunter's body. It was a pocket watch, of the lidded kind called a hunter: the lids have
-- become jaws, and the chain a spine. Every part is a ghost, posed from the way the skull faces.
local wreckage = require "wreckage"

local beast = { radius = 58 }

local link_count, link_length = 12, 40
local hinge_ahead, hinge_aside = 22, 32

local link = enemy { name = "hunter_vertebra", ghost = true, behind = true }
local jaws = {
  [-1] = enemy { name = "hunter_left_jaw", ghost = true, behind = true },
  [1] = enemy { name = "hunter_right_jaw", ghost = true, behind = true },
}
local watch = enemy { name = "hunter_watch", look = "hunter", scale = 0.36, ghost = true }
local hand = enemy { name = "hunter_hand", scale = 0.36, ghost = true }

-- `e.data.gape` is how far each jaw should be open, in degrees.
local function pose_head(e)
  local data, angle = e.data, e.angle
  local forward_x, forward_y = cos(angle), sin(angle)
  data.open = lerp(data.open, data.gape + 3 * sin(6 * e.age), 0.25)
  for side = -1, 1, 2 do
    local aside = side * hinge_aside
    data.jaws[side]:pose(hinge_ahead * forward_x - aside * forward_y,
      hinge_ahead * forward_y + aside * forward_x, angle + side * data.open)
  end
  data.watch:pose(-4 * forward_x, -4 * forward_y, 0)
  data.hand:pose(-4 * forward_x, -4 * forward_y, e:aim())
end

-- Each link is dragged by the one before, so each draws a tractrix. A ripple that runs down the
-- spine keeps it alive when the head is still.
local function pose_spine(e)
  local head_x, head_y, angle, age = e.x, e.y, e.angle, e.age
  local x, y = head_x - 30 * cos(angle), head_y - 30 * sin(angle)
  for place, joint in ipairs(e.data.spine) do
    local drift = angle + 180 + 70 * sin(3 * age - 40 * place)
    local heading = angle_to(joint.x + 1.5 * cos(drift), joint.y + 1.5 * sin(drift), x, y)
    x, y = x - link_length * cos(heading), y - link_length * sin(heading)
    joint.x, joint.y = x, y
    joint.part:pose(x - head_x, y - head_y, heading)
  end
end

-- Attaches the parts, tail first, because what is spawned later is drawn on top.
function beast.assemble(e, heading)
  local data = e.data
  e.angle = heading
  data.spine, data.jaws, data.gape, data.open = {}, {}, 10, 10
  for place = link_count, 1, -1 do
    local dx, dy = -place * link_length * cos(heading), -place * link_length * sin(heading)
    data.spine[place] = { x = e.x + dx, y = e.y + dy, part = e:attach(link, dx, dy) }
    data.spine[place].part.scale = lerp(1.1, 0.55, place / link_count)
  end
  for side, kind in pairs(jaws) do data.jaws[side] = e:attach(kind, 0, 0) end
  data.watch, data.hand = e:attach(watch, 0, 0), e:attach(hand, 0, 0)
  e:every(1, function()
    pose_head(e)
    pose_spine(e)
  end)
end

-- Turns the skull part of the way towards `angle`, by the shorter way round.
function beast.turn(e, angle)
  e.angle = e.angle + 0.12 * ((angle - e.angle + 180) % 360 - 180)
end

function beast.face(e, angle, ticks)
  for _ = 1, ticks do
    beast.turn(e, angle or e:aim())
    wait(1)
  end
end

-- Opens the jaws for a moment, and waits until they shut.
function beast.snap(e, ticks)
  e.data.gape = 38
  wait(ticks)
  e.data.gape = 2
end

-- The warning lines of three lasers show where it will leap. They go before they can burn.
function beast.mark_lane(e, length, ticks)
  local lines = {}
  for side = -1, 1 do
    local aside = side * beast.radius
    lines[side + 2] = e:laser { angle = e.angle, warning = ticks + 2, dx = -aside * sin(e.angle),
      dy = aside * cos(e.angle), width = beast.radius, length = length + beast.radius }
  end
  beast.snap(e, ticks)
  for _, line in ipairs(lines) do line:remove() end
end

-- All that is left is a small watch. It drops to the sand, bounces, and is left behind.
local fallen_watch = enemy { name = "fallen_watch", look = "hunter", scale = 0.36, ghost = true,
  run = function(e, delay, ground)
    wait(delay)
    wait(e:move_to { y = ground, ticks = 36, ease = "in" })
    sound("plant")
    wait(e:move_to { y = ground - 40, ticks = 14, ease = "out" })
    wait(e:move_to { y = ground, ticks = 14, ease = "in" })
    sound("plant")
    e:anchor()
  end }

-- The spine burns like a fuse from tail to head, and then the skull bursts open.
function beast.fall_apart(e, ground)
  local ticks_a_link = 6
  local fuse = (link_count + 2) * ticks_a_link
  for place = link_count, 1, -1 do
    wreckage.shed(e.data.spine[place].part, { delay = (link_count + 1 - place) * ticks_a_link,
      blast = 30, vx = random(-2, 2), vy = random(-5, -2), spin = random(-9, 9) })
  end
  for side, jaw in pairs(e.data.jaws) do
    wreckage.shed(jaw, { delay = fuse, blast = 50, vx = 4 * side, vy = -7, spin = 7 * side })
  end
  wreckage.shed(e, { delay = fuse, blast = 110, vy = -3, spin = 2 })
  fallen_watch(e.x, e.y, fuse + 20, ground - 28)
end

return beast
