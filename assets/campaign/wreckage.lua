-- Harmless pieces that are thrown from something that has broken, and fall off the screen.
local wreckage = {}

local fragment = enemy { name = "fragment", ghost = true, behind = true, tint = "#a8a0a8",
  radius = 120, -- so that even a large piece is not removed while it can be seen
  run = function(e, how)
    local vx, vy = how.vx or 0, how.vy or 0
    e:stop()
    wait(how.delay or 1)
    if how.blast then explosion(e.x, e.y, how.blast) end
    while e.y < field.bottom + 150 do
      vy = vy + (how.gravity or 0.16)
      e:pose(e.x + vx, e.y + vy, e.angle + (how.spin or 0))
      wait(1)
    end
    e:remove()
  end }

-- `how` may hold `scale`, `angle`, the velocity `vx` and `vy`, `gravity`, `spin` in degrees a
-- tick, a `delay` for which it hangs where it is, and the radius of a `blast` that sends it off.
function wreckage.throw(look, x, y, how)
  local e = fragment(x, y, how)
  e.look, e.scale, e.angle = look, how.scale or 1, how.angle or 0
  return e
end

-- Throws a likeness of a boss or of one of its parts, from where that was when it died.
function wreckage.shed(part, how)
  how.scale, how.angle = part.kind.scale * part.scale, part.angle
  wreckage.throw(part.kind.look, part.x, part.y, how)
end

return wreckage
