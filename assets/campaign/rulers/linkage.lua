-- The Pantograph's arms: two bars and an elbow, which fold to reach wherever a stylus goes.
local bar_length = 150

local bar = enemy { name = "pantograph_bar", ghost = true, behind = true }
local elbow = enemy { name = "pantograph_elbow", ghost = true }

local function lay(part, x1, y1, x2, y2)
  part:pose((x1 + x2) / 2, (y1 + y2) / 2, angle_to(x1, y1, x2, y2))
end

-- Joins `stylus` to the centre of `body`. `bend` is 1 or -1: the side to which the elbow folds.
return function(body, stylus, bend)
  local upper, lower = body:attach(bar, 0, 0), body:attach(bar, 0, 0)
  local joint = body:attach(elbow, 0, 0)
  body:task(function()
    while true do
      local x, y = stylus.x - body.x, stylus.y - body.y
      -- The bars are the equal sides of a triangle whose base runs from the body to the stylus.
      local fold = math.deg(math.acos(math.min(distance(0, 0, x, y) / (2 * bar_length), 1)))
      local heading = angle_to(0, 0, x, y) + bend * fold
      local elbow_x, elbow_y = bar_length * cos(heading), bar_length * sin(heading)
      joint:pose(elbow_x, elbow_y)
      lay(upper, 0, 0, elbow_x, elbow_y)
      lay(lower, elbow_x, elbow_y, x, y)
      wait(1)
    end
  end)
end
