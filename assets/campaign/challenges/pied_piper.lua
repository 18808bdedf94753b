-- Pursuers cut corners too, so they bunch up inside a wide circle. A lap that is longer than the
-- line closes no loop, and so costs nothing.
local frame = require "challenges.common.frame"
local shapes = require "challenges.common.shapes"

local follower = enemy { name = "follower", look = "pointer", hp = 10, radius = 10, points = 0 }

frame.challenge {
  title = tr "Pied Piper",
  goal = tr "Lead them into one bunch, then loop it. A loop scores its catch, squared.",
  ship = "lasso", x = 480, y = 288, seconds = 30,
  budget = { label = tr "LOOPS", amount = 2 },
  set_up = function()
    for _, place in ipairs(shapes.ring(0, 0, 1, 12, 15)) do
      local e = follower(field.x + 420 * place[1], field.y + 190 * place[2])
      e.angle = e:aim()
    end
  end,
  play = function()
    for number, e in ipairs(enemies()) do
      e:chase { speed = 0.9 + 0.2 * (number % 3), turn = 3, ticks = 10000, angle = e:aim() }
      e.angle = nil
    end
    on("campaign:cinched", function(p, _, caught)
      frame.award(caught * caught, p.x, p.y - 20)
      frame.spend()
    end)
  end,
  solved = function() return #enemies() == 0 end,
}
