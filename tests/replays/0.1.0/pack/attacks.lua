local near = require "lib/near.lua"

local bead = bullet { soft = true, speed = 2 }
local lob = bullet { look = "needle", scale = 1.5, radius = 5, delay = 10, margin = 80, steps = {
  { ticks = 40, ay = 0.04, ax = -0.01 }, { at = 40, aim = true },
  { at = 45, speed = 4, ticks = 20 },
} }
local curl = bullet { speed = 3, steps = {
  { ticks = 20, turn = 2 }, { at = 20, ticks = 30, home = 1.5 },
  { at = 50, angle = 180, ticks = 5 },
  { at = 60, split = { into = bead, ring = 5 } }, { at = 61, vanish = true },
} }
local moth = bullet { steps = { { at = 50, become = bead } },
  run = function(b) b:after(20, function() b:fire(bead, { angle = b:aim(), speed = 1 }) end) end }

local gun = enemy { name = "gun", hp = 30, armoured = true,
  on_death = function(e) e:fire(bead, { ring = 8, distance = 10 }) end }

section("bullets", function()
  local e = gun(800, 288)
  local fan = e:fire(bead, { angle = 180, fan = 3, arc = 40, dx = -10 })
  assert(fan.count == 3 and fan.alive)
  near(fan:bullets()[2].speed, 2)
  for _, kind in ipairs { lob, curl, moth } do e:fire(kind, { angle = e:aim(0, 10), ring = 2 }) end
  wait(30)
  fan:set { turn = 15, speed = 3 }
  wait_for(e:pattern("spokes.xml", { rank = 0.5, soft = true }))
  e.armoured = false
  e.hp = 0
  wait(150)
  fan:remove()
  clear_bullets()
end)

local keeper = boss { name = "Keeper", radius = 40, points = 5000,
  enter = function(e, y) wait(e:move_to { x = 780, y = y, ticks = 40 }) end,
  phases = {
    { name = "Beam", hp = 60, ticks = 300, bonus = 700, run = function(e)
      local beam = e:laser { angle = 200, warning = 20, ticks = 120, width = 8, turn = -0.1 }
      e:after(100, function() beam:remove() end)
    end },
    { name = "Rain", hp = 5000, ticks = 240, enter = function(e) e.data.rings = 0 end,
      run = function(e)
        assert(e.phase == 2)
        e:every(20, function()
          e.data.rings = e.data.rings + 1
          e:fire(bead, { ring = 10 + e.data.rings })
        end)
      end },
  } }

section("bosses", function()
  warning()
  keeper(1050, 150, 180)
  keeper(1050, 450, 400)
  wait_clear()
end)
