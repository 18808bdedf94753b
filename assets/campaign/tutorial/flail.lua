-- The steps for the Flail.
local ghost = require "tutorial.ghost"
local supply = require "tutorial.supply"

local swinging_speed = 6.5 -- as in ships/flail.lua
local least_blow = 5 -- A blow of the weight does more damage than this, and a shot less.
local ticks_a_side = 28 -- of the ghost's laps

local function is_swinging()
  local _, speed = ship:option_state(ship.options)
  return speed >= swinging_speed
end

local how_to_circle = tr "Fly a steady circle: {right} {up} {left} {down}, for half a second each."

local function enter()
  local half_side = ticks_a_side * ship.kind.speed / 2
  ghost.enter(-half_side, half_side)
end

local swing = {
  text = tr "Fly in wide circles to swing the weight.",
  hint = how_to_circle,
  goal = 150, -- ticks
  watch = function(count)
    supply.round_bullets()
    every(1, function() if is_swinging() then count() end end)
  end,
  show = function()
    enter()
    for _ = 1, 4 do ghost.lap(ticks_a_side) end
  end,
}

local strike = {
  text = tr "Swing the weight into the targets: shots cannot break these.",
  hint = function()
    return is_swinging() and tr "Move your circle until the weight passes through a target."
      or how_to_circle
  end,
  goal = 3, unit = tr "{} of {} targets",
  watch = function(count)
    supply.tough_targets({ { 450, 270 }, { 390, 130 }, { 390, 400 } },
      function(damage, by_volley) return damage > least_blow and not by_volley end, count)
  end,
  show = function()
    local chain = ship.kind.chain
    local reach = chain.options * chain.leash + 25 -- of the weight, from the middle of the laps
    enter()
    for _ = 1, 2 do
      for angle = -50, 50, 50 do ghost.target(reach * cos(angle), reach * sin(angle)) end
      ghost.lap(ticks_a_side)
      ghost.lap(ticks_a_side)
    end
  end,
}

local crack = {
  text = tr "Hold {fire} and tap {reel} in mid-swing: the crack throws your charge.",
  hint = function()
    if not is_swinging() then return tr "It cracks only while the weight flies. Circle first." end
    return ship:held("fire") and tr "That is fast enough: tap {reel} now." or tr "Keep {fire} held."
  end,
  goal = 2, unit = tr "{} of {} cracks",
  watch = function(count)
    supply.volley_targets()
    on("campaign:cracked", function(p)
      if not p:held("fire") then return end
      wait(30) -- The player sees the volley fly.
      count()
    end)
  end,
  show = function()
    enter()
    ghost.lap(ticks_a_side, "fire")
    for _ = 1, 3 do
      ghost.target(205, -185)
      ghost.target(205, 185)
      ghost.fly(ticks_a_side - 10, "right fire")
      ghost.fly(10, "right fire reel")
      local options = ghost.world().options
      ghost.ring(options[#options], 90)
      ghost.volley()
      for _, direction in ipairs { "up", "left", "down" } do
        ghost.fly(ticks_a_side, direction .. " fire")
      end
    end
  end,
}

return { swing, strike, crack }
