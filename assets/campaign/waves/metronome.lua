-- The mid-boss. Its bullets keep time: they all step forward on each beat and rest between beats,
-- and the tempo quickens as the fight goes on.
local bullets = require("bullets").waves
local wreckage = require "wreckage"

local slowest, fastest = 52, 36 -- ticks to a beat
local quickening_ticks = 14 * 60
local even_step_ticks = 120
local swing = 50 -- degrees each way
local arm_length = 90

-- Counts beats, and the fraction of one, in `e.data.beats`. The arm turns on each whole number.
local function count_beats(e)
  e.data.beats = e.data.beats + 1 / lerp(slowest, fastest, math.min(e.age / quickening_ticks, 1))
end

local function lean(beats) return cos(180 * beats) end

local function swing_arm(e)
  while true do
    e.angle = -90 + swing * lean(e.parent.data.beats)
    wait(1)
  end
end

local arm = enemy { name = "metronome_wand", ghost = true, run = swing_arm }
local small_arm = enemy { name = "small_arm", look = "metronome_wand", scale = 0.36, ghost = true,
  run = swing_arm }

-- Starts out of step and is drawn into time, as metronomes are when they share a table.
local pupil = enemy { name = "pupil", look = "metronome_case", scale = 0.36, hp = 24, width = 36,
  height = 56, points = 500,
  run = function(e, master, lag)
    e.angle = 0
    e:every(1, function()
      lag = lag * 0.994
      e.data.beats = master.data.beats - lag
    end)
    e.data.beats = master.data.beats - lag
    e:attach(small_arm, 0, 0)
    wait(e:move_to { x = 740, ticks = 60, ease = "out" })
    while true do
      local bar = e.data.beats // 2
      wait_until(function() return e.data.beats // 2 > bar end)
      e:fire(bullets.bead, { fan = by_difficulty(1, 2, 4), angle = 180, arc = 30 })
    end
  end }

-- Marches a rank of bullets: fast just after each beat, and almost still just before the next.
-- The step evens out as the rank nears the ship's side, so that it does not lunge at close range.
local function march(e, rank)
  local start = now()
  while rank.alive do
    local stride = clamp((even_step_ticks - (now() - start)) / 30, 0, 1)
    rank:set { speed = 2.1 * bullets.pace * (1 + stride * sin(360 * e.data.beats)) }
    wait(2)
  end
end

local function strike(e, beat)
  local side = lean(beat)
  local dx, dy = arm_length * sin(swing * side), -arm_length * cos(swing)
  sound("menu_move")
  e:task(march, e, e:fire(side > 0 and bullets.violet or bullets.orb, { dx = dx, dy = dy,
    angle = 172 + 12 * side + random(-4, 4), fan = by_difficulty(5, 9, 13), arc = 86 }))
  if beat % 4 == 0 then
    e:fire(bullets.dart, { fan = by_difficulty(1, 3, 5), arc = by_difficulty(0, 24, 44) })
  end
end

local function keep_time(e)
  e:wave { amplitude = 70, period = 420 }
  pupil(field.right + 30, field.top + 70, e, 0.9)
  pupil(field.right + 30, field.bottom - 70, e, -1.4)
  while true do
    local beat = math.floor(e.data.beats) + 1
    wait_until(function() return e.data.beats >= beat end)
    strike(e, beat)
  end
end

-- It walks in, rocking from foot to foot.
local function enter(e)
  e.data.beats = 0
  e:attach(arm, 0, 0)
  e:every(1, function()
    count_beats(e)
    e.angle = -5 * lean(e.data.beats)
  end)
  e:jump_to(field.right + 80, e.y)
  for _, x in ipairs { 960, 900, 840 } do
    wait(e:spline { points = { { (e.x + x) / 2, e.y - 36 }, { x, e.y } }, ticks = 26 })
    sound("menu_move")
    shake(3)
    wait(8)
  end
end

-- The arm flies off, and the case topples into the sea.
local function topple(e)
  wreckage.throw("metronome_case", e.x, e.y, { vx = 0.4, vy = -1, spin = 1.2, gravity = 0.1 })
  wreckage.throw("metronome_wand", e.x, e.y, { vx = -2, vy = -6, spin = -14 })
end

return boss { name = tr "Metronome", look = "metronome_case", width = 104, height = 164,
  points = 4000,
  drop = "bomb", enter = enter, on_death = topple,
  phases = { { name = tr "Accelerando", hp = 300, ticks = 24 * 60, bonus = 10000,
    run = keep_time } },
}
