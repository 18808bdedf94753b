-- A mutator that stacks with others:
--   tractrix play --mod assets/mods/revenge --mod assets/mods/tough

local grudge = bullet { name = "grudge", look = "orb_violet", speed = 1.8, soft = true, delay = 12 }

-- A ghost is invisible and collides with nothing. This one fires from where an enemy died.
local avenger = enemy { name = "avenger", ghost = true, run = function(e, count)
  e:fire(grudge, { fan = count, arc = 40 })
  e:remove()
end }

on("enemy_killed", function(e, p)
  -- A kill at close range is safe, which rewards the bold.
  if distance(e.x, e.y, p.x, p.y) > 160 then avenger(e.x, e.y, by_difficulty(1, 3, 5)) end
end)
