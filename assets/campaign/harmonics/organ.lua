-- Inside the great organ. Its pipes are the floor and the roof, and on each bar of the music they
-- slide to the shape of a new chord's sound wave: the sum of one sine for each note.
local bullets = require("bullets").harmonics
local cast = require "harmonics.enemies"
local cathedral = require "harmonics.cathedral"

local bar_ticks = 400 / 3 -- the stage's music has 27 bars a minute
local pipe_width, pipe_length = 60, 320
local half_gap, swing = by_difficulty(160, 145, 135), 95
local middle = (field.top + cathedral.ground) / 2
local fundamental = 1500 -- the wavelength, in pixels, of which each note is a harmonic
local top_speed = 2.6

-- Each is the ratios of its notes: an octave, a fifth, a fourth, a twelfth, and three at once.
local chords = { { 1, 2 }, { 2, 3 }, { 3, 4 }, { 1, 3 }, { 2, 3, 4 } }

-- `side` is 1 for the floor, and -1 for the roof. Both start out of sight.
local floor_pipe = { look = "floor_pipe", width = pipe_width, height = pipe_length, side = 1,
  top = field.bottom }
local roof_pipe = { look = "roof_pipe", width = pipe_width, height = pipe_length, side = -1,
  top = field.top - pipe_length }

local function bar() return math.floor(now() / bar_ticks) end

-- The sound wave now, as a function that takes a place on the screen and gives -1 to 1. A floor
-- pipe and the roof pipe above it ask about the same place, so it remembers its answers.
local function sound_wave()
  local chord, travelled, known = chords[bar() % #chords + 1], camera(), {}
  return function(x)
    if not known[x] then
      local sum = 0
      for i = 1, #chord do sum = sum + sin(360 * chord[i] * (x + travelled) / fundamental) end
      known[x] = clamp(1.3 * sum / #chord, -1, 1)
    end
    return known[x]
  end
end

-- Pipes draw back as they near the left edge, so that they never pin the ship against it. With no
-- `wave_at`, they all draw back.
local function slide(pipe, wave_at)
  local side, block = pipe.piece.side, pipe.block
  local mouth = field.y + side * (field.height / 2 + 10)
  if wave_at then
    local x = block.x
    local sounding = middle + swing * wave_at(x) + side * half_gap
    mouth = lerp(mouth, sounding, clamp((x - 60) / 140, 0, 1))
  end
  local offset = mouth + side * pipe_length / 2 - block.y
  block:move { vy = clamp(offset / 10, -top_speed, top_speed) }
end

local function each_in_row(row, action, wave_at)
  for _, pipe in ipairs(row.laid) do
    if pipe.piece.side then action(pipe, wave_at) end
  end
end

local function each_pipe(action, wave_at)
  each_in_row(cathedral.below, action, wave_at)
  each_in_row(cathedral.above, action, wave_at)
end

-- A puff of notes from the mouth of a pipe. The flare is its warning.
local breath = enemy { name = "breath", ghost = true, run = function(e, side)
  e:anchor()
  explosion(e.x, e.y, 12)
  wait(20)
  for _ = 1, by_difficulty(2, 3, 3) do
    e:fire(side > 0 and bullets.orb or bullets.violet,
      { angle = 180 + side * 28, fan = 3, arc = 44, speed = 2.4 * bullets.pace })
    wait(12)
  end
  if side > 0 and difficulty ~= "easy" then e:fire(bullets.shard) end
  e:remove()
end }

-- Every other pipe ahead of the ship speaks, if it stands out from its rank.
local function speak(pipe, wave_at)
  local side, x = pipe.piece.side, pipe.block.x
  local number = (x + camera()) // pipe_width
  local front = nearest_ship(field.right, field.y).x
  if x > math.max(front + 220, 480) and number % 2 == bar() % 2 and side * wave_at(x) < 0 then
    breath(x, pipe.block.y - side * (pipe_length / 2 + 14), side)
  end
end

local function wait_for_next_bar()
  local this = bar()
  wait_until(function() return bar() > this end)
end

-- The pipes outlast the section, and sink out of sight as the next one starts.
local playing = false
every(3, function() each_pipe(slide, playing and sound_wave()) end)

return function()
  backdrop("soot")
  cathedral.travel(3, { floor_pipe }, { roof_pipe })
  cathedral.end_floor()
  playing = true
  cast.fork(field.right + 40, middle, 3)
  cast.phrase(6, 1, 1)
  wait(100)
  for count = 1, 7 do
    wait_for_next_bar()
    if count == 2 then scroll { vx = 1.6, ticks = 90 } end
    shake(3)
    if count % 2 == 1 then
      for place = 1, 4 do cast.resonator(field.right + 50 * place, middle) end
    else
      cast.fork(field.right + 40, middle, 3)
    end
    wait(60)
    each_pipe(speak, sound_wave())
  end
  wait(60)
  playing = false
end
