-- The last boss. Two pendulums push one pen, and each phase tunes them to a new interval.
local bullets = require("bullets").harmonics
local cast = require "harmonics.enemies"
local figures = require "harmonics.figures"
local seraph = require "harmonics.seraph"

local post = 760
local tune = seraph.tune

-- The pendulums take turns to fire at the ship.
local function strike(e, interval, kind, how)
  e:every(interval, function(count) e.data.bobs[count % 2 + 1]:fire(kind, how) end)
end

-- 1:1 draws an ellipse, which opens and closes as the pendulums drift in and out of step.
local function unison(e)
  tune(e, 2, 2)
  strike(e, by_difficulty(90, 55, 42), bullets.dart, { fan = by_difficulty(1, 3, 5), arc = 36 })
  cast.twice(220, cast.chord, 4)
  e:every(by_difficulty(50, 38, 30), function(count)
    local ellipse = figures.lissajous(1, 1, 90 + 24 * sin(count * 20))
    figures.bloom(e, count % 2 == 0 and bullets.orb or bullets.violet, ellipse,
      { count = by_difficulty(32, 52, 64), size = 80, speed = 1.9, tilt = count * 6 })
  end)
end

local pen = enemy { name = "harmonograph_pen", radius = 15, relay = true, tether = true,
  run = function(e, way)
    wait(e:move_to { x = -110, ticks = 40 })
    e:lissajous { x = -400, amplitude_x = 290, period_x = 620, phase_x = 90,
      amplitude_y = 180 * way, period_y = 307 }
    figures.draw(e, by_difficulty(8, 5, 4))
  end }

-- 2:1 draws a figure of eight over the whole field. Follow the pen, and wipe it up while it is wet.
local function octave(e)
  tune(e, 4, 2)
  e:attach(pen, 0, 0, choose { 1, -1 })
  strike(e, by_difficulty(120, 80, 55), bullets.needle)
  cast.twice(300, cast.phrase, 5, 1, 2)
  e:every(by_difficulty(80, 56, 44), function(count)
    e:fire(bullets.orb, { ring = 16, fan = by_difficulty(2, 3, 4), arc = 7, angle = count * 8,
      speed = 1.5 * bullets.pace, distance = 60 })
  end)
end

-- 3:2 ties a knot, and the machine throws it whole.
local function perfect_fifth(e)
  tune(e, 3, 2)
  e:wave { amplitude = 40, period = 480 }
  strike(e, by_difficulty(130, 85, 65), bullets.seeker, { fan = 2, arc = 80 })
  cast.twice(240, cast.chord, 5)
  for count = 1, math.maxinteger do
    local knot = figures.lissajous(3, 2, 0)
    figures.bloom(e, count % 2 == 0 and bullets.violet or bullets.orb, knot,
      { count = by_difficulty(110, 200, 250), size = 80, speed = 1.9, hollow = 0.45,
        tilt = random(-20, 20) })
    wait(by_difficulty(160, 125, 105))
  end
end

-- A wheel on a wheel, which sprays along its own path.
local outer_wheel = enemy { name = "outer_wheel", look = "rider", ghost = true, tether = true,
  run = function(e, way, ink)
    e:orbit { radius = 46, period = -130 * way }
    e:every(by_difficulty(7, 4, 3), function(count)
      local hard = count % by_difficulty(14, 12, 8) == 0
      e:fire(hard and bullets.shard or ink, { angle = e.angle, ring = 3,
        speed = 2 * bullets.pace })
    end)
  end }

local inner_wheel = enemy { name = "inner_wheel", look = "deferent", radius = 24, relay = true,
  tether = true,
  run = function(e, way, ink)
    wait(e:move_to { x = -140 * way, ticks = 40 })
    e:orbit { period = 410 }
    e:attach(outer_wheel, 0, 0, way, ink)
  end }

-- The interval that will not close: two epicycles fight, and the strings howl.
local function wolf(e)
  tune(e, 7, 5)
  e:attach(inner_wheel, 0, 0, 1, bullets.orb)
  e:attach(inner_wheel, 0, 0, -1, bullets.violet)
  cast.twice(260, cast.phrase, 5, 3, 2)
  e:every(by_difficulty(220, 160, 130), function()
    for course = -1, 1 do
      local angle = e:aim() + course * by_difficulty(40, 26, 18)
      e:laser { angle = angle, dx = 80 * cos(angle), dy = 80 * sin(angle), ticks = 35,
        warning = course == 0 and 55 or 85 }
    end
  end)
end

-- Every voice at once, but slowly: flowers within flowers, with lanes between the petals.
local function full_chord(e)
  tune(e, 6, 4)
  local inks = { bullets.orb, bullets.violet, bullets.rose }
  local petals, way = 10, choose { 1, -1 }
  local flower = figures.ripple(petals, 0.07)
  strike(e, by_difficulty(110, 70, 55), bullets.dart, { fan = by_difficulty(1, 1, 5), arc = 48 })
  cast.twice(240, cast.chord, 5)
  e:every(by_difficulty(56, 42, 27), function(count)
    local tilt = way * 34 * sin(count * 9)
    figures.bloom(e, inks[count % #inks + 1], flower, { count = petals * by_difficulty(8, 12, 18),
      size = 90, speed = 1.3, hollow = 0.89, tilt = tilt })
    -- Thorns come down the lanes, so that no lane is a home.
    if count % by_difficulty(6, 3, 2) == 0 then
      e:fire(bullets.shard, { ring = petals, angle = tilt + 180 / petals, distance = 90,
        speed = 1.2 * bullets.pace })
    end
  end)
end

local function move_to(x)
  return function(e) wait(e:move_to { x = x, y = field.y, ticks = 50 }) end
end

return boss { name = tr "Harmonograph", look = "harmonograph_lyre", radius = 72, points = 100000,
  enter = function(e) seraph.descend(e, post) end,
  on_death = seraph.die_away,
  phases = {
    { name = tr "Unison", hp = 620, ticks = 30 * 60, bonus = 30000, run = unison },
    { name = tr "Octave", hp = 600, ticks = 30 * 60, bonus = 35000, run = octave },
    { name = tr "Perfect Fifth", hp = 600, ticks = 30 * 60, bonus = 40000, run = perfect_fifth },
    { name = tr "Wolf", hp = 640, ticks = 30 * 60, bonus = 45000, run = wolf,
      enter = move_to(post) },
    { name = tr "Full Chord", hp = 1000, ticks = 45 * 60, bonus = 80000, run = full_chord,
      again = true, enter = move_to(700) },
  },
}
