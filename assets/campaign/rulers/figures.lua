-- Straight-edged figures, drawn in bullets.
local figures = {}

-- A regular polygon that grows from `e` and keeps its shape: a bullet bound for a corner flies
-- faster than one bound for the middle of a side. `how` has sides, dots (a side), angle and speed,
-- and may name another kind of bullet for the corners.
function figures.polygon(e, kind, how)
  local half_side = math.tan(math.pi / how.sides)
  for dot = 0, how.dots - 1 do
    local along = half_side * (2 * dot / how.dots - 1)
    e:fire(dot == 0 and how.corners or kind, {
      ring = how.sides,
      angle = how.angle + angle_to(0, 0, 1, along),
      speed = how.speed * distance(0, 0, 1, along),
    })
  end
end

-- An upright line that flies left from `e`. `how` has top, bottom, pitch and speed, and may have
-- a `dx` for the muzzle and a `door`: the y of an opening.
function figures.upright(e, kind, how)
  local door_height = by_difficulty(170, 136, 104)
  for y = how.top, how.bottom, how.pitch do
    if not how.door or math.abs(y - how.door) > door_height / 2 then
      e:fire(kind, { angle = 180, speed = how.speed, dx = how.dx, dy = y - e.y })
    end
  end
end

return figures
