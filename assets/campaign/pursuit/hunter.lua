-- The boss: a pocket watch that has grown jaws. The first tractrix was drawn by dragging a watch
-- across a table by its chain. This one has come to do the dragging.
local beast = require "pursuit.beast"
local bullets = require("bullets").pursuit
local cast = require "pursuit.enemies"
local curve_of_pursuit = require "pursuit.curve_of_pursuit"
local desert = require "pursuit.desert"
local hunt = require "pursuit.hunt"
local wreckage = require "wreckage"

local post, rim = 770, beast.radius + 10

local function watch_the_ship(e)
  e:every(1, function() beast.turn(e, e:aim()) end)
end

-- Except on Hard, the hounds are kept for the last phase.
local function bark(e)
  beast.snap(e, 20)
  e:fire(by_difficulty(bullets.shard, bullets.seeker, hunt.hound),
    { angle = 180, fan = 2, arc = 130, distance = rim })
end

-- Twelve beams mark the hours, and the dial steps round. Between beams there is room to sweep.
local function on_the_hour(e)
  local hours = by_difficulty(8, 12, 16)
  watch_the_ship(e)
  e:every(by_difficulty(16, 10, 7), function(count)
    e:fire(bullets.orb, { ring = 12, angle = count * 4.6, distance = rim })
  end)
  e:every(300, function() bark(e) end)
  while true do
    for hour = 1, hours do
      local angle = e:aim() + 360 * hour / hours
      e:laser { angle = angle, dx = rim * cos(angle), dy = rim * sin(angle), ticks = 32,
        warning = by_difficulty(75, 68, 55) }
    end
    wait(by_difficulty(190, 165, 115))
  end
end

-- Everything homes. Run, and the filings string out along the chain.
local function hue_and_cry(e)
  watch_the_ship(e)
  e:wave { amplitude = 120, period = 400 }
  while true do
    for pulse = 1, 6 do
      e:fire(hunt.filing, { ring = by_difficulty(12, 17, 26), angle = pulse * 3, distance = rim })
      wait(12)
    end
    wait(40)
    bark(e)
    if difficulty == "hard" then e:fire(bullets.seeker, { fan = 2, arc = 60, distance = rim }) end
    wait(70)
  end
end

-- It coils like a spring, and shoots through the whirls that wind up in front of it.
local function mainspring(e)
  e.angle = nil
  e:orbit { x = post + 70, y = field.y, period = 320 }
  e:every(by_difficulty(180, 160, 90), function()
    for speed = 2.4, 3.7, 0.6 do
      e:fire(bullets.dart, { fan = by_difficulty(1, 3, 5), arc = by_difficulty(0, 44, 76),
        speed = speed * bullets.pace, distance = rim })
    end
  end)
  e:every(by_difficulty(7, 4, 3), function()
    e:fire(bullets.orb, { angle = -2 * e.age, ring = 3, distance = rim })
  end)
  while true do
    cast.whirl(random(480, 540), 276, 200, by_difficulty(3, 4, 5), e)
    wait(380)
  end
end

-- A beam runs out along each jaw. They close on the ship like shears, and stop just short.
local function close_jaws(e)
  local open, shut, warning, ticks = 48, by_difficulty(16, 13, 10), 45, 130
  beast.face(e, nil, 20)
  local aim, beams = e:aim(), {}
  for side = -1, 1, 2 do
    beams[side] = e:laser { angle = aim + side * open, turn = -side * (open - shut) / ticks,
      warning = warning, ticks = ticks, width = 18 }
  end
  for _ = 1, warning + ticks do
    e.data.gape = (beams[1].angle - aim) % 360 - shut
    beast.face(e, aim, 1)
  end
end

local function midnight(e)
  e:every(by_difficulty(46, 34, 26), function(stroke)
    local chime = stroke % 2 == 0 and bullets.violet or bullets.orb
    e:fire(chime, { ring = 12, fan = by_difficulty(3, 5, 6), arc = 8, angle = stroke * 11,
      speed = 1.7 * bullets.pace, distance = rim })
    if stroke % by_difficulty(4, 3, 2) == 0 then
      e:fire(bullets.needle, { fan = by_difficulty(1, 1, 3), arc = 24, distance = rim })
    end
  end)
  while true do
    close_jaws(e)
    bark(e)
    wait(50)
  end
end

local function return_to_post(e)
  e:move_to { x = post, y = field.y, ticks = 40 }
  beast.face(e, 180, 40)
end

-- It tunnels under the ship, throwing up the ground, then bursts out and loops through the sky.
local function breach(e)
  local hole = 660
  beast.assemble(e, 0)
  alert(hole, field.bottom, 130)
  wait(20)
  e:move_to { x = hole - 60, ticks = 100, ease = "linear" }
  for _ = 1, 12 do
    explosion(e.x, desert.ground, 22)
    wreckage.throw("rubble", e.x, desert.ground, { vx = random(-3, 0), vy = -4, spin = 6 })
    shake(3)
    wait(8)
  end
  e.angle, e.data.gape = nil, 40
  e:after(18, function()
    shake(14)
    sound("bomb")
    for _ = 1, 16 do
      wreckage.throw("rubble", hole, desert.ground,
        { scale = random(1, 2.4), vx = random(-4, 4), vy = random(-11, -5), spin = random(-9, 9) })
    end
  end)
  wait(e:spline { ticks = 140, points = { { hole, 450 }, { hole - 20, 220 }, { 750, 100 },
    { 900, 160 }, { 890, 275 }, { post, field.y } } })
  e.data.gape = 10
end

return boss { name = tr "Hunter", look = "hunter_skull", radius = beast.radius, points = 50000,
  enter = breach,
  on_death = function(e) beast.fall_apart(e, desert.ground) end,
  phases = {
    { name = tr "On the Hour", hp = 620, ticks = 30 * 60, bonus = 25000, run = on_the_hour },
    { name = tr "Hue and Cry", hp = 660, ticks = 30 * 60, bonus = 25000, run = hue_and_cry },
    { name = tr "Mainspring", hp = 500, ticks = 30 * 60, bonus = 30000, run = mainspring,
      enter = return_to_post },
    { name = tr "Midnight", hp = 700, ticks = 30 * 60, bonus = 35000, run = midnight,
      enter = return_to_post },
    { name = tr "Curve of Pursuit", hp = 520, ticks = 40 * 60, bonus = 45000,
      run = curve_of_pursuit,
      again = true },
  },
}
