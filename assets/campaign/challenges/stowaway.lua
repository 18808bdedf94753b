-- Options fire from wherever they are left, even inside a sealed room.
local frame = require "challenges.common.frame"
local pieces = require "challenges.common.pieces"

local left, right, top, gallery_height = 400, 970, 200, 52

local spool = enemy { name = "spool", scale = 0.8, hp = 4, radius = 16, points = 0 }

frame.challenge {
  title = tr "Stowaway",
  goal = tr "Leave options inside the galleries, and hold {fire}.",
  ship = "leash", x = 620, y = 420, seconds = 20, armed = true,
  set_up = function()
    local bottom = top + 3 * gallery_height
    pieces.wall { { right, top }, { left, top }, { left, bottom }, { right, bottom } }
    for gallery = 1, 3 do
      local floor = top + gallery * gallery_height
      if gallery < 3 then pieces.wall { { left + 4, floor }, { right, floor } } end
      for x = 680, 905, 45 do spool(x, floor - gallery_height / 2) end
    end
    on("enemy_killed", function() frame.award(1) end)
  end,
  solved = function() return #enemies() == 0 end, time_bonus = true,
}
