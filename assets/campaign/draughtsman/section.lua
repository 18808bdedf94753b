-- The true last boss's section. For a run that has not earned it, it returns without waiting, so
-- that it is never seen and Practice does not list it.
local curves = require "story.curves"
local draughtsman = require "draughtsman.boss"
local progress = require "story.progress"
local speech = require "story.speech"

local function speak(lines) speech.say(tr "The Draughtsman", curves.tractrix, lines) end

return function()
  if not progress.meets_draughtsman() then return end
  music("draughtsman")
  backdrop("margin")
  warning()
  task(speak, {
    tr "One line from edge to edge, and the pen never lifted.",
    tr "I drew every curve on this chart but yours. Show me how it is done.",
  })
  wait(60)
  wait_for(draughtsman(field.right + 300, field.y))
  state.beat_draughtsman = true
  task(speak, { tr "Ah. It cannot be drawn. It has to be led." })
  wait(250)
end
