-- The boss: a clockwork whale that makes the tides by adding sine waves together.
local bullets = require("bullets").waves
local whale = require "waves.whale"

local mouth = { dx = -70, dy = 46 }
local funnel = { dx = -78, dy = -96 }

-- Thrown up and forwards from the funnel, to come down over the field.
local spout = bullet { look = bullets.looks.rose, soft = true, margin = 200, steps = {
  { ticks = 170, ay = 0.022 * bullets.pace ^ 2 },
} }

-- Slides up and down in front of the engine, and draws its own motion in bullets.
local pen = enemy { name = "tide_pen", width = 80, height = 22, relay = true, tether = true,
  behind = true,
  run = function(e, how)
    wait(e:move_to { x = -100, ticks = 30 })
    e:wave { amplitude = how.amplitude, period = how.period }
    e:every(by_difficulty(10, 7, 6), function(count)
      -- The gaps in the line are the ways through it.
      if count % 12 < by_difficulty(7, 8, 9) then
        e:fire(how.ink, { angle = 180, speed = 2.6 * bullets.pace, dx = -46 })
      end
    end)
  end }

-- Wheels round the engine, throwing beads off its rim.
local pulley = enemy { name = "tide_pulley", hp = 34, radius = 21, points = 600, tether = true,
  behind = true,
  run = function(e, phase)
    wait(e:move_to { x = 150 * cos(phase), y = 150 * sin(phase), ticks = 40 })
    e:orbit { period = -420 }
    e:every(by_difficulty(64, 44, 28), function()
      local outward = angle_to(e.parent.x, e.parent.y, e.x, e.y)
      e:fire(bullets.bead, { angle = outward, fan = 3, arc = 26 })
    end)
  end }

-- Two pens, half a turn apart, draw a braid. Sweep across it; harpoons move a sitter on.
local function neap_tide(e)
  e:attach(pen, 0, 0, { amplitude = 215, period = 260, ink = bullets.orb })
  e:attach(pen, 0, 0, { amplitude = -215, period = 260, ink = bullets.violet })
  e:every(by_difficulty(150, 110, 85), function()
    whale.gape(e, 20, 45)
    wait(15)
    for _ = 1, 3 do
      e:fire(bullets.needle, { fan = by_difficulty(1, 1, 3), arc = 40, dx = mouth.dx,
        dy = mouth.dy })
      wait(7)
    end
  end)
end

local function blow(e)
  for _ = 1, by_difficulty(4, 7, 9) do
    e:fire(spout, { angle = random(-160, -135), speed = random(1.8, 3.2) * bullets.pace,
      fan = 2, arc = 18, dx = funnel.dx, dy = funnel.dy })
    wait(6)
  end
end

-- The whale spouts, and swordfish leave its mouth. The pulleys shield it: let a volley take them.
local function slack_water(e)
  e:wave { amplitude = 50, period = 420 }
  e:every(by_difficulty(130, 95, 75), function()
    e:task(blow, e)
    whale.gape(e, 20, 40)
    wait(20)
    e:fire(bullets.seeker, { angle = 180, fan = by_difficulty(1, 2, 4), arc = 130, dx = mouth.dx,
      dy = mouth.dy })
  end)
  for _ = 1, 2 do
    local pulleys = {}
    for i = 1, 6 do pulleys[i] = e:attach(pulley, 0, 0, i * 60) end
    for _, each in ipairs(pulleys) do wait_for(each) end
    wait(90)
  end
end

-- Breakers roll across the whole screen, each crest bent into a sine wave.
local function breaker(e, phase)
  whale.gape(e, 32, 18)
  local count = by_difficulty(9, 12, 19)
  for i = 1, count do
    local across = (i - 0.5) / count
    local hard = difficulty ~= "easy" and i % by_difficulty(0, 6, 4) == 0
    e:fire(hard and bullets.shard or bullets.orb, {
      angle = lerp(122, 242, across) + phase % 7,
      speed = (2.1 + 0.35 * sin(720 * across + phase)) * bullets.pace,
      dx = mouth.dx, dy = mouth.dy,
    })
  end
end

local function spring_tide(e)
  e:lissajous { amplitude_x = 40, amplitude_y = 120, period_x = 270, period_y = 540 }
  e:attach(pen, 0, 0, { amplitude = 110, period = 150, ink = bullets.violet })
  e:every(by_difficulty(80, 60, 36), function(count) breaker(e, count * 67) end)
  e:every(by_difficulty(200, 150, 120), function()
    e:fire(bullets.dart, { fan = by_difficulty(1, 3, 5), arc = by_difficulty(0, 20, 40) })
  end)
end

local function return_to_station(e)
  local away = distance(e.x, e.y, whale.station, field.y)
  if away > 1 then wait(e:move_to { x = whale.station, y = field.y, ticks = 40 }) end
end

return boss { name = tr "Tide Engine", look = "tide_hull", width = 220, height = 124,
  points = 20000,
  enter = whale.enter, on_death = whale.sink,
  phases = {
    { name = tr "Neap Tide", hp = 480, ticks = 35 * 60, bonus = 15000, run = neap_tide },
    { name = tr "Slack Water", hp = 420, ticks = 35 * 60, bonus = 20000, run = slack_water,
      enter = return_to_station },
    { name = tr "Spring Tide", hp = 680, ticks = 40 * 60, bonus = 30000, run = spring_tide,
      again = true, enter = return_to_station },
  },
}
