-- A stage's title card: a pair of compasses rings its emblem, and its name stands on a rule. It is
-- only lines and lettering, so the play shows through.
local curves = require "story.curves"
local pen = require "story.pen"

local ticks = 210
local numerals = { "I", "II", "III", "IV", "V" }
local dial_x, dial_y, dial_radius = 300, 150, 46
local left, rule_y, rule_length = 366, 168, 340

local function draw_dial(h, curve, age, opacity)
  local drawn = pen.ease(age, 0, 50)
  local style = { colour = pen.brass, opacity = opacity }
  local x, y = pen.trace(h, curves.circle, dial_x, dial_y,
    { size = dial_radius, drawn = drawn, width = 1.5, opacity = opacity })
  h:line(dial_x, dial_y, x, y, { opacity = opacity * (1 - pen.ease(age, 45, 60)) })
  for degrees = 10, 360 * drawn, 10 do
    local inner = dial_radius - (degrees % 90 == 0 and 8 or 4)
    h:line(dial_x + inner * sin(degrees), dial_y - inner * cos(degrees),
      dial_x + dial_radius * sin(degrees), dial_y - dial_radius * cos(degrees), style)
  end
  pen.trace(h, curve, dial_x, dial_y, { size = 32, drawn = pen.ease(age, 25, 115), width = 1.6,
    colour = pen.paper, opacity = opacity })
end

local function draw_rule(h, age, opacity)
  local length = rule_length * pen.ease(age, 10, 60)
  local style = { colour = pen.brass, opacity = opacity }
  h:line(left, rule_y, left + length, rule_y, style)
  for along = 0, length, 10 do
    h:line(left + along, rule_y, left + along, rule_y + (along % 50 == 0 and 7 or 3), style)
  end
end

-- Shows the card, and waits until it has gone.
return function(number, chapter)
  pen.show(ticks, function(h, age)
    local opacity = pen.fade(age, ticks, 24)
    draw_dial(h, chapter.curve, age, opacity)
    draw_rule(h, age, opacity)
    h:text(left, 112, tr("Stage {}", numerals[number]),
      { size = 14, capitals = true, spaced = true, colour = pen.brass, opacity = opacity })
    h:text(left - 2, 143, chapter.name, { size = 38, capitals = true, spaced = true, width = 560,
      colour = pen.paper, opacity = opacity * pen.ease(age, 10, 40) })
    h:text(left, 190, chapter.place,
      { size = 16, colour = pen.brass, opacity = opacity * pen.ease(age, 35, 65) })
  end)
end
