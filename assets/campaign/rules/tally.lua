-- After each stage, a card counts up how it went, gives a grade, and pays for the stock in hand.
local effects = require "rules.effects"

local points_a_ship, points_a_bomb = 3000, 1000
local full_streak = 100 -- A streak this long earns full marks...
local full_time_left = 0.65 -- ...and so does leaving this share of the bosses' clocks.
local touches_for_no_marks = 4

-- From the best down: the marks out of 100 that each needs, and what it pays.
local grades = {
  { letter = "S", marks = 94, points = 40000, colour = "#ffffff" },
  { letter = "A", marks = 80, points = 24000, colour = "#f0cf86" },
  { letter = "B", marks = 66, points = 12000, colour = "#7dffc4" },
  { letter = "C", marks = 52, points = 4000, colour = "#8ce8ff" },
  { letter = "D", marks = 0, points = 0, colour = "#93a3c8" },
}

local ticks_a_row, reading_ticks = 16, 170
local paper, brass, muted = "#eef2ff", "#f0cf86", "#93a3c8"

local count = { spawned = 0, killed = 0, streak = 0, grazes = 0, touches = 0, phases = 0,
  time_left = 0 }

local function add(name, amount) count[name] = count[name] + (amount or 1) end

-- Bosses are counted by their phases, and their parts not at all.
on("enemy_spawned", function(e)
  e.data.counted = not (e.kind.ghost or e.kind.boss or e.parent or e.armoured)
  if e.data.counted then add("spawned") end
end)
on("enemy_killed", function(e) if e.data.counted then add("killed") end end)
on("grazed", function() add("grazes") end)
on("campaign:touched", function() add("touches") end)
on("campaign:streak_paid", function(_, length) count.streak = math.max(count.streak, length) end)
on("campaign:phase_ended", function(share)
  add("phases")
  add("time_left", share)
end)

local function share(part, whole) return whole > 0 and part / whole or 0 end

local function grade_of(killed, time_left)
  local marks = 25 * (killed + math.min(count.streak / full_streak, 1) +
    math.min(time_left / full_time_left, 1) + math.max(1 - count.touches / touches_for_no_marks, 0))
  for _, grade in ipairs(grades) do
    if marks >= grade.marks then return grade end
  end
end

local function stock_points()
  local points = 0
  for _, p in ipairs(players) do
    points = points + p.lives * points_a_ship + p.bombs * points_a_bomb
  end
  return points
end

local function draw_card(h, card)
  local left, top, width, height = 250, 140, 460, 280
  h:rect(left, top, width, height, { colour = "#060a1b", opacity = 0.82 })
  for _, y in ipairs { top, top + 52, top + height } do
    h:line(left, y, left + width, y, { colour = brass, width = 1.5 })
  end
  h:text(field.x, top + 27, tr "TALLY", { size = 26, colour = brass, align = "centre" })
  for i, row in ipairs(card.rows) do
    local y = top + 50 + 28 * i
    h:text(left + 26, y, row.label, { size = 17, width = 190, colour = muted })
    h:text(left + 312, y, row.value, { size = 18, colour = row.colour or paper, align = "right" })
  end
  if card.grade then
    local x, y, colour = left + 386, top + 164, card.grade.colour
    h:circle(x, y, 48, { width = 2.5, colour = colour })
    h:circle(x, y, 42, { width = 1, colour = colour, opacity = 0.6 })
    h:text(x, y, card.grade.letter, { size = 60, colour = colour, align = "centre" })
  end
end

on("stage_cleared", function()
  clear_bullets()
  wait(1) -- The last streak is paid first.
  local card = { rows = {} }
  local drawing = hud(function(h) draw_card(h, card) end, { skippable = true })
  local function show(label, value, colour)
    wait(ticks_a_row)
    table.insert(card.rows, { label = label, value = tostring(value), colour = colour })
    sound("tally")
  end
  local function per_cent(fraction) return math.floor(100 * fraction) .. "%" end

  local killed, time_left = share(count.killed, count.spawned), share(count.time_left, count.phases)
  local grade = grade_of(killed, time_left)
  show(tr "Enemies destroyed", per_cent(killed))
  show(tr "Longest streak", count.streak)
  show(tr "Boss time to spare", per_cent(time_left))
  show(tr "Grazes", count.grazes)
  show(tr "Touches", count.touches)
  show(tr "Ships and bombs", "+" .. effects.grouped(earn(stock_points())), brass)
  show(tr "Grade", "+" .. effects.grouped(earn(grade.points)), brass)
  card.grade = grade
  sound("grade")
  emit("campaign:graded", grade.letter)

  local function dismissed() return ship:pressed("fire") or players[#players]:pressed("fire") end
  wait_until(dismissed, reading_ticks)
  drawing:stop()
end)
