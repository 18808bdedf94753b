-- The steps for two players, who share one chain whatever ships they fly.
local supply = require "tutorial.supply"

local haul = {
  text = tr "The chain hangs between you. Haul it through round bullets to gather charge.",
  hint = tr "Keep apart, and fly the same way. It tugs if you stray too far.",
  goal = 30, unit = tr "{} of {} swept",
  watch = function(count)
    supply.round_bullets()
    on("swept", function() count() end)
  end,
}

local plant = {
  text = tr "Both stand still to plant the chain, and hold fire to spend the charge.",
  hint = tr "It plants only when neither of you is pulling it. Then it turns green.",
  goal = 16, unit = tr "{} of {} hits by volley",
  watch = supply.volley_targets,
}

local dodge = {
  text = tr "Pointed bullets cannot be swept. They are aimed at whoever is nearer.",
  hint = tr "Move up or down once one is on its way.",
  goal = 3, unit = tr "{} of {} dodged",
  watch = function(count) supply.aimed_darts(function() return true end, count) end,
}

local function rescue_of(number)
  return {
    text = tr("Player {} is down. Sweep the chain over the wreck to rescue them.", number),
    hint = tr "Fly right past the wreck, so that the chain is dragged through its ring.",
    goal = 1, unit = tr "{} of {} rescue",
    watch = function(count)
      local p = players[number]
      on("campaign:rescued", function() count() end)
      while true do
        p.lives = tuning.ship.lives + 1
        p:lose()
        wait_until(function() return p.alive end)
        wait(60)
      end
    end,
  }
end

return { haul, plant, dodge, rescue_of(2), rescue_of(1) }
