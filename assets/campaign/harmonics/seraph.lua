-- The Harmonograph's body: a lyre with wings of organ pipes, two pendulums, and a square of smoked
-- glass on which it draws the interval that the pendulums are tuned to.
local figures = require "harmonics.figures"
local wreckage = require "wreckage"

local seraph = {}

local feathers_a_wing, pipe_length = 7, 200
local ink = "#ffd890"

local feather = enemy { name = "harmonograph_pipe", ghost = true, behind = true }

-- One hangs down and one stands up. `e.data.period` is what the phases tune.
local pendulum = enemy { name = "harmonograph_bob", radius = 22, relay = true, tether = true,
  run = function(e, rest)
    local swing, data = 0, e.data
    data.period = 240
    while true do
      swing = swing + 360 / data.period
      local angle = rest + 38 * sin(swing)
      e:pose(190 * cos(angle), 190 * sin(angle))
      wait(1)
    end
  end }

function seraph.tune(e, upper, lower)
  e.data.bobs[1].data.period, e.data.bobs[2].data.period = 480 / upper, 480 / lower
  e.data.upper, e.data.lower = upper, lower
end

-- A Lissajous figure that dies away as it goes round, which is what a harmonograph draws.
local function trace_of(e, how)
  local curve, points = figures.lissajous(e.data.upper, e.data.lower, now()), {}
  for point = 0, how.points do
    local along = point / how.points
    local across, down = curve(360 * how.turns * along)
    local size = 1 - how.damping * along
    points[point + 1] = { size * (across - down), size * (across + down) * how.squash }
  end
  return points
end

-- Shows that figure on `e`, as large as `size()`. It turns slowly, so it is seldom worked out anew.
local function show_trace(e, how, size)
  local points, traced_at = {}, -math.huge
  hud(function(h)
    if now() >= traced_at + 4 then points, traced_at = trace_of(e, how), now() end
    h:path(e.x, e.y, points, { scale = size(), colour = ink, width = 1.3, opacity = 0.8 })
  end, { skippable = true })
end

-- The wings hang straight down when `e.data.spread` is 0, and a ripple runs along them. This sets
-- each feather moving towards where it should be in `ticks`, and the game does the rest.
local function pose_wings(e, ticks)
  local age, opened = e.age + ticks, e.data.spread
  for _, each in ipairs(e.data.feathers) do
    local part, along, reach = each.part, each.along, each.reach
    local spread = lerp(142, 78, along) + 6 * sin(2 * age - 160 * along)
    local angle = 90 - each.side * lerp(8, spread, opened)
    part.spin = ((angle - part.angle + 180) % 360 - 180) / ticks
    part:move_to { x = each.side * 24 + reach * cos(angle), y = reach * sin(angle) - 6,
      ticks = ticks, ease = "linear" }
  end
end

local function assemble(e)
  e.data.feathers, e.data.spread = {}, 0
  for place = feathers_a_wing, 1, -1 do
    for side = -1, 1, 2 do
      local along, part = (place - 1) / (feathers_a_wing - 1), e:attach(feather, 0, 0)
      part.scale = lerp(1.2, 0.55, along)
      table.insert(e.data.feathers, { part = part, side = side, along = along,
        reach = 44 + part.scale * pipe_length / 2 })
    end
  end
  e.data.bobs = { e:attach(pendulum, 0, -190, -90), e:attach(pendulum, 0, 190, 90) }
  seraph.tune(e, 2, 2)
  e:task(function()
    while true do
      local ticks = e.data.spread < 1 and 1 or 12 -- Once the wings are open, they move slowly.
      pose_wings(e, ticks)
      wait(ticks)
    end
  end)
end

-- It is let down from the roof with its wings folded, throws them open, and begins to draw.
function seraph.descend(e, post)
  e:jump_to(post, e.y)
  assemble(e)
  alert(post, field.top, 70)
  wait(30)
  wait(e:move_to { y = field.y, ticks = 100, ease = "out" })
  sound("charge_full")
  for tick = 1, 36 do
    e.data.spread = sin(90 * tick / 36)
    wait(1)
  end
  shake(10)
  flash()
  show_trace(e, { squash = 1, points = 96, turns = 1, damping = 0.3 }, function() return 33 end)
end

-- Its last drawing escapes from the glass, fills the field, and dies away to a point.
local last_drawing = enemy { name = "last_drawing", ghost = true, run = function(e)
  local ticks = 210
  e.data.upper, e.data.lower = 3, 2
  e:move_to { x = field.x, y = field.y, ticks = 70 }
  show_trace(e, { squash = 0.56, points = 600, turns = 6, damping = 0.9 },
    function() return math.max(240 * sin(180 * e.age / ticks), 0) end)
  wait(ticks)
  explosion(e.x, e.y, 30)
  e:remove()
end }

-- The pendulums are cut loose, and the pipes blow off in turn, from the shortest to the longest.
function seraph.die_away(e)
  for _, bob in ipairs(e.data.bobs) do wreckage.shed(bob, { vx = random(-3, 3), vy = -2 }) end
  for place, each in ipairs(e.data.feathers) do
    local angle = each.part.angle
    wreckage.shed(each.part, { delay = 6 * place, blast = 22, vx = 5 * cos(angle),
      vy = 5 * sin(angle) - 2, spin = 3 * each.side })
  end
  last_drawing(e.x, e.y)
end

return seraph
