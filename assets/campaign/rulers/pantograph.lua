-- The boss: a machine that copies a drawing at any size, walls and all.
local bullets = require "bullets"
local cast = require "rulers.enemies"
local figures = require "rulers.figures"
local link = require "rulers.linkage"
local walls = require "rulers.walls"

local station = 830
local rest_x, rest_y = -150, 110 -- of the lower stylus, from the body; the upper one mirrors it

local screw = enemy { name = "pantograph_screw", ghost = true }
local stylus = enemy { name = "pantograph_stylus", radius = 20, relay = true }

-- Runs `job(pen, side)` for both styluses at once. `side` is -1 above and 1 below.
local function with_both(e, job)
  for side, pen in pairs(e.data.styluses) do task(job, pen, side) end
end

-- Small fry for the volleys, let in along the edges.
local function send_tacks(times, pause)
  for file = 1, times do
    wait(pause)
    local side = file % 2 == 0 and 1 or -1
    local how = { corner = random(480, 600), lane = field.y + side * random(60, 150) }
    for _ = 1, 5 do
      cast.tack(field.right + 30, field.y + side * 225, how)
      wait(12)
    end
  end
end

------------------------------------------------------------------------------------------------
-- Enlargement: each stylus traces a box, and at every corner draws a square that grows.

local function enlargement(e)
  e:wave { amplitude = 40, period = 420 }
  task(send_tacks, 6, 200)
  with_both(e, function(pen, side)
    local corners = { { -230, 170 }, { -230, 50 }, { -120, 50 }, { -120, 170 } }
    wait(side > 0 and 0 or by_difficulty(45, 32, 27))
    for turn = 0, math.maxinteger do
      local corner = corners[turn % 4 + 1]
      wait(pen:move_to { x = corner[1], y = side * corner[2], ticks = by_difficulty(90, 64, 54) })
      figures.polygon(pen, side > 0 and bullets.orb or bullets.violet, {
        sides = 4, dots = by_difficulty(6, 8, 10), angle = side * turn * 15,
        speed = 1.5 * bullets.pace, corners = difficulty ~= "easy" and bullets.shard })
    end
  end)
  e:every(by_difficulty(160, 110, 85), function()
    e:fire(bullets.dart, { fan = by_difficulty(1, 3, 5), arc = by_difficulty(0, 22, 44) })
  end)
end

------------------------------------------------------------------------------------------------
-- Fair Copy: a broken rule splits the screen. One lane gets soft ink and the other hard, and then
-- they change places. The rule shields the body, so the way to hurt it is through a stylus.

local function fair_copy(e)
  local spell = 300
  task(function()
    while true do
      table.insert(e.data.walls, walls.partition(field.y, 280))
      walls.pass(280 + 200)
    end
  end)
  with_both(e, function(pen, side)
    wait(pen:move_to { x = -110, y = side * 135, ticks = 30 })
    pen:wave { amplitude = side * 90, period = 170 }
    for turn = 0, math.maxinteger do
      local hard = (turn % 2 == 0) == (side > 0)
      local pause = hard and by_difficulty(22, 14, 11) or by_difficulty(14, 10, 9)
      for _ = 1, spell // pause do
        if hard then
          pen:fire(bullets.dart, { angle = 180, fan = by_difficulty(1, 2, 3), arc = 14 })
        else
          pen:fire(bullets.rose, { angle = 180, fan = 4, arc = 36 })
        end
        wait(pause)
      end
      wait(50 + spell % pause)
    end
  end)
  -- A ruled line goes through walls, so no corner is safe for long.
  e:every(by_difficulty(260, 190, 150), function()
    e:laser { warning = 60, ticks = 24, width = 10 }
  end)
end

------------------------------------------------------------------------------------------------
-- Reduction: the ceiling and the floor close in, and leave no room for a wide sweep. Reel instead.

local function jaw(side)
  local height, depth, stroke = 200, by_difficulty(90, 120, 135), 110
  local edge = side > 0 and field.bottom or field.top
  local wall = block { x = 330, y = edge + side * (height / 2 - 4), width = 700, height = height }
  local function shift(speed, pause)
    wall:move { vx = 0, vy = side * speed }
    wait(stroke)
    wall:move { vx = 0, vy = 0 }
    wait(pause)
  end
  task(function()
    while true do
      shift(-depth / stroke, 260)
      shift(depth / stroke, 50)
    end
  end)
  return wall
end

local function reduction(e)
  for side = -1, 1, 2 do table.insert(e.data.walls, jaw(side)) end
  with_both(e, function(pen, side)
    wait(pen:move_to { x = -110, y = side * 80, ticks = 40 })
    pen:lissajous { amplitude_x = 0, amplitude_y = side * 30, period_x = 1, period_y = 240 }
    wait(side > 0 and 0 or 60)
    every(by_difficulty(170, 120, 100), function()
      pen:fire(bullets.needle, { fan = by_difficulty(1, 1, 3), arc = 24 })
    end)
  end)
  local door = field.y
  e:every(by_difficulty(70, 48, 42), function(count)
    door = clamp(door + choose { -60, 60 }, field.y - 90, field.y + 90)
    local hard = count % by_difficulty(6, 4, 3) == 0
    figures.upright(e, hard and bullets.shard or bullets.orb, { door = door, dx = -70,
      top = field.top + 10, bottom = field.bottom, pitch = 22, speed = 2 * bullets.pace })
  end)
end

------------------------------------------------------------------------------------------------
-- Cross-hatch: two sets of parallel lines, and a lattice of diamonds between them to ride in.

local function cross_hatch(e)
  e:wave { amplitude = 30, period = 360 }
  task(send_tacks, 6, 260)
  with_both(e, function(pen, side)
    wait(pen:move_to { x = -90, y = side * 200, ticks = 40 })
    local ink = side > 0 and bullets.orb or bullets.violet
    for stroke = 1, math.maxinteger do
      local dots, slant = by_difficulty(6, 8, 10), 180 + side * (22 + 8 * sin(stroke * 50))
      local x, y = pen.x - e.x, side * 200
      pen:move_to { x = x < -150 and -70 or -210, y = y, ticks = 36, ease = "linear" }
      for _ = 1, dots do
        pen:fire(ink, { angle = slant, fan = 3, arc = 56, speed = 1.9 * bullets.pace })
        wait(36 / dots)
      end
      wait(by_difficulty(36, 18, 12))
    end
  end)
  e:every(by_difficulty(170, 120, 95), function()
    figures.polygon(e, bullets.shard, { sides = 4, dots = by_difficulty(3, 6, 8), angle = e:aim(),
      speed = 1.9 * bullets.pace })
  end)
end

-- Walls outlive the phase that built them, so each new phase clears them away.
local function tidy_up(e)
  for _, wall in ipairs(e.data.walls) do
    if wall.alive then explosion(wall.x, clamp(wall.y, field.top, field.bottom), 40) end
    wall:remove()
  end
  e.data.walls = {}
  for side, pen in pairs(e.data.styluses) do
    pen:move_to { x = rest_x, y = side * rest_y, ticks = 40 }
  end
  wait(e:move_to { x = station, y = field.y, ticks = 40 })
end

return boss { name = "Pantograph", look = "pantograph", width = 130, height = 170, points = 40000,
  enter = function(e)
    e.data.walls, e.data.styluses = {}, {}
    e:attach(screw, 0, 0)
    for side = -1, 1, 2 do
      e.data.styluses[side] = e:attach(stylus, rest_x, side * rest_y)
      link(e, e.data.styluses[side], -side)
    end
    wait(e:move_to { x = station, ticks = 130, ease = "out" })
  end,
  phases = {
    { name = "Enlargement", hp = 700, ticks = 32 * 60, bonus = 25000, run = enlargement },
    { name = "Fair Copy", hp = 560, ticks = 35 * 60, bonus = 30000, run = fair_copy,
      enter = tidy_up },
    { name = "Reduction", hp = 720, ticks = 32 * 60, bonus = 35000, run = reduction,
      enter = tidy_up },
    { name = "Cross-hatch", hp = 950, ticks = 38 * 60, bonus = 50000, run = cross_hatch,
      enter = tidy_up },
  },
}
