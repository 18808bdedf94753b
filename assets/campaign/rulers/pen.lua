-- A giant pen, which rules walls of ink on the board ahead of the ship. The pen itself is above
-- the board and harmless. A wall is one block, which is made again, longer, on every tick.
local bullets = require("bullets").rulers
local props = require "props"

local pen = {}

local ink, ink_edge, ink_width = "#d8d0b4", "#fffbe8", 16
local drawing_speed, approach_ticks = 11, 34
local clearance = 60 -- the pen stops short rather than draw this near to a ship
local half_length = 230 -- from the point of the nib to the centre of the look

local nib = enemy { name = "nib", ghost = true }
local barrel = enemy { name = "great_pen", ghost = true, behind = true }
local shadow = enemy { name = "pen_shadow", look = "great_pen", ghost = true, behind = true,
  tint = "#000000", opacity = 0.35 }

-- Swells where the pen rested, and bursts unless it is shot first.
local blot = enemy { name = "ink_blot", hp = 10, radius = 18, points = 400, run = function(e)
  e:anchor()
  for _ = 1, 3 do
    wait(by_difficulty(90, 70, 55))
    e:fire(bullets.violet, { ring = by_difficulty(7, 12, 14), distance = 26 })
  end
  e:fire(bullets.shard, { ring = by_difficulty(3, 6, 10), distance = 26 })
  e:destroy()
end }

-- Brings the pen in from above. The handle is the point of its nib.
function pen.enter()
  local point = nib(field.right, field.top - 40)
  for _, part in ipairs { { kind = shadow, angle = -24 }, { kind = barrel, angle = -48 } } do
    local dx, dy = half_length * cos(part.angle), half_length * sin(part.angle)
    point:attach(part.kind, dx, dy).angle = part.angle
  end
  return point
end

function pen.leave(point)
  point:task(function()
    wait(point:move_to { x = field.right + 20, y = field.top - 20, ticks = 40, ease = "in" })
    point:remove()
  end)
end

-- A line with pointed ends, anchored to the board.
local function ink_line(x1, y1, x2, y2)
  local heading, points = angle_to(x1, y1, x2, y2), {}
  for corner, turn in ipairs { 90, 180, 270, 270, 0, 90 } do
    local x, y = corner <= 3 and x1 or x2, corner <= 3 and y1 or y2
    points[corner] = { x + ink_width / 2 * cos(heading + turn),
      y + ink_width / 2 * sin(heading + turn) }
  end
  return block { points = points, colour = ink, edge = ink_edge, anchored = true }
end

-- A place on the screen as a place on the board, and back again.
local function to_board(x, y)
  local camera_x, camera_y = camera()
  return { x = x + camera_x, y = y + camera_y }
end

local function to_screen(place)
  local camera_x, camera_y = camera()
  return place.x - camera_x, place.y - camera_y
end

-- Sends the nib to where a place on the board will be by the time that it gets there.
local function go_to(point, place, ticks, ease)
  local x, y = to_screen(place)
  local _, _, vx, vy = camera()
  return point:move_to { x = x - vx * ticks, y = y - vy * ticks, ticks = ticks, ease = ease }
end

-- Rules from `from`, where the nib is, to `to`. Returns whether it got all the way.
local function rule_line(point, from, to)
  local ticks = math.ceil(distance(from.x, from.y, to.x, to.y) / drawing_speed)
  local line
  go_to(point, to, ticks, "linear")
  for _ = 1, ticks do
    wait(1)
    if props.ship_near(point, clearance) then return false end
    if line then line:remove() end
    local x, y = to_screen(from)
    line = ink_line(x, y, point.x, point.y)
  end
  return true
end

-- A faint line that shows where the ink will go.
local function pencil_in(places)
  return hud(function(h)
    for i = 2, #places do
      local x1, y1 = to_screen(places[i - 1])
      local x2, y2 = to_screen(places[i])
      h:line(x1, y1, x2, y2, { width = 2, colour = ink, opacity = 0.45 })
    end
  end, { skippable = true })
end

-- Rules a wall through `corners`, which are where they will be on the screen as the ink starts.
function pen.rule(point, corners)
  local _, _, vx, vy = camera()
  local places = {}
  for i, corner in ipairs(corners) do
    places[i] = to_board(corner[1] + vx * approach_ticks, corner[2] + vy * approach_ticks)
  end
  local guide = pencil_in(places)
  wait(go_to(point, places[1], approach_ticks, "in_out"))
  for i = 2, #places do
    if not rule_line(point, places[i - 1], places[i]) then break end
  end
  guide:stop()
end

-- Goes to a place, leaves a blot there, and shakes its nib at the ship.
function pen.flick(point, x, y)
  wait(point:move_to { x = x, y = y, ticks = approach_ticks })
  if not props.ship_near(point, clearance) then blot(x, y) end
  for stroke = 1, 3 do
    wait(point:move_to { y = y + (stroke % 2 == 0 and 0 or -30), ticks = 8 })
    point:fire(bullets.orb, { fan = by_difficulty(2, 4, 5) + stroke, arc = 70 })
  end
end

return pen
