-- The stage of an endless mode. Its section never returns.
--   tractrix play --mod assets/mods/revenge --mode survival

local dart = bullet { look = "dart" }
local pellet = bullet { look = "orb", speed = 1.8, soft = true }
local wave = 0
storage.best_wave = storage.best_wave or 0

local drone = enemy { name = "drone", hp = 3, run = function(e)
  e.hp = e.hp + wave // 3
  e:wave { speed = -2.4, amplitude = 50, period = 170 }
  e:every(math.max(150 - wave * 5, 50), function()
    e:fire(dart, { speed = 3 + wave / 15, fan = 1 + wave // 12, arc = 30 })
  end)
end }

local turret = enemy { name = "turret", hp = 40, radius = 20, points = 1500, drop = "charge",
  run = function(e)
    e:move { speed = -1 }
    e:every(70, function(count)
      e:fire(pellet, { ring = math.min(8 + wave, 36), angle = count * 9 })
    end)
  end }

local function random_height() return random(field.top + 70, field.bottom - 70) end

hud(function(h)
  local text = tr("WAVE {}   BEST {}", wave, storage.best_wave)
  h:text(field.right - 16, field.bottom - 22, text, { align = "right", colour = "#e6b863" })
end)

section("waves", function()
  while true do
    wave = wave + 1
    storage.best_wave = math.max(storage.best_wave, wave)
    if wave % 3 == 0 then turret(1000, random_height()) end
    for _ = 1, 1 + wave // 4 do
      local y = random_height()
      task(function()
        for _ = 1, by_difficulty(4, 6, 8) do
          drone(1000, y)
          wait(18)
        end
      end)
      wait(math.max(50 - wave, 10))
    end
    wait_clear(240)
  end
end)
