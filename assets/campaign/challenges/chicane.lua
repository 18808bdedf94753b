-- A chain that is reeled in hardly cuts a corner, so the player chooses which bends to sweep.
local frame = require "challenges.common.frame"
local pieces = require "challenges.common.pieces"
local shapes = require "challenges.common.shapes"

local bends, first_x, spacing = 5, 200, 140

-- A hollow pier that reaches from one edge of the field. `way` is 1 from the top, or -1.
local function pier(x, way)
  local root, shoulder, tip = field.y - 260 * way, field.y + 130 * way, field.y + 150 * way
  pieces.wall { { x - 36, root }, { x - 36, shoulder }, { x - 16, tip }, { x + 16, tip },
    { x + 36, shoulder }, { x + 36, root } }
end

frame.challenge {
  title = tr "Chicane",
  goal = tr "Sweep the pearls. Hold {reel} round the red rings, which cost 2 each.",
  ship = "leash", x = 130, y = 170, seconds = 20,
  set_up = function()
    for bend = 1, bends do
      local x = first_x + spacing * (bend - 1)
      if bend % 2 == 1 then
        pier(x, 1)
        pieces.prizes(shapes.grid(x, field.y + 80, 2, 5, 22))
      else
        pier(x, -1)
        pieces.forbid(shapes.grid(x, field.y - 45, 2, 3, 24), 2)
      end
    end
  end,
  solved = pieces.all_taken, time_bonus = true,
}
