-- The bullets of this stage all come from the BulletML files in patterns/.
-- To look at those alone:  tractrix bulletml assets/mods/bulletml/patterns

-- A pattern says how its bullets move. A kind says how they look, and whether they can be swept.
local violet = bullet { look = "orb_violet", soft = true }
local rose = bullet { look = "orb_rose", soft = true }
local bead = bullet { look = "bead", soft = true, radius = 3 }
local globe = bullet { look = "globe", soft = true, radius = 9 }
local needle = bullet { look = "needle", radius = 3 }
local shard = bullet { look = "shard" }

local scout = enemy { name = "scout", look = "cog", hp = 24, radius = 18, run = function(e)
  wait(e:move_to { ticks = 50, x = 800, y = e.y })
  wait_for(e:pattern("patterns/arrow.xml", { look = "needle" })) -- the rank follows the difficulty
  e:move { speed = 3 }
end }

local draughtsman = boss {
  name = "Draughtsman",
  enter = function(e) wait(e:move_to { ticks = 80, x = 740, y = field.y }) end,
  phases = {
    { name = "Sunflower", hp = 500, ticks = 900, run = function(e)
      e:pattern("patterns/sunflower.xml", { soft = true, loop = true, bullets = { husk = shard } })
    end },
    { name = "Braid", hp = 500, ticks = 900, run = function(e)
      e:pattern("patterns/braid.xml", { bullets = { over = violet, under = rose } })
      e:every(150, function() e:pattern("patterns/arrow.xml", { bullet = needle, scale = 0.8 }) end)
    end },
    { name = "Fountain", hp = 500, ticks = 900, run = function(e)
      e:pattern("patterns/fountain.xml", { bullet = bead, bullets = { hail = shard } })
    end },
    { name = "Rosette", hp = 600, ticks = 1100, run = function(e)
      e:pattern("patterns/rosette.xml", {
        rank = by_difficulty(0, 0.5, 1),
        loop = true,
        bullets = { pen = globe, ink = violet, thorn = needle },
      })
    end },
  },
}

section("scouts", function()
  for _, y in ipairs { 150, 430, 290 } do
    scout(1000, y)
    wait(70)
  end
  wait_clear()
end)

section("draughtsman", function()
  warning()
  wait(120)
  wait_for(draughtsman(1080, field.y))
end)
