-- The boss: a machine that copies a drawing at any size, walls and all.
local bullets = require("bullets").rulers
local body = require "rulers.pantograph_body"
local cast = require "rulers.enemies"
local figures = require "rulers.figures"
local walls = require "rulers.walls"

local straightedge = enemy { name = "pantograph_straightedge", ghost = true, behind = true }

-- Runs `job(pen, side)` for both styluses at once. `side` is -1 above and 1 below.
local function with_both(e, job)
  for side, pen in pairs(e.data.styluses) do task(job, pen, side) end
end

-- Brings in a rule as tall as the screen, and takes it in both hands.
local function take_straightedge(e)
  local x, ticks = -110, 45
  local rule = e:attach(straightedge, field.right + 20 - e.x, 0)
  rule:move_to { x = x, ticks = ticks }
  with_both(e, function(pen, side) pen:move_to { x = x, y = side * 110, ticks = ticks } end)
  wait(ticks)
  return rule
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
-- Enlargement: each stylus traces a box. At every corner one draws a square that grows, and the
-- other a diamond.

local function enlargement(e)
  e:wave { amplitude = 40, period = 420 }
  task(send_tacks, 6, 200)
  with_both(e, function(pen, side)
    local corners = { { -210, 150 }, { -210, 60 }, { -120, 60 }, { -120, 150 } }
    local stroke = by_difficulty(140, 110, 90)
    wait(side > 0 and 0 or stroke / 2)
    for turn = 0, math.maxinteger do
      local x, y = table.unpack(corners[turn % 4 + 1])
      wait(pen:move_to { x = x, y = side * y, ticks = stroke / 2 })
      for _, speed in ipairs { 1.8, 1.73 } do -- a double line
        figures.polygon(pen, side > 0 and bullets.orb or bullets.violet, {
          sides = 4, dots = by_difficulty(6, 8, 10), angle = side > 0 and 0 or 45,
          speed = speed * bullets.pace, corners = difficulty ~= "easy" and bullets.shard })
      end
      wait(stroke / 2)
    end
  end)
  e:every(by_difficulty(160, 110, 85), function()
    e:fire(bullets.dart, { fan = by_difficulty(1, 3, 5), arc = by_difficulty(0, 22, 44) })
  end)
end

------------------------------------------------------------------------------------------------
-- Fair Copy: a row of pencils splits the screen. One lane gets soft ink and the other hard; then
-- they change places. Options left in the hard lane go on shooting at its stylus.

local function soft_block(pen)
  for _ = 1, 3 do
    figures.upright(pen, bullets.rose, { top = pen.y - 27, bottom = pen.y + 27, pitch = 18,
      speed = 2.2 * bullets.pace })
    wait(8)
  end
end

local function hard_dash(pen)
  for _ = 1, 6 do
    pen:fire(bullets.dart, { angle = 180, fan = by_difficulty(1, 2, 3), arc = 8 })
    wait(4)
  end
end

local function fair_copy(e)
  task(function()
    while true do
      table.insert(e.data.walls, walls.pencil("stub", field.y))
      walls.pass(280 + 200)
    end
  end)
  with_both(e, function(pen, side)
    local strokes_a_spell = 6
    for stroke = 0, math.maxinteger do
      local y = 55 + 80 * (stroke % 3) + random(-15, 15)
      wait(pen:move_to { x = -130, y = side * y, ticks = by_difficulty(40, 20, 16) })
      local swapped = stroke // strokes_a_spell % 2 == 1
      if swapped == (side > 0) then soft_block(pen) else hard_dash(pen) end
    end
  end)
  -- A ruled line goes through walls, so no corner is safe for long.
  e:every(by_difficulty(260, 190, 150), function()
    e:laser { warning = 60, ticks = 24, width = 10 }
  end)
end

------------------------------------------------------------------------------------------------
-- Reduction: erasers close in from above and below, and leave no room for a wide sweep.

local piston_width = 140

-- One block of the ceiling (`side` is -1) or the floor (1). It sets off after `delay`.
local function piston(x, side, delay)
  local height, depth, stroke = 200, by_difficulty(80, 110, 125), 100
  local edge = side > 0 and field.bottom or field.top
  local wall = block { x = x, y = edge + side * (height / 2 - 4), width = piston_width,
    height = height, look = "eraser" }
  local function shift(way, pause)
    wall:move { vx = 0, vy = way * depth / stroke }
    wait(stroke)
    wall:move { vx = 0, vy = 0 }
    wait(pause)
  end
  after(delay, function()
    while true do
      shift(-side, 170)
      shift(side, 40)
    end
  end)
  return wall
end

local function reduction(e)
  for column = 1, 5 do
    for side = -1, 1, 2 do
      table.insert(e.data.walls, piston((5.5 - column) * piston_width, side, 40 * column))
    end
  end
  local rule = take_straightedge(e)
  with_both(e, function(pen, side)
    pen:wave { amplitude = side * 25, period = 240 }
    wait(side > 0 and 0 or 80)
    every(by_difficulty(220, 160, 110), function()
      pen:fire(bullets.needle, { fan = by_difficulty(1, 1, 3), arc = 24 })
    end)
  end)
  local line = { door = field.y, top = field.top + 10, bottom = field.bottom, pitch = 22,
    speed = 2 * bullets.pace }
  for count = 1, math.maxinteger do
    line.door = clamp(line.door + choose { -55, 55 }, field.y - 80, field.y + 80)
    local hard = count % by_difficulty(6, 4, 2) == 0
    for _ = 1, hard and 2 or 3 do
      figures.upright(rule, hard and bullets.shard or bullets.orb, line)
      wait(10)
    end
    wait(by_difficulty(96, 62, 40))
  end
end

------------------------------------------------------------------------------------------------
-- Cross-hatch: lines that climb and lines that fall, broken off short of one another's crossings.

local function hatch(rule)
  local cell, dots = 168, 16 -- a line takes this many dots to cross a cell
  local pitch, pause = cell / dots, by_difficulty(6, 5, 4)
  local arm = by_difficulty(1, 2, 2) -- dots kept on each side of a crossing
  for dot = 0, math.maxinteger do
    local past = (dot + dots / 4) % (dots / 2) - dots / 4 -- dots past the nearest crossing
    if math.abs(past) <= arm then
      local hard = past == 0 and difficulty == "hard"
      for way = -1, past == 0 and -1 or 1, 2 do
        local ink = hard and bullets.shard or way > 0 and bullets.orb or bullets.violet
        figures.upright(rule, ink, { top = field.top + (way * dot * pitch) % cell,
          bottom = field.bottom, pitch = cell, speed = pitch / pause })
      end
    end
    wait(pause)
  end
end

local function cross_hatch(e)
  task(send_tacks, 6, 260)
  task(hatch, take_straightedge(e))
  e:wave { amplitude = 20, period = 700 }
  with_both(e, function(pen, side) pen:wave { amplitude = side * 80, period = 160 } end)
  e:every(by_difficulty(170, 110, 90), function()
    figures.polygon(e, bullets.shard, { sides = 4, dots = by_difficulty(3, 6, 8), angle = e:aim(),
      speed = 2.4 * bullets.pace })
  end)
end

-- Walls outlive the phase that built them, so each new phase clears them away.
local function tidy_up(e)
  for _, wall in ipairs(e.data.walls) do
    if wall.alive then explosion(wall.x, clamp(wall.y, field.top, field.bottom), 40) end
    wall:remove()
  end
  e.data.walls = {}
  body.rest_arms(e)
  wait(e:move_to { x = body.station, y = field.y, ticks = 40 })
end

return boss { name = tr "Pantograph", look = "pantograph", width = 130, height = 130,
  points = 40000,
  enter = function(e)
    e.data.walls = {}
    body.draw(e)
  end,
  on_death = body.rub_out,
  phases = {
    { name = tr "Enlargement", hp = 660, ticks = 32 * 60, bonus = 25000, run = enlargement },
    { name = tr "Fair Copy", hp = 520, ticks = 35 * 60, bonus = 30000, run = fair_copy,
      enter = tidy_up },
    { name = tr "Reduction", hp = 560, ticks = 32 * 60, bonus = 35000, run = reduction,
      enter = tidy_up },
    { name = tr "Cross-hatch", hp = 1000, ticks = 38 * 60, bonus = 50000, run = cross_hatch,
      again = true, enter = tidy_up },
  },
}
