-- Missiles take time to fly, so the throw has to start before the cage opens.
local display = require "challenges.common.display"
local frame = require "challenges.common.frame"
local pieces = require "challenges.common.pieces"
local shapes = require "challenges.common.shapes"

local target_kind = enemy { name = "target", look = "armillary", hp = 10000, radius = 30,
  points = 0 }
local openings, shut_ticks, open_ticks, cage_radius = 4, 300, 45, 46
local pen = { x = 300, y = 288, radius = 40 }

local target, cage
local shut_for = 0 -- ticks

-- An arc fills while the cage is shut.
local dial = shapes.ring(0, 0, cage_radius + 16, 60, -90)
local function draw_dial(h)
  h:path(target.x, target.y, dial,
    { count = math.max(#dial * shut_for // shut_ticks, 2), width = 4, colour = display.mint })
end

local function is_pen_clear()
  for _, p in ipairs(players) do
    if distance(p.x, p.y, pen.x, pen.y) < pen.radius + 30 then return false end
  end
  return true
end

local function fill_pen()
  wait_until(is_pen_clear)
  clear_bullets()
  pieces.sow(pieces.pearl, shapes.disc(pen.x, pen.y, pen.radius, 12))
end

frame.challenge {
  title = tr "Shutter",
  goal = tr "Loop the pearls, then throw with {fire} and {reel} as the cage opens.",
  ship = "lasso", x = 180, y = 200, seconds = 24,
  set_up = function()
    pieces.worth = 0
    fill_pen()
    target = target_kind(780, 288)
    cage = pieces.cage(target.x, target.y, cage_radius)
    hud(draw_dial)
  end,
  play = function()
    on("enemy_hit", function(_, _, _, by_volley) frame.award(by_volley and 1 or 0) end)
    for _ = 1, openings do
      for tick = 1, shut_ticks do
        shut_for = tick
        wait(1)
      end
      cage:remove()
      sound("power_up")
      wait(open_ticks)
      cage = pieces.cage(target.x, target.y, cage_radius)
      task(fill_pen)
    end
  end,
}
