-- Seven fountains keep over 100,000 bullets on screen. A whole ring is one call to `fire`,
-- and a bullet that flies straight needs no Lua after that, so the script costs next to nothing.
local function drop(look, soft)
  return bullet { look = look, soft = soft, scale = 0.3, radius = 1, margin = 0 }
end

local rain = { drop("orb", true), drop("orb_violet", true), drop("orb_rose", true) }
local hail = drop("shard", false)

-- The storm builds for ten seconds, and then blows for seventy.
local duration = 80 * 60

local fountain = enemy { name = "fountain", ghost = true, run = function(e, number)
  e:every(1, function(count)
    local kind = count % 16 == 0 and hail or rain[number % #rain + 1]
    e:fire(kind, { ring = 64, angle = count * (0.37 + number / 10), speed = 1 + number / 20 })
  end)
end }

section("storm", function()
  caption("Drag the chain through it. You are shielded, and F3 shows the timings.", 300)
  for number = 1, 7 do
    fountain(720 + 140 * cos(number * 360 / 7), field.y + 140 * sin(number * 360 / 7), number)
  end
  wait(duration)
end)
