-- A boss with dialogue, a choice, curved lasers, bouncing bullets and grazing.
--   tractrix play --pack assets/mods/sextant

local speaker = { name = tr "The Sextant", portrait = "sextant", side = "right" }
local pilot = { name = tr "You", portrait = "ship", side = "left" }

-- A bullet with a `tail` is a curved laser, and its steps bend it. `side` is 1 or -1.
local function curling(side)
  return bullet { look = "needle", speed = 4, tail = 36,
    steps = { { ticks = 60, turn = 1.7 * side }, { at = 60, ticks = 50, turn = -0.9 * side } } }
end
local clockwise, anticlockwise = curling(1), curling(-1)
local seeking = bullet { look = "needle", speed = 4.2, tail = 50,
  steps = { { at = 15, ticks = 70, home = 1.8 } } }
local reflected = bullet { look = "shard", speed = 2.6, bounces = 2 }
local star = bullet { look = "orb", speed = 1.7, soft = true }

local function arcs(e)
  e:every(50, function(count) e:fire(star, { ring = 14, angle = count * 7 }) end)
  while true do
    for _, laser in ipairs { clockwise, anticlockwise } do
      e:fire(laser, { ring = by_difficulty(6, 9, 12), distance = 40 })
      wait(80)
    end
  end
end

local function mirrors(e)
  e:lissajous { amplitude_x = 30, amplitude_y = 110, period_x = 300, period_y = 600 }
  e:every(by_difficulty(36, 22, 15), function(count)
    local tilt = 50 + 20 * sin(count * 25)
    e:fire(reflected, { angle = 180, fan = 2, arc = 2 * tilt })
  end)
  e:every(90, function() e:fire(star, { fan = 9, arc = 80 }) end)
  e:every(200, function() e:fire(seeking, { fan = 2, arc = 150 }) end)
end

-- `say` and `ask` hold the field still until the player has answered.
local function parley(e)
  wait(e:move_to { x = 760, ticks = 90, ease = "out" })
  say("I have measured the height of every star. You are not on my chart.", speaker)
  say("Then take a closer look.", pilot)
  local gift = ask("A fair fight, then. What will you take from me?",
    { tr "Two more options", tr "Two more bombs" }, speaker)
  for _, p in ipairs(players) do
    if gift == 1 then p.options = p.options + 2 else p.bombs = p.bombs + 2 end
  end
  music("boss")
  caption("Pass close to a bullet to graze it, and gain charge")
end

local sextant = boss { name = tr "The Sextant", look = "sextant", radius = 52, enter = parley,
  phases = {
    { name = tr "Arcs", hp = 450, ticks = 40 * 60, run = arcs },
    { name = tr "Mirrors", hp = 550, ticks = 45 * 60, run = mirrors },
  } }

-- What a graze earns is in pack.toml. This only counts them, and flashes a ring for each.
local grazes, last_graze = 0, -math.huge
on("grazed", function() grazes, last_graze = grazes + 1, now() end)

hud(function(h)
  h:text(16, field.bottom - 22, tr("GRAZE {}", grazes), { colour = "#7dffc4" })
  local fade = 1 - (now() - last_graze) / 15
  if fade > 0 then
    h:circle(ship.x, ship.y, tuning.graze.radius, { width = 2, colour = "#7dffc4", opacity = fade })
  end
end)

section("the sextant", function()
  sextant(1060, field.y)
  wait_clear()
  wait(90)
  say(trn("{} near miss. I shall have to draw a new chart.",
    "{} near misses. I shall have to draw a new chart.", grazes), speaker)
end)
