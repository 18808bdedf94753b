-- The boss: a clockwork model of the heavens, which would like the ship for one of its planets.
local bullets = require("bullets").orbits
local body = require "orbits.orrery_body"
local cast = require "orbits.enemies"

local station = 760
local outward = body.outward

-- Slides out from behind the dial on its rod, and takes up its orbit.
local function take_orbit(e, how)
  local x, y = how.radius * cos(how.phase), how.radius * sin(how.phase)
  wait(e:move_to { x = x, y = y, ticks = 30 + how.radius / 4 })
  e:orbit { period = how.period }
end

-- Keeps a ring of `count` parts in orbit, and makes a new one when the last is shot down.
local function keep_in_orbit(e, kind, count, how)
  for _ = 1, 4 do
    local parts = {}
    for i = 1, count do
      parts[i] = e:attach(kind, 0, 0,
        { radius = how.radius, period = how.period, phase = 360 * (i + 0.5) / count })
    end
    for _, part in ipairs(parts) do wait_for(part) end
    wait(120)
  end
end

local function darts(e)
  e:fire(bullets.dart, { fan = by_difficulty(1, 5, 7), arc = by_difficulty(0, 48, 66) })
end

------------------------------------------------------------------------------------------------
-- Prime Mover: the blades wind out spiral arms, behind a screen of cogs.

local cog = enemy { name = "orrery_cog", hp = 16, radius = 16, points = 400, behind = true,
  run = function(e, how)
    take_orbit(e, how)
    if difficulty == "hard" then
      e:every(70, function() e:fire(bullets.shard, { angle = outward(e) }) end)
    end
  end }

local function prime_mover(e)
  e:wave { amplitude = 40, period = 500 }
  task(keep_in_orbit, e, cog, 6, { radius = 155, period = -480 })
  e:every(by_difficulty(13, 9, 8), function(count)
    local sway = 26 * sin(count * 7)
    for _, each in ipairs(e.data.blades) do
      e:fire(bullets.orb, { angle = outward(each) + count * 3 + sway, distance = 80,
        fan = by_difficulty(1, 2, 3), arc = by_difficulty(0, 45, 60) })
    end
  end)
  e:every(by_difficulty(150, 110, 90), function() darts(e) end)
end

------------------------------------------------------------------------------------------------
-- Retrograde: trains that loop the loop and go on, as Mars seems to. Comets come from behind.

-- The loop is over before it is near the ship: from there on, what you see is what you dodge.
local function wanderer(look, way)
  return bullet { look = look, speed = 2.6 * bullets.pace, soft = true, margin = 70, steps = {
    { at = 40, ticks = 72, turn = 5 * way },
  } }
end

local wanderers = { wanderer(bullets.looks.rose, 1), wanderer(bullets.looks.violet, -1) }

local function retrograde(e)
  e:wave { amplitude = 70, period = 560 }
  task(function()
    for train = 1, math.maxinteger do
      local heading = random(0, 360)
      for car = 1, by_difficulty(7, 10, 11) do
        local hard = difficulty == "hard" and car == 1
        e:fire(hard and bullets.shard or wanderers[train % 2 + 1],
          { ring = by_difficulty(7, 9, 11), angle = heading, distance = 70 })
        wait(6)
      end
      wait(by_difficulty(60, 36, 20))
    end
  end)
  e:every(by_difficulty(170, 120, 100), function()
    local sight = e:aim()
    for _ = 1, 3 do
      e:fire(bullets.needle, { angle = sight, fan = by_difficulty(1, 1, 3), arc = 50 })
      wait(7)
    end
  end)
  for pass = 1, 8 do
    cast.comet(field.y + (pass % 2 == 0 and 1 or -1) * random(130, 210))
    wait(by_difficulty(400, 300, 190))
  end
end

------------------------------------------------------------------------------------------------
-- Capture: it takes the middle of the screen, and its planets close the way out. Most of them are
-- behind the ship at any time, so plant inside their ring.

local planet = enemy { name = "orrery_planet", hp = 30, radius = 19, points = 800, tether = true,
  behind = true,
  run = function(e, how)
    take_orbit(e, how)
    e:every(by_difficulty(100, 70, 56), function()
      e:fire(bullets.bead, { angle = outward(e) + 180, fan = 3, arc = 70,
        speed = 1.5 * bullets.pace })
    end)
  end }

local function capture(e)
  task(keep_in_orbit, e, planet, 8, { radius = 350, period = 1100 })
  e:every(by_difficulty(90, 66, 54), function(count)
    local spokes = by_difficulty(8, 10, 12)
    e:fire(bullets.violet, { ring = spokes, fan = by_difficulty(3, 4, 5), arc = 12,
      angle = count * 180 / spokes, distance = 70, speed = 1.5 * bullets.pace })
  end)
  e:every(by_difficulty(160, 115, 90), function()
    e:fire(bullets.shard, { ring = by_difficulty(3, 9, 15) })
  end)
end

------------------------------------------------------------------------------------------------
-- Syzygy: three pairs of worlds, each a whole number of times faster than the outermost. Whenever
-- all six fall into line, the sun flares along it.

local great_year, unfolding = 560, 50

local world = enemy { name = "orrery_world", radius = 17, relay = true, tether = true,
  behind = true,
  run = function(e, x, laps, ink)
    wait(e:move_to { x = x, ticks = unfolding })
    e:orbit { period = great_year / laps }
    e:every(by_difficulty(6, 4, 3), function(count)
      if count % 14 < by_difficulty(7, 9, 12) then e:fire(ink, { angle = outward(e) }) end
    end)
  end }

local function flare(e)
  local notice = 60
  wait(great_year / 2 - notice)
  e:laser { angle = 180, warning = notice, ticks = 30, width = 26 }
  wait(notice)
  e:fire(bullets.globe, { ring = by_difficulty(18, 24, 36), angle = 180, distance = 70 })
  e:fire(bullets.shard, { ring = by_difficulty(9, 12, 36), angle = 185, distance = 70,
    speed = 1.9 * bullets.pace })
end

local function syzygy(e)
  for side = -1, 1, 2 do
    e:attach(world, 0, 0, side * 190, 1, bullets.orb)
    e:attach(world, 0, 0, side * 150, -2, bullets.violet)
    e:attach(world, 0, 0, side * 110, 3, difficulty == "hard" and bullets.shard or bullets.rose)
  end
  wait(unfolding)
  e:every(by_difficulty(170, 130, 85), function() darts(e) end)
  while true do flare(e) end
end

local function go_to(x)
  return function(e) wait(e:move_to { x = x, y = field.y, ticks = 60 }) end
end

return boss { name = tr "Orrery", look = "orrery", radius = 76, points = 30000,
  enter = function(e)
    body.assemble(e)
    wait(e:move_to { x = station, ticks = 40 })
  end,
  on_death = body.nova,
  phases = {
    { name = tr "Prime Mover", hp = 480, ticks = 32 * 60, bonus = 20000, run = prime_mover },
    { name = tr "Retrograde", hp = 600, ticks = 32 * 60, bonus = 25000, run = retrograde,
      enter = go_to(station) },
    { name = tr "Capture", hp = 480, ticks = 35 * 60, bonus = 30000, run = capture,
      enter = go_to(640) },
    { name = tr "Syzygy", hp = 940, ticks = 38 * 60, bonus = 40000, run = syzygy,
      again = true, enter = go_to(station) },
  },
}
