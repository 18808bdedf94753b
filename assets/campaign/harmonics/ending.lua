-- The ending. One instrument from each stage goes back to its work, and nothing can hurt the ship.
local figures = require "harmonics.figures"

local stroke = enemy { name = "ink_stroke", ghost = true, behind = true,
  run = function(e, angle) e.angle = angle end }

-- Leaves a line of strokes wherever `e` goes.
local function put_pen_down(e)
  local x, y, length = e.x, e.y, 6
  return e:every(1, function()
    while distance(x, y, e.x, e.y) >= length do
      local angle = angle_to(x, y, e.x, e.y)
      stroke(x + length / 2 * cos(angle), y + length / 2 * sin(angle), angle)
      x, y = x + length * cos(angle), y + length * sin(angle)
    end
  end)
end

-- Flies in, draws `curve` about the point (x, y), and rests beneath its work.
local function draw(e, x, y, curve)
  local size, ticks = 72, 360
  local function go(t, time)
    local across, down = curve(t)
    wait(e:move_to { x = x + size * across, y = y + size * down, ticks = time })
  end
  go(0, 70)
  local pen = put_pen_down(e)
  for tick = 1, ticks do go(360 * tick / ticks, 1) end
  pen:stop()
  wait(e:move_to { x = x, y = y + size + 36, ticks = 50 })
  e.angle = 0
end

local function draughtsman(look)
  return enemy { name = "draughtsman", look = look, ghost = true, run = draw }
end

local function wave(t) return t / 180 - 1, -0.6 * sin(2 * t) end

local function square(t)
  local reach = math.max(math.abs(cos(t)), math.abs(sin(t)))
  return 0.8 * cos(t) / reach, 0.8 * sin(t) / reach
end

local function spiral(t)
  local radius = (1 - t / 400) * (1 - t / 900)
  return radius * cos(3 * t), radius * sin(3 * t)
end

local plates = {
  { by = draughtsman("weaver"), curve = wave },
  { by = draughtsman("rider"), curve = figures.epicycle(5, 0.36) },
  { by = draughtsman("divider"), curve = square },
  { by = draughtsman("opisometer"), curve = spiral },
  { by = draughtsman("quaver"), curve = figures.lissajous(3, 2, 0) },
}

-- The watch is led along a straight line on a taut chain, and what it draws is a tractrix.
local watch = enemy { name = "watch", look = "hunter", scale = 0.25, ghost = true, tether = true,
  run = function(e)
    e:follow { leader = e.parent, leash = 110 }
    put_pen_down(e)
  end }

local guide = enemy { name = "guide", look = "catenary_option", ghost = true, run = function(e)
  e:attach(watch, 0, -110)
  wait(e:move_to { x = 900, ticks = 560 })
end }

local lines = {
  "The pendulums slow. The pen lifts from the page.",
  "They were never angry. They had only gone too long with nothing to draw.",
  "Each goes back to the one curve that it knows by heart.",
  "And one curve more, which nothing draws alone: something has to lead.",
  "It is called a tractrix. You have been drawing it all along.",
}

return function()
  music("ending")
  backdrop("daybreak")
  for place, plate in ipairs(plates) do
    after(100 * place - 60, function()
      plate.by(field.right + 40, 170, 182 * place - 66, 170, plate.curve)
    end)
  end
  after(820, function()
    explosion(80, 330, 14)
    guide(80, 440)
  end)
  for _, line in ipairs(lines) do
    caption(line, 280)
    wait(300)
  end
end
