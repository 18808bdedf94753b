-- Only a moving chain sweeps. At the speed of focus it still does, and it stays in the river for
-- more than twice as long.
local frame = require "challenges.common.frame"
local pieces = require "challenges.common.pieces"
local shapes = require "challenges.common.shapes"

local shoals, rows, ticks_between_rows, ticks_between_shoals = 5, 11, 9, 110

local function draw_river(h)
  h:rect(field.x - 36, field.top, 72, field.height, { colour = "#5c70ff", opacity = 0.15 })
  for x = field.x - 36, field.x + 36, 72 do
    h:line(x, field.top, x, field.bottom, { colour = "#5c70ff", opacity = 0.6 })
  end
end

frame.challenge {
  title = tr "Trawl",
  goal = tr "Cross ahead of each shoal, then creep with {focus} to keep the chain in the river.",
  ship = "leash", x = 260, y = 288, seconds = 19,
  set_up = function() hud(draw_river) end,
  play = function()
    for _ = 1, shoals do
      for row = 1, rows do
        pieces.sow(pieces.pearl, shapes.grid(field.x, field.top + 1, 2 + row % 2, 1, 20),
          { angle = 90, speed = 3 })
        wait(ticks_between_rows)
      end
      wait(ticks_between_shoals)
    end
  end,
}
