-- Terrain. Each wall starts just off the right edge, and scrolls left.
local walls = { scroll = 2 }

local start = field.right + 10

local function wall(top, bottom, length)
  return block { x = start + length / 2, y = (top + bottom) / 2, width = length,
    height = bottom - top, vx = -walls.scroll }
end

function walls.floor(height, length) return wall(field.bottom - height, field.bottom, length) end
function walls.ceiling(height, length) return wall(field.top, field.top + height, length) end

-- A thin rule that splits the screen into two lanes.
function walls.partition(y, length) return wall(y - 13, y + 13, length) end

-- A wall across the whole screen, but for an opening centred on `y`. If given a `travel`, the
-- opening slides that far down and back again, for as long as the gate lasts.
function walls.gate(y, opening, travel)
  local thickness, height, stroke = 44, field.bottom - field.top, 130
  local upper = wall(y - opening / 2 - height, y - opening / 2, thickness)
  local lower = wall(y + opening / 2, y + opening / 2 + height, thickness)
  if not travel then return end
  task(function()
    local vy = travel / stroke
    while upper.alive do
      upper:move { vx = -walls.scroll, vy = vy }
      lower:move { vx = -walls.scroll, vy = vy }
      wait(stroke)
      vy = -vy
    end
  end)
end

-- Waits while `length` pixels of wall scroll by.
function walls.pass(length) wait(length / walls.scroll) end

return walls
