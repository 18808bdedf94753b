-- Lines of story, shown at the top of the field while play goes on. Each goes by itself, or at a
-- fresh press of fire.
local curves = require "story.curves"
local pen = require "story.pen"

local speech = {}

local portrait_x, middle_y, radius = 146, 66, 23
local text_x, text_width, shade_width = 178, 700, 600
-- A press that comes sooner than this was meant for an enemy, not for the line.
local least_ticks = 30

local function reading_time(line) return 110 + 2 * #line end

local function skipped(age)
  for _, p in ipairs(players) do
    if age >= least_ticks and p:pressed("fire") then return true end
  end
  return false
end

local function draw_portrait(h, curve, opacity)
  h:circle(portrait_x, middle_y, radius, { colour = pen.night, opacity = 0.8 * opacity })
  h:circle(portrait_x, middle_y, radius, { colour = pen.brass, width = 1.5, opacity = opacity })
  pen.trace(h, curve, portrait_x, middle_y, { size = 17, colour = pen.paper, opacity = opacity })
end

-- Shows the lines in turn, and waits for them. The speaker's portrait is the curve that it draws.
function speech.say(speaker, curve, lines)
  for _, line in ipairs(lines) do
    local ticks = reading_time(line)
    pen.show(ticks, function(h, age)
      local opacity = pen.fade(age, ticks, 12)
      h:sprite(portrait_x + shade_width / 2, middle_y, "story_shade", { opacity = opacity })
      draw_portrait(h, curve, opacity)
      h:text(text_x, middle_y - 12, speaker,
        { size = 12, capitals = true, colour = pen.brass, opacity = opacity })
      h:text(text_x, middle_y + 8, line,
        { size = 17, width = text_width, colour = pen.paper, opacity = opacity })
    end, skipped)
  end
end

function speech.from_the_margin(lines)
  speech.say(tr "A note in the margin", curves.tractrix, lines)
end

return speech
