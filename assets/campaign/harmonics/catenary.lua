-- The mid-boss: a rival with a chain of its own, and the same rhythm. It is named for the curve of
-- a hanging chain, which is the one that a tractrix unwinds from.
local bullets = require("bullets").harmonics
local cast = require "harmonics.enemies"
local figures = require "harmonics.figures"
local wreckage = require "wreckage"

-- Each is a part of the one before, and follows it on the leash that the player's options have.
local option = enemy { name = "catenary_option", radius = 11, relay = true, tether = true,
  run = function(e) e:follow { leader = e.parent, leash = 60, pull = 0.2 } end }

local function each_option(e, action)
  for place, each in ipairs(e.data.chain) do action(each, place) end
end

-- One wide loop, which drags the whole chain.
local function sweep(e, left)
  local top, bottom = 130, 460
  if random() < 0.5 then top, bottom = bottom, top end
  wait(e:spline { ticks = 250, ease = "in_out", points = {
    { 800, top }, { left + 60, top }, { left, field.y }, { left + 100, bottom }, { 840, bottom },
    { 820, random(200, 380) },
  } })
end

local function volley(e, rounds)
  sound("planted")
  for _ = 1, rounds do
    wait(26)
    e:fire(bullets.violet, { angle = 180, fan = by_difficulty(7, 11, 13), arc = 100 })
    each_option(e, function(each, place)
      each:fire(bullets.seeker, { angle = 90 + 36 * place })
    end)
  end
  wait(40)
end

-- It sweeps while you should plant, and plants while you should sweep.
local function call_and_answer(e)
  cast.twice(300, cast.chord, 4)
  while true do
    local guns = e:every(by_difficulty(20, 14, 10), function()
      e:fire(bullets.dart, { angle = 180 })
      each_option(e, function(each) each:fire(bullets.orb, { angle = 180 }) end)
    end)
    sweep(e, 560)
    guns:stop()
    volley(e, by_difficulty(1, 2, 3))
  end
end

-- Its last option draws a true tractrix in ink; then every option burns a line through the ship.
local function counterpoint(e)
  cast.twice(300, cast.chord, 4)
  e:every(by_difficulty(70, 46, 36), function()
    e:fire(bullets.rose, { ring = by_difficulty(14, 24, 30) })
  end)
  while true do
    local drawing = figures.draw(e.data.chain[#e.data.chain], by_difficulty(7, 4, 3))
    sweep(e, 470)
    drawing:stop()
    each_option(e, function(each)
      each:laser { warning = 50, ticks = 24, width = 10 }
      wait(by_difficulty(30, 20, 16))
    end)
    wait(60)
  end
end

return boss { name = tr "Catenary", look = "catenary", radius = 26, points = 12000, drop = "life",
  enter = function(e)
    e.data.chain = {}
    for place = 1, 4 do
      e.data.chain[place] = (e.data.chain[place - 1] or e):attach(option, 40, 0)
    end
    wait(e:spline { points = { { 720, 180 }, { 640, 330 }, { 800, 360 } }, ticks = 100,
      ease = "out" })
  end,
  on_death = function(e)
    each_option(e, function(each, place)
      wreckage.shed(each, { delay = 10 * place, blast = 18, vx = random(-2, 2), vy = -3 })
    end)
  end,
  phases = {
    { name = tr "Call and Answer", hp = 520, ticks = 24 * 60, bonus = 20000,
      run = call_and_answer },
    { name = tr "Counterpoint", hp = 480, ticks = 24 * 60, bonus = 20000, run = counterpoint,
      enter = function(e) e:stop() end },
  },
}
