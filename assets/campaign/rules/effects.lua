-- Rings and words that are drawn for a moment, and do nothing else.
local effects = {}

-- Calls `draw(h, progress)` for that many ticks, as `progress` goes from 0 to 1.
function effects.animate(ticks, draw)
  local start = now()
  local drawing = hud(function(h) draw(h, math.min((now() - start) / ticks, 1)) end,
    { skippable = true })
  after(ticks, function() drawing:stop() end)
end

-- Fast at first and slow at the end.
local function ease_out(progress) return progress * (2 - progress) end

-- 1234567 becomes "1 234 567", as in the game's own score.
function effects.grouped(number)
  local backwards = tostring(math.floor(number)):reverse():gsub("%d%d%d", "%0 ")
  return (backwards:reverse():gsub("^ ", ""))
end

-- A ring that spreads to `how.radius`. `how` may also hold `colour`, `width` and `ticks`.
function effects.ring(x, y, how)
  effects.animate(how.ticks or 16, function(h, progress)
    h:circle(x, y, how.radius * ease_out(progress),
      { width = 1 + (how.width or 3) * (1 - progress), colour = how.colour,
        opacity = 1 - progress })
  end)
end

-- Text that rises and fades. `how` may hold `colour`, `size` and `ticks`.
function effects.words(text, x, y, how)
  local size = how.size or 16
  local half_width = utf8.len(text) * size * 0.3  -- A guess: scripts never see the translation.
  x = clamp(x, field.left + half_width, field.right - half_width)
  y = clamp(y, field.top + 24 + size, field.bottom - size)
  local room = 2 * math.min(x - field.left, field.right - x)
  effects.animate(how.ticks or 60, function(h, progress)
    h:text(x, y - 20 * ease_out(progress), text, { size = size, width = math.max(room, 0),
      colour = how.colour, align = "centre", opacity = math.min(3 * (1 - progress), 1) })
  end)
end

-- A loop that is pulled tight about its middle.
function effects.shrinking_loop(outline, colour)
  local corners, middle_x, middle_y = {}, 0, 0
  local count = math.min(#outline, 24)
  for i = 1, count do
    corners[i] = outline[i * #outline // count]
    middle_x, middle_y = middle_x + corners[i][1] / count, middle_y + corners[i][2] / count
  end
  for i = 1, count do corners[i] = { corners[i][1] - middle_x, corners[i][2] - middle_y } end
  corners[count + 1] = corners[1]
  effects.animate(16, function(h, progress)
    h:path(middle_x, middle_y, corners,
      { scale = 1 - progress ^ 2, width = 4, colour = colour, opacity = 1 - progress / 2 })
  end)
end

return effects
