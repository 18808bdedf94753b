local near = require "lib.near"

local marker = enemy { name = "marker", hp = 8, points = 150, drop = "score",
  run = function(e, motion, how) e[motion](e, how) end }
local pivot = enemy { name = "pivot", ghost = true }
local plate = enemy { name = "plate", look = "cog", scale = 0.5, width = 20, height = 40,
  relay = true, behind = true, tether = true }

section("numbers", function()
  near(sin(30), 0.5)
  near(cos(60), 0.5)
  near(angle_to(0, 0, 0, 5), 90)
  near(distance(0, 0, 3, 4), 5)
  near(lerp(10, 20, 0.25), 12.5)
  assert(clamp(7, 1, 3) == 3 and choose { "only" } == "only" and random() < 1)
  assert(difficulty == by_difficulty("easy", "normal", "hard"))
  assert(field.left == 0 and field.right == 960 and field.bottom == 540 and field.x == 480)
  assert(ship.options == 6 and ship.alive and ship.multiplier == 1)
  near(select(2, ship:option(1)), ship.y)
  local keys = {}
  for key in pairs { b = 1, a = 1, 1 } do keys[#keys + 1] = key end
  assert(table.concat(keys) == "1ab")
end)

section("tasks", function()
  local start, count = now(), 0
  local counting = every(10, function(n) count = n end)
  after(35, function() counting:stop() end)
  assert(wait_until(function() return not counting.alive end, 100) and count == 3)
  wait_for(task(wait, 5))
  assert(not wait_until(function() return false end, 4) and now() > start + 40)
end)

section("motions", function()
  caption("Hold {fire}", 60)
  marker(900, 100, "move", { speed = 2, angle = 170 })
  marker(900, 200, "wave", { amplitude = 40, period = 90, speed = -2, phase = 45 })
  marker(800, 300, "orbit", { period = -120, radius = 30, vx = -2, growth = 0.1 })
  marker(700, 400, "lissajous",
    { amplitude_x = 50, amplitude_y = 90, period_x = 70, period_y = 110 })
  marker(900, 500, "spline", { ticks = 200, points = { { 600, 100 }, { 500, 450 } } })
  local hunter = marker:spawn(900, 300, "chase", { speed = 1.5, turn = 1, ticks = 100 })
  marker(940, 300, "follow", { leader = hunter, leash = 50, pull = 0.3 })
  local hub = pivot(600, 80)
  hunter:attach(plate, 0, 30)
  wait(hub:move_to { x = 500, y = 120, ticks = 30, ease = "out" })
  near(hub.x, 500)
  hub:jump_to(random(400, 500), 100)
  hub:stop()
  hub:remove()
  assert(not hub.alive and hub.name == "pivot")
  wait_clear(300)
  for _, left in ipairs(enemies()) do left:destroy() end
end)

section("terrain", function()
  local wall = block { x = 1000, y = 100, width = 60, height = 160, vx = -4 }
  for i, kind in ipairs { "score", "charge", "bomb", "life" } do pickup(kind, 400, 100 * i) end
  wait(90)
  wall:move { vx = -3, vy = 1 }
  wait(90)
  wall:remove()
  backdrop("chart")
  music()
  sound("kill")
  alert(0, 300, 30)
  explosion(700, 300, 30)
  shake(4)
  flash()
  wait(60)
end)
