-- The boss: a clockwork model of the heavens, which would like the ship for one of its planets.
local bullets = require "bullets"
local cast = require "orbits.enemies"

local station = 760

local function outward(part) return angle_to(part.parent.x, part.parent.y, part.x, part.y) end

local wheel = enemy { name = "orrery_wheel", ghost = true, behind = true }

local gear = enemy { name = "orrery_gear", ghost = true, run = function(e)
  e:orbit { period = -360 }
end }

local blade = enemy { name = "orrery_blade", ghost = true, behind = true, run = function(e)
  e:orbit { period = 900 }
  while true do
    e.angle = outward(e)
    wait(1)
  end
end }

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
      e:fire(bullets.orb, { angle = outward(each) + count * 3 + sway, fan = 2, arc = 45,
        distance = 80 })
    end
  end)
  e:every(by_difficulty(150, 110, 90), function() darts(e) end)
end

------------------------------------------------------------------------------------------------
-- Retrograde: rings that stop, loop back and go on, as Mars seems to. Comets come from behind.

local function wanderer(look, way)
  return bullet { look = look, speed = 2.3 * bullets.pace, soft = true, margin = 70, steps = {
    { at = 80, ticks = 120, turn = 3 * way },
  } }
end

local wanderers = { wanderer("orb_rose", 1), wanderer("orb_violet", -1) }

local function retrograde(e)
  e:orbit { x = e.x - 50, y = e.y, period = -560 }
  e:every(by_difficulty(64, 46, 38), function(count)
    e:fire(wanderers[count % 2 + 1], { ring = by_difficulty(18, 26, 32), angle = random(0, 360),
      distance = 70 })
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
    wait(by_difficulty(300, 220, 170))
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
  task(keep_in_orbit, e, planet, 8, { radius = 330, period = 1100 })
  e:every(by_difficulty(90, 66, 54), function(count)
    local spokes = by_difficulty(8, 10, 12)
    e:fire(bullets.violet, { ring = spokes, fan = 3, arc = 9, angle = count * 180 / spokes,
      distance = 70, speed = 1.5 * bullets.pace })
  end)
  e:every(by_difficulty(160, 115, 90), function()
    e:fire(bullets.shard, { ring = by_difficulty(3, 9, 15) })
  end)
end

------------------------------------------------------------------------------------------------
-- Syzygy: three worlds, each a whole number of times faster than the outermost. Whenever they
-- fall into line, the sun flares along it.

local great_year = 420

local world = enemy { name = "orrery_world", radius = 17, relay = true, tether = true,
  behind = true,
  run = function(e, how)
    wait(e:move_to { x = -how.radius, ticks = 50 })
    e:orbit { period = great_year / how.laps }
    e:every(by_difficulty(20, 14, 11), function()
      e:fire(how.ink, { angle = outward(e), ring = 2 })
    end)
  end }

local function flare(e)
  shake(4)
  for rank = 1, by_difficulty(2, 3, 4) do
    e:fire(bullets.shard, { angle = 180, fan = 7 + rank % 2, arc = 96 + 16 * (rank % 2),
      distance = 60 })
    wait(20)
  end
end

local function syzygy(e)
  e:attach(world, 0, 0, { radius = 190, laps = 1, ink = bullets.orb })
  e:attach(world, 0, 0, { radius = 150, laps = -2, ink = bullets.violet })
  e:attach(world, 0, 0, { radius = 110, laps = 3, ink = bullets.rose })
  wait(50)
  e:every(great_year / 2, function() task(flare, e) end)
  e:every(by_difficulty(105, 70, 60), function(count)
    e:fire(bullets.globe, { ring = by_difficulty(10, 14, 18), angle = count * 13, distance = 60 })
  end)
  e:every(by_difficulty(190, 130, 100), function() e:fire(bullets.dart) end)
end

local function go_to(x)
  return function(e) wait(e:move_to { x = x, y = field.y, ticks = 60 }) end
end

return boss { name = "Orrery", look = "orrery", radius = 76, points = 30000,
  enter = function(e)
    e.data.blades = {}
    for i = 1, 4 do e.data.blades[i] = e:attach(blade, 104 * cos(i * 90), 104 * sin(i * 90)) end
    e:attach(wheel, 0, 0)
    for i = 1, 3 do e:attach(gear, 41 * cos(i * 120), 41 * sin(i * 120)) end
    wait(e:move_to { x = station, ticks = 130, ease = "out" })
  end,
  phases = {
    { name = "Prime Mover", hp = 520, ticks = 32 * 60, bonus = 20000, run = prime_mover },
    { name = "Retrograde", hp = 600, ticks = 32 * 60, bonus = 25000, run = retrograde,
      enter = go_to(station + 40) },
    { name = "Capture", hp = 480, ticks = 35 * 60, bonus = 30000, run = capture,
      enter = go_to(600) },
    { name = "Syzygy", hp = 900, ticks = 38 * 60, bonus = 40000, run = syzygy,
      enter = go_to(station) },
  },
}
