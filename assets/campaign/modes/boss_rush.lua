-- Boss rush: the ten fights against the clock, which runs only while a boss can be hurt. Each pays
-- a million points less a thousand a second, and nothing else pays.
-- So the best score is the best time.
local fights = require "modes.fights"
local figures = require "rules.figures"
local pen = require "story.pen"
local phases = require "rules.phases"

local points_a_fight, points_a_second = 1000000, 1000
local mint, ember = "#7dffc4", "#ff9440"

phases.points_a_second = 0
tuning.volley.points = 0
for _, kind in ipairs(kinds("pickup")) do kind.points = 0 end
for _, kind in ipairs(kinds("enemy")) do
  kind.points = 0
  for _, phase in ipairs(kind.phases or {}) do phase.bonus = 0 end
end

-- A split is the time on the clock at the end of a fight. `best` has those of the best run so far:
-- the one that got furthest, and of those the quickest.
local best_key = ("splits_%s_%d"):format(difficulty, #players)
local best = type(storage[best_key]) == "table" and storage[best_key] or {}
local splits = {}
local clock, fought = 0, nil

on("phase_started", function(boss) fought = boss end)
every(1, function() if fought and fought.phase then clock = clock + 1 end end)

local function time_text(ticks) return ("%d:%05.2f"):format(ticks // 3600, ticks % 3600 / 60) end

local function draw_split(h, number, x, y)
  h:text(x, y, fights[number].boss.name, { size = 17, width = 140, colour = pen.muted })
  h:text(x + 240, y, time_text(splits[number]), { size = 17, font = "mono", align = "right" })
  if tonumber(best[number]) then
    local behind = splits[number] - best[number]
    h:text(x + 330, y, ("%+.2f"):format(behind / 60),
      { size = 17, font = "mono", align = "right", colour = behind > 0 and ember or mint })
  end
end

local function show_splits(ticks)
  pen.show(ticks, function(h)
    local count = 0
    for _ in pairs(splits) do count = count + 1 end
    local y = field.y - 12 * count
    h:rect(field.x - 185, y - 22, 370, 24 * count + 20, { colour = pen.night, opacity = 0.75 })
    for number in pairs(splits) do
      draw_split(h, number, field.x - 165, y)
      y = y + 24
    end
  end)
end

-- A run that starts at a later fight, as Practice does, has no first split and sets no record.
local function keep_if_best(number)
  if not splits[1] then return end
  figures.keep_best("rush_fights", number)
  if number > #best or (number == #best and clock < (tonumber(best[number]) or math.huge)) then
    storage[best_key] = table.move(splits, 1, number, 1, {})
  end
end

on("rush:split", show_splits)

hud(function(h)
  h:text(field.x, field.top + 18, time_text(clock),
    { size = 22, font = "mono", align = "centre", colour = pen.brass })
end, { skippable = true })

for number, fight in ipairs(fights) do
  section(fight.boss.name, function()
    local start = clock
    fights.play(fight, function()
      splits[number] = clock
      earn(math.max(points_a_fight - (clock - start) * points_a_second // 60, 0))
      keep_if_best(number)
      emit("rush:split", (fight.linger or 60) + 120)
    end)
    if number == #fights then wait(120) end
  end)
end
