-- With two players, a ship that is lost leaves a wreck. If the partner sweeps the chain over it,
-- the ship comes back and costs no life. Each rescue takes longer than the last.
local curves = require "story.curves"
local effects = require "rules.effects"
local pen = require "story.pen"

local reach = 40 -- from an option to the wreck
local mint = "#7dffc4"

-- The chain's loose end is still beside a new wreck, so at first that does not count.
local settling_ticks = tuning.ship.respawn_ticks

-- A ship that has lives left waits this long for a rescue, and then uses one.
tuning.ship.respawn_ticks = 330

state.rescues = state.rescues or 0

local function ticks_needed() return 12 * (1 + state.rescues) end

local function is_swept(p, partner)
  for option = 1, partner.options do
    local x, y = partner:option(option)
    if partner:option_state(option) == "dragged" and distance(x, y, p.x, p.y) < reach then
      return true
    end
  end
  return false
end

local function draw_wreck(h, p, progress)
  h:sprite(p.x, p.y, p.kind.look, { angle = 35 + 8 * sin(3 * now()), tint = "#8890b0" })
  h:circle(p.x, p.y, reach, { width = 1.5, colour = mint, opacity = 0.5 + 0.3 * sin(8 * now()) })
  pen.trace(h, curves.circle, p.x, p.y,
    { size = reach, drawn = progress, width = 5, colour = mint, opacity = 1 })
  local y = p.y > field.bottom - 80 and p.y - reach - 14 or p.y + reach + 14
  h:text(clamp(p.x, field.left + 70, field.right - 70), y, tr "SWEEP TO RESCUE",
    { size = 14, colour = mint, align = "centre" })
end

local function rescue(p)
  state.rescues = state.rescues + 1
  p.lives = p.lives + 1
  p:respawn()
  sound("extend")
  effects.ring(p.x, p.y, { radius = 120, colour = mint, width = 6, ticks = 30 })
  effects.words(tr "RESCUED", p.x, p.y - 50, { size = 22, colour = mint })
  emit("campaign:rescued", p)
end

local function lie_wrecked(p, partner)
  local swept_ticks = 0
  wait(settling_ticks)
  local drawing = hud(function(h)
    if partner.alive and not p.alive then draw_wreck(h, p, swept_ticks / ticks_needed()) end
  end, { skippable = true })
  while not p.alive and swept_ticks < ticks_needed() do
    if not partner.alive then
      p:respawn() -- There is nobody to wait for.
    elseif is_swept(p, partner) then
      swept_ticks = swept_ticks + 1
    end
    wait(1)
  end
  drawing:stop()
  if not p.alive then rescue(p) end
end

on("game_over", function()
  wait(1) -- It goes on only after a continue, which brings both ships back together.
  for _, p in ipairs(players) do p:respawn() end
end)

for number, p in ipairs(players) do
  task(function()
    while true do
      wait_until(function() return not p.alive end)
      lie_wrecked(p, players[3 - number])
      wait_until(function() return p.alive end)
    end
  end)
end
