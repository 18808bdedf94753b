-- Boss phases are races. The time that is left is paid for, and bullets are worth less and less as
-- the clock runs down, so it never pays to keep a boss alive. A stage's boss must be beaten: each
-- time that its last phase times out, it costs a ship.
local effects = require "rules.effects"

-- Those who are new to the game may not yet volley much.
if difficulty == "easy" then tuning.enemies.boss_share = 2.5 * tuning.enemies.boss_share end

local phases = { points_a_second = 1200 }

local current -- the phase in progress: its `boss`, the tick of its `start`, and its `ticks`

local function share_left() return math.max(1 - (now() - current.start) / current.ticks, 0) end

-- What a bullet is worth now, as a share of its usual points.
function phases.bullet_value()
  return current and current.boss.phase and share_left() ^ 2 or 1
end

on("phase_started", function(boss, number)
  current = { boss = boss, start = now(), ticks = boss.kind.phases[number].ticks,
    repeated = boss.data.timed_out == number }
end)

on("phase_beaten", function(boss)
  if not current or current.boss ~= boss then return end
  local share = current.repeated and 0 or share_left()
  local seconds = math.floor(share * current.ticks / 60)
  emit("campaign:phase_ended", share)
  local points = earn(seconds * phases.points_a_second)
  if points > 0 then
    effects.words(tr("{} s to spare  +{}", seconds, effects.grouped(points)), field.x, 222,
      { size = 18, colour = "#f0cf86", ticks = 130 })
  end
end)

on("phase_timed_out", function(boss, number)
  emit("campaign:phase_ended", 0)
  boss.data.timed_out = number
  if boss.kind.phases[number].again then
    caption("Out of time: that costs a ship. Volleys hurt a boss far more than shots do.", 240)
    for _, p in ipairs(players) do p:lose() end
  end
end)

return phases
