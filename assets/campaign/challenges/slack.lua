-- The ship can move a whole leash from its first option without waking the chain.
local frame = require "challenges.common.frame"

local dart = bullet { look = "waves_dart", speed = 4.5 }
local target_kind = enemy { name = "target", look = "armillary", hp = 10000, radius = 34,
  points = 0 }
local gun_kind = enemy { name = "gun", look = "protractor", scale = 0.6, ghost = true, radius = 26 }

local target, guns

frame.challenge {
  title = tr "Slack",
  goal = tr "Hold {fire}, and dodge inside the dashed ring so that the chain stays planted.",
  ship = "leash", x = 380, y = 288, seconds = 20,
  budget = { label = tr "TUGS", amount = 3 },
  set_up = function()
    tuning.volley.interval = 40
    for _, p in ipairs(players) do p.x = p.x - 30 end -- nearer the middle of the ring
    target, guns = target_kind(820, 288), { gun_kind(560, 130), gun_kind(560, 446) }
  end,
  play = function()
    frame.spend_on("chain_dragged")
    on("enemy_hit", function(_, _, _, by_volley) frame.award(by_volley and 1 or 0) end)
    every(1, function()
      for _, p in ipairs(players) do p.charge = tuning.volley.capacity / 2 end
    end)
    -- Single darts come first, then pairs, and then pairs with a laser.
    every(70, function(round)
      for number, gun in ipairs(guns) do
        if round > 4 or round % 2 == number % 2 then gun:fire(dart) end
      end
      if round > 9 then target:laser { warning = 45, ticks = 20, width = 10 } end
    end)
  end,
}
