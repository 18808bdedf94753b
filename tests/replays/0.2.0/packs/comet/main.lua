-- A new ship. Choose it when a game starts, or:
--   tractrix play --mod assets/mods/comet --ship comet

local spark = shot { look = "comet_spark", speed = 13, damage = 0.7 }
local lance = shot { name = "lance", look = "comet_spark", scale = 1.6, tint = "#8cffd0",
  speed = 20, damage = 3, pierce = 2 }
local ember = shot { name = "ember", look = "comet_spark", scale = 1.3, tint = "#8cffd0",
  speed = 9, damage = 1, home = 6, life = 120 }

-- While fire is held, this is started again as soon as it returns. So its wait is the rate of fire.
local function weapon(p)
  if p:held("focus") then
    p:shoot(lance)
  else
    p:shoot(spark, { fan = 5, arc = 32 })
  end
  wait(7)
end

-- A shock wave that grows from the ship, and throws off rings of homing shots.
local function bomb(p)
  for tick = 1, 40 do
    clear_bullets_near(p.x, p.y, tick * 25)
    if tick % 10 == 1 then p:shoot(ember, { ring = 16, angle = tick }) end
    wait(1)
  end
end

-- Whatever is left out here is as for the standard ship.
player_ship { id = "comet", name = tr "Comet", look = "comet_ship", speed = 5.6,
  weapon = weapon, bomb = bomb,
  option_shot = false, -- The tail only sweeps and launches missiles.
  chain = { kind = "trail", options = 6, leash = 34 } }
