-- The chase. The Hunter comes up from behind, and eats its way through the gorge and the aqueduct
-- after the ship. It cannot be hurt yet; it is stopped when the aqueduct comes down on it.
local beast = require "pursuit.beast"
local bullets = require("bullets").pursuit
local cast = require "pursuit.enemies"
local desert = require "pursuit.desert"
local wreckage = require "wreckage"

local heel = field.left + 30 -- where the Hunter runs
local reach = 280 -- the furthest that it lunges
local shortfall = by_difficulty(130, 100, 85) -- how far behind the ship it aims
local bite = 150 -- how far ahead of itself it breaks rock

-- It gives way to a ship that has fallen back, so only its lunges bite, and they are announced.
local function keep_at_heel(e, ticks)
  for _ = 1, ticks do
    local p = nearest_ship(e.x, e.y)
    local x = clamp(p.x - bite, field.left - 45, heel)
    local climb = p.x > e.x + 100 and clamp((clamp(p.y, 120, 440) - e.y) / 20, -2, 2) or 0
    beast.turn(e, 10 * climb)
    e:pose(lerp(e.x, x, 0.05), e.y + climb)
    wait(1)
  end
end

-- It snaps at the ship's tail, so a ship that slows down is bitten.
local function lunge(e)
  beast.face(e, 0, 14)
  local x = clamp(nearest_ship(e.x, e.y).x - shortfall, e.x + 40, heel + reach)
  beast.mark_lane(e, x - e.x, 46)
  wait(e:move_to { x = x, ticks = 34 })
  shake(5)
end

-- What it chews, it spits out ahead of the ship as soft grit.
local function smash(e, rock)
  local x, y = rock.block.x, rock.block.y
  rock.block:remove()
  explosion(x, y, 56)
  shake(4)
  sound("kill_big")
  for _ = 1, 9 do
    wreckage.throw("rubble", x + random(-0.3, 0.3) * rock.piece.width, y + random(-50, 50),
      { scale = random(0.8, 2), vx = random(-4, 2), vy = random(-5, 0), spin = random(-8, 8) })
  end
  local p = nearest_ship(e.x, e.y)
  if distance(e.x, e.y, p.x, p.y) > 200 then
    e:fire(bullets.rose, { angle = random(-10, 10), fan = by_difficulty(4, 7, 9), arc = 84,
      distance = beast.radius })
  end
end

local function smash_what_it_reaches(e)
  for _, row in ipairs { desert.below, desert.above } do
    for _, rock in ipairs(row.laid) do
      local in_the_way = rock.piece ~= desert.overhang and rock.block.alive
      if in_the_way and rock.block.x - rock.piece.width / 8 < math.max(e.x, heel) + bite then
        smash(e, rock)
      end
    end
  end
end

local pursuer = enemy { name = "pursuer", look = "hunter_skull", radius = beast.radius,
  armoured = true, points = 0,
  run = function(e)
    beast.assemble(e, 0)
    e:every(1, function() smash_what_it_reaches(e) end)
    e.data.running = task(function()
      while true do
        keep_at_heel(e, by_difficulty(190, 140, 120))
        lunge(e)
      end
    end)
  end }

local function bury(e)
  e.data.running:stop()
  e.data.gape = 45
  e:stop()
  for _ = 1, 36 do
    wreckage.throw("rubble", e.x + random(-80, 130), field.top - 20,
      { scale = random(1.5, 3.4), vy = random(7, 11), spin = random(-6, 6) })
    if e.age % 5 == 0 then explosion(e.x + random(-50, 90), e.y + random(-70, 30), 44) end
    wait(1)
  end
  shake(14)
  sound("boss_down")
  e:move_to { x = field.left - 220, y = field.bottom, ticks = 50, ease = "in" }
  beast.face(e, -60, 50)
  e:remove()
end

-- Something to shoot in the middle of the gorge, where no rock reaches.
local function quarry(count)
  local kind = count % 3 == 0 and cast.sandglass or cast.patent_log
  kind(field.right + 40, field.y + random(-16, 16))
end

return function()
  backdrop("gorge")
  desert.travel(4)
  caption("Something is coming up behind. Run!", 170)
  for y = 168, 408, 120 do alert(field.left, y, 90) end
  shake(8)
  local targets = every(by_difficulty(110, 80, 64), quarry)
  quarry(1)
  wait(50)
  local hunter = pursuer(field.left - 170, field.y)
  desert.travel(5, { desert.crag, 520 }, { desert.overhang, desert.fang })
  wait(380)
  -- Both rows start afresh together, so that each stump stands under the crown of an arch.
  desert.travel(7)
  wait(90)
  desert.travel(7.5, { 897, desert.stump, 259 },
    { desert.span, desert.pier, desert.span, desert.span })
  wait(370)
  targets:stop()
  desert.travel(7.5)
  wait(130)
  desert.travel(3)
  bury(hunter)
end
