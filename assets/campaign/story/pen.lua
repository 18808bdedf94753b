-- What the title cards, the speeches and the ending share: colours, timing and drawing a curve.
local pen = { brass = "#e6b863", paper = "#eef2ff", muted = "#93a7d8", night = "#070b1c" }

-- Goes from 0 to 1 as `age` goes from `from` to `to`, gently at both ends.
function pen.ease(age, from, to)
  local t = clamp((age - from) / (to - from), 0, 1)
  return t * t * (3 - 2 * t)
end

-- The opacity of something that lasts `ticks`, and takes `fade` of them to come and to go.
function pen.fade(age, ticks, fade)
  return pen.ease(math.min(age, ticks - age), 0, fade)
end

-- The points along each curve are worked out only once. This is called memoisation.
local pieces = 80
local points_by_curve = {}

local function points_along(curve)
  if not points_by_curve[curve] then
    local points = {}
    for piece = 0, pieces do points[piece + 1] = { curve(piece / pieces) } end
    points_by_curve[curve] = points
  end
  return points_by_curve[curve]
end

-- Draws `curve` about (x, y), and returns the point where the pen stops. `how` has a `size` and an
-- `opacity`, and may have a `width`, a `colour`, and `drawn`, the share that is finished.
function pen.trace(h, curve, x, y, how)
  local points, count = points_along(curve), math.floor(pieces * (how.drawn or 1)) + 1
  h:path(x, y, points, { scale = how.size, count = count, colour = how.colour or pen.brass,
    width = how.width, opacity = how.opacity })
  return x + how.size * points[count][1], y + how.size * points[count][2]
end

-- Calls `draw(h, age)` on each of the next `ticks` ticks, and waits for that, or until
-- `skipped(age)` is true.
function pen.show(ticks, draw, skipped)
  local start = now()
  local drawing = hud(function(h) draw(h, now() - start) end, { skippable = true })
  wait_until(function() return skipped and skipped(now() - start) end, ticks)
  drawing:stop()
end

return pen
