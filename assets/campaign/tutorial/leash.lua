-- The steps for the Leash.
local ghost = require "tutorial.ghost"
local supply = require "tutorial.supply"

-- Planting is switched off until its own step, so that one thing happens at a time.
local function allow_planting(allowed) ship.kind.chain = { plants = allowed } end

local move_and_fire = {
  text = tr "Fly level with each target, and hold {fire} to shoot it.",
  hint = tr "Steer with {up} {down} {left} {right}. Your shots go straight to the right.",
  goal = 3, unit = tr "{} of {} targets",
  watch = function(count)
    allow_planting(false)
    while true do
      wait_for(supply.target(500, ship.y < supply.y and 390 or 150))
      count()
    end
  end,
  show = function()
    ghost.enter(-20, 0)
    for _, leg in ipairs { { "up", 24, -120 }, { "down", 48, 120 } } do
      ghost.target(190, leg[3])
      ghost.fly(20)
      ghost.fly(leg[2], leg[1])
      ghost.shoot(5)
    end
    ghost.fly(30)
  end,
}

local sweep = {
  text = tr "Drag the chain through round bullets to sweep them up as charge.",
  hint = tr "Only a moving chain sweeps. Keep flying, from top to bottom and back.",
  goal = 20, unit = tr "{} of {} swept",
  watch = function(count)
    supply.round_bullets()
    on("swept", function() count() end)
  end,
  show = function()
    ghost.enter(-20, -170)
    for row = 0, 5 do -- The rows slant, so that the ghost passes each one just ahead of a bullet.
      local x, y = 55 + 11 * row, -110 + 36 * row
      ghost.round_bullet(x, y, 180, 1.5)
      ghost.round_bullet(x + 40, y, 180, 1.5)
    end
    ghost.fly(14)
    ghost.fly(70, "down")
    ghost.fly(30, "right")
    ghost.fly(30)
  end,
}

-- The ghost plants, and fires a volley at three targets.
local function show_volley()
  for y = -130, 130, 130 do ghost.target(180, y) end
  ghost.fly(14, "fire")
  ghost.volley()
  ghost.fly(50, "fire")
end

-- A player who is standing still already is first given a reason to move.
local must_fetch = false
local bait = pickup_kind { name = "bait", look = "pickup_charge", glow = "#7dffc4", charge = 24,
  drift = 0, magnet = 60, on_collect = function() must_fetch = false end }

local plant = {
  text = function()
    return must_fetch and tr "Fly over and pick up some more charge."
      or tr "Stand still to plant the chain, and hold {fire} to fire the charge back."
  end,
  hint = function()
    if must_fetch then return tr "It is the green token." end
    if not ship.planted
      then return tr "Let go of every direction until the whole chain is green." end
    return ship:held("reel") and tr "Let go of {reel}."
      or tr "The chain is planted. Now hold {fire}."
  end,
  goal = 8, unit = tr "{} of {} hits by volley",
  watch = function(count)
    must_fetch = ship.dragged == 0
    if must_fetch then bait(supply.x, ship.y < supply.y and 390 or 150) end
    wait_until(function() return not must_fetch end)
    allow_planting(true)
    supply.volley_targets(count)
  end,
  show = function()
    ghost.enter(-60, -100)
    ghost.world().chain.plants = true -- The player's may not, yet.
    ghost.fly(44, "down")
    ghost.fly(30)
    show_volley()
    ghost.fly(20)
  end,
}

local dodge = {
  text = tr "Pointed bullets cannot be swept, so dodge them.",
  hint = tr "Each is aimed at where you are. Move up or down once it is on its way.",
  goal = 3, unit = tr "{} of {} dodged",
  watch = function(count) supply.aimed_darts(function() return true end, count) end,
  show = function()
    ghost.enter(-20, 80)
    for _, direction in ipairs { "up", "down" } do
      ghost.dart(220, ghost.world().y, 180, 4)
      ghost.fly(40)
      ghost.fly(32, direction)
    end
    ghost.fly(30)
  end,
}

local dodge_in_slack = {
  text = tr "Hold {focus} and dodge inside the dashed ring: a slack chain stays planted.",
  hint = tr "Rest in the middle of the ring, and then take a small step up or down.",
  goal = 2, unit = tr "{} of {} dodged while planted",
  watch = function(count)
    supply.volley_targets()
    supply.aimed_darts(function() return ship.planted end, count)
  end,
  show = function()
    ghost.enter(-10, 0)
    ghost.fly(20)
    ghost.fly(18, "left focus")
    for _, direction in ipairs { "up focus", "down focus" } do
      ghost.dart(220, ghost.world().y, 180, 4)
      ghost.fly(30)
      ghost.fly(16, direction)
      show_volley()
    end
  end,
}

local bomb = {
  text = tr "When there is no way out, press {bomb} to clear every bullet.",
  hint = tr "Try {bomb} now. In the game, each ship has only a few.",
  goal = 1, unit = tr "{} of {} bomb",
  watch = function(count)
    on("bombed", function()
      wait(30) -- The player sees it work.
      count()
    end)
    ship.bombs = 1
    while true do supply.closing_ring() end
  end,
  show = function()
    ghost.enter(0, 0)
    for angle = 0, 345, 15 do ghost.dart(200 * cos(angle), 200 * sin(angle), angle + 180, 1.8) end
    ghost.fly(70)
    ghost.ring(ghost.world(), 220)
    ghost.take(ghost.world(), 220)
    ghost.fly(20, "bomb")
    ghost.fly(30)
  end,
}

return { move_and_fire, sweep, plant, dodge, dodge_in_slack, bomb }
