-- The true last boss: the hand that made the instruments, and wrote the notes in the margin.
local hand = require "draughtsman.hand"
local phases = require "draughtsman.phases"
local sketch = require "draughtsman.sketch"

local post = 800

-- The hand reaches in from beyond the chart, and opens to fit its own sketch.
local function enter(e)
  hand.assemble(e)
  sketch.show(post, field.y, 300)
  wait(130)
  wait(e:move_to { x = post, ticks = 110, ease = "out" })
  e.data.pose = hand.poses.open
  sound("strike")
  shake(8)
  wait(40)
end

local function return_to_post(e)
  e.data.pose = hand.poses.open
  wait(e:move_to { x = post, y = field.y, ticks = 45 })
end

local function enter_last_phase(e)
  return_to_post(e)
  e:every(1, function()
    if e.hp <= 0 and not e.phase then e.data.pose = hand.poses.limp end
  end)
end

local function fall_apart(e)
  music()
  flash()
  sketch.scatter(e.x, e.y)
  sketch.show(e.x, e.y, 240)
end

return boss { name = tr "Draughtsman", look = "draughtsman_palm", radius = 66, points = 200000,
  enter = enter, on_death = fall_apart,
  phases = {
    { name = tr "Five-Finger Exercise", hp = 650, ticks = 35 * 60, bonus = 50000,
      run = phases.five_finger_exercise },
    { name = tr "On the Leash", hp = 650, ticks = 35 * 60, bonus = 60000,
      run = phases.on_the_leash, enter = return_to_post },
    { name = tr "Cross-Hatching", hp = 650, ticks = 35 * 60, bonus = 70000,
      run = phases.cross_hatching, enter = return_to_post },
    { name = tr "Tractrix", hp = 1000, ticks = 50 * 60, bonus = 120000, again = true,
      run = phases.tractrix, enter = enter_last_phase },
  },
}
