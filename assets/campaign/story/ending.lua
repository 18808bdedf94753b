-- The last section: one of two endings, and then the credits. Nothing can hurt the ship.
local credits = require "story.credits"
local pen = require "story.pen"
local plates = require "story.plates"

local line_ticks, roll_ticks, rest_ticks = 225, 840, 90

local before_dawn = { backdrop = "small_hours", draw_sixth = plates.draw_unfinished, lines = {
  tr "The pendulums slow. The pen lifts from the page.",
  tr "Each instrument goes back to the one curve that it knows by heart.",
  tr "One curve is still undrawn, and whoever wrote in the margin is not here.",
  tr "A last note: \"Cross the whole chart on one credit, and I will show my hand.\"",
} }

local daybreak = { backdrop = "daybreak", draw_sixth = plates.draw_finished, lines = {
  tr "The hand opens, and lets go of the chain.",
  tr "The instruments were never angry. They were waiting for someone to look.",
  tr "There is one curve more, which nothing draws alone: something has to lead.",
  tr "It is called a tractrix. You have been drawing it all along.",
} }

local function skipped()
  for _, p in ipairs(players) do
    if p:held("bomb") then return true end
  end
  return false
end

local function tell(ending)
  local ticks = line_ticks * #ending.lines
  local captions = task(function()
    for _, line in ipairs(ending.lines) do
      caption(line, line_ticks - 15)
      wait(line_ticks)
    end
  end)
  pen.show(ticks, function(h, age)
    local opacity = pen.fade(age, ticks, 30)
    plates.draw_five(h, age, opacity)
    ending.draw_sixth(h, age, opacity)
  end, skipped)
  captions:stop()
end

local function roll_credits()
  local ticks = roll_ticks + rest_ticks
  caption("{bomb} skips the credits.", 90)
  wait(20) -- Time to let go of the button, if it has just skipped the story.
  pen.show(ticks, function(h, age)
    credits(h, math.min(age / roll_ticks, 1), pen.fade(age, ticks, 30))
  end, skipped)
  caption("", 1)
end

-- Bombs are put away while `body` runs, so that skipping does not spend one.
local function without_bombs(body)
  local stock = {}
  for number, p in ipairs(players) do stock[number], p.bombs = p.bombs, 0 end
  body()
  wait(1) -- The press that skipped is acted on later in its own tick.
  for number, p in ipairs(players) do p.bombs = p.bombs + stock[number] end
end

return function()
  local ending = state.beat_draughtsman and daybreak or before_dawn
  if state.from_the_start then emit("campaign:cleared", ending == daybreak) end
  music("ending")
  backdrop(ending.backdrop)
  without_bombs(function()
    tell(ending)
    roll_credits()
  end)
end
