-- A streak is all that a player sweeps before the next volley. The longer it is, the more each of
-- its bullets is worth. It is paid when the volley starts or the sweeping stops, and a touch before
-- then loses it.
local effects = require "rules.effects"
local phases = require "rules.phases"
local ships = require "ships.all"
local volley = require "ships.volley"

local sweep_points = 50
local graze_points = 60
local patience = 180 -- ticks that a streak lasts with nothing swept or grazed
local longest_paid = 120 -- A longer streak pays no more for each bullet than this one does.
local shortest_shown = 8

local cyan, mint, red = "#8ce8ff", "#7dffc4", "#ff6a6a"

-- From the longest down. Each has a name, a colour, and rings and free missiles to go with them.
local ranks = {
  { length = 120, name = tr "PERFECT CURVE", colour = "#ffffff", rings = 6, missiles = 24 },
  { length = 80, name = tr "GRAND SWEEP", colour = "#f0cf86", rings = 4, missiles = 12 },
  { length = 45, name = tr "GREAT SWEEP", colour = mint, rings = 2, missiles = 4 },
}

local function rank_of(length)
  for _, rank in ipairs(ranks) do
    if length >= rank.length then return rank end
  end
end

-- Each chain's streak in progress: its `length`, its `value` in bullets, and when it `ends`.
local streaks = {}

local function chain_of(p) return p.partner and 1 or p.number end

local function celebrate(p, rank, with_missiles)
  sound("great_sweep")
  shake(rank.rings * 1.5)
  if rank == ranks[1] then flash() end
  local enemies = targets()
  for ring = 1, rank.rings do
    for option = 1, p.options do
      local x, y = p:option(option)
      effects.ring(x, y, { radius = 24 + 10 * ring, colour = rank.colour, ticks = 14 })
    end
    effects.ring(p.x, p.y, { radius = 110 + 70 * ring, colour = rank.colour, width = 5,
      ticks = 36 })
    for _ = 1, with_missiles and #enemies > 0 and rank.missiles // rank.rings or 0 do
      volley.launch(p, nil, enemies)
    end
    wait(5)
  end
end

local function pay(p, by_volley)
  local streak = streaks[chain_of(p)]
  if not streak then return end
  streaks[chain_of(p)] = nil
  local length = math.floor(streak.length)
  local points = earn(streak.value * math.min(length, longest_paid))
  emit("campaign:streak_paid", p, length)

  local rank = rank_of(length)
  if rank then
    effects.words(tr("{}  {}", rank.name, length), p.x, p.y - 84,
      { size = 18 + 2 * rank.rings, colour = rank.colour, ticks = 90 })
  end
  if length >= shortest_shown then
    effects.words("+" .. effects.grouped(points), p.x, p.y - 58,
      { colour = rank and rank.colour or cyan, ticks = rank and 90 or 50 })
  end
  if rank then celebrate(p, rank, by_volley) end
end

-- The length of a streak rides above the ship, over a bar of the time that it has left.
local function draw_streak(h, p, streak)
  if streak.length < shortest_shown or streaks[chain_of(p)] ~= streak then return end
  local rank = rank_of(streak.length)
  local colour = rank and rank.colour or cyan
  local y = p.y < field.top + 60 and p.y + 38 or p.y - 38
  h:text(p.x, y, math.floor(streak.length),
    { size = rank and 16 + rank.rings or 14, colour = colour, align = "centre" })
  local half = 14 * math.max(streak.ends - now(), 0) / patience
  h:line(p.x - half, y + 11, p.x + half, y + 11, { width = 2, colour = colour })
end

local function start_streak(p)
  local streak = { length = 0, value = 0, ends = now() + patience }
  streaks[chain_of(p)] = streak
  task(function()
    local drawing = hud(function(h) draw_streak(h, p, streak) end, { skippable = true })
    while now() < streak.ends do wait(streak.ends - now()) end
    drawing:stop()
    if streaks[chain_of(p)] == streak then pay(p, false) end
  end)
  return streak
end

-- A shielded ship runs no risk, so what it sweeps gives charge but no points.
on("swept", function(p)
  if p.shield > 0 then return end
  local streak = streaks[chain_of(p)] or start_streak(p)
  local worth = ships.bullet_worth(p)
  local value = worth * phases.bullet_value()
  streak.length, streak.value = streak.length + worth, streak.value + value
  streak.ends = now() + patience
  earn(value * sweep_points)
end)

on("grazed", function(p)
  earn(graze_points * phases.bullet_value())
  if streaks[chain_of(p)] then streaks[chain_of(p)].ends = now() + patience end
end)

on("volley_launched", function(p) pay(p, true) end)

on("campaign:touched", function(p)
  local streak = streaks[chain_of(p)]
  streaks[chain_of(p)] = nil
  if streak and streak.length >= shortest_shown then
    effects.words(tr "STREAK LOST", p.x, p.y - 44, { colour = red })
    sound("streak_broken")
  end
end)

on("stage_cleared", function()
  for _, p in ipairs(players) do task(pay, p, false) end
end)
