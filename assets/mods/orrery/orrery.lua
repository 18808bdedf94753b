-- A boss is a list of phases. All that a phase starts or spawns ends with it, so none tidies up.

local dust = bullet { look = "orb", speed = 1.9, soft = true }
local needle = bullet { look = "needle", speed = 4 }

-- Steps change a bullet as it ages: this one slows to a halt, and bursts.
local spark = bullet { look = "orb_violet", speed = 1.7, soft = true }
local comet = bullet { look = "seeker", speed = 7, steps = {
  { speed = 0, ticks = 90 },
  { at = 100, split = { into = spark, ring = by_difficulty(16, 24, 32) }, vanish = true },
} }

-- A part's positions are measured from its parent, so it circles wherever the boss goes.
local planet = enemy { name = "planet", look = "cog", hp = 30, radius = 17, points = 800,
  tether = true, behind = true, drop = "charge",
  run = function(e, number)
    local radius = 65 + 32 * number
    wait(e:move_to { x = radius * cos(number * 137), y = radius * sin(number * 137), ticks = 40 })
    e:orbit { period = 120 + 80 * number } -- the outer ones are slower, as Kepler found
    e:every(by_difficulty(16, 10, 8), function()
      e:fire(dust, { angle = angle_to(e.parent.x, e.parent.y, e.x, e.y) })
    end)
  end }

-- The planets draw spirals to sweep. The needles move on a player who sits still.
local function conjunction(e)
  e:wave { amplitude = 50, period = 400 }
  e:every(80, function(count)
    e:fire(spark, { ring = by_difficulty(18, 28, 36), angle = count * 6, distance = 56 })
  end)
  e:every(by_difficulty(140, 100, 75), function()
    for _ = 1, 3 do
      e:fire(needle, { fan = by_difficulty(1, 1, 3), arc = 36 })
      wait(8)
    end
  end)
  while true do
    local planets = {}
    for number = 1, 4 do planets[number] = e:attach(planet, 0, 0, number) end
    for _, each in ipairs(planets) do wait_for(each) end
    wait(60)
  end
end

-- Two lasers close like shears but never meet, and comets burst in the wedge between them.
local function eclipse(e)
  local ticks, opening, gap = 150, 50, by_difficulty(14, 10, 7)
  while true do
    local towards = e:aim()
    for _, side in ipairs { -1, 1 } do
      e:laser { angle = towards + side * opening, turn = -side * (opening - gap) / ticks,
        ticks = ticks }
    end
    for _ = 1, 5 do
      e:fire(comet, { angle = towards + random(-25, 25) })
      wait(39)
    end
    e:fire(needle, { ring = by_difficulty(12, 20, 32), speed = 2.6 })
    wait(e:move_to { y = random(170, 410), ticks = 50 })
  end
end

return boss { name = "The Orrery", points = 20000,
  enter = function(e) wait(e:move_to { x = 740, ticks = 110, ease = "out" }) end,
  phases = {
    { name = "Conjunction", hp = 420, ticks = 35 * 60, run = conjunction },
    { name = "Eclipse", hp = 620, ticks = 40 * 60, run = eclipse, bonus = 20000 },
  },
}
