-- Runs the steps of the tutorial, and shows how far the player has got. A step is a table:
--   text      the instruction, or a function that returns it
--   hint      a second line for a player who seems stuck, or a function that returns it
--   goal      how much must be counted
--   unit      the count in words, as in "{} of {} hits"; with none, there is only a bar
--   watch     `watch(count)` supplies what the step needs, and calls `count(amount)` on a success
--   show      one round of the ghost's demonstration, if there is one
local effects = require "rules.effects"
local ghost = require "tutorial.ghost"
local supply = require "tutorial.supply"
require "tutorial.demo_panel"

local steps = {}

local ticks_before_hint = 6 * 60
local ticks_between_steps = 50
local brass, mint, paper = "#f0cf86", "#7dffc4", "#eef2ff"

-- Tasks and listeners end with their owner, so each step has an invisible enemy to own them.
local owner_kind = enemy { name = "step", ghost = true }

local function words_of(text) return type(text) == "function" and text() or text end

local function draw_progress(h, title, step, done)
  local width, y = 240, field.bottom - 17
  local colour = done >= step.goal and mint or brass
  h:text(field.x - width / 2 - 16, y, title, { colour = brass, align = "right" })
  h:bar(field.x - width / 2, y - 6, width, 12, done / step.goal, { colour = colour })
  if step.unit then
    h:text(field.x + width / 2 + 16, y, tr(step.unit, done, step.goal),
      { width = 320, colour = paper })
  end
end

local function run(step, title)
  local done, last_success, stuck = 0, now(), false
  local function count(amount)
    done, last_success = math.min(done + (amount or 1), step.goal), now()
  end

  local progress = hud(function(h) draw_progress(h, title, step, done) end)
  local owner = owner_kind(field.x, field.y)
  owner:task(step.watch, count)
  owner:task(function()
    while step.show do step.show() end
  end)
  wait(1) -- The step is set up before its text is asked for.

  wait_until(function()
    stuck = stuck or now() - last_success > ticks_before_hint
    local text = words_of(step.text)
    caption(stuck and tr("{}\n{}", text, words_of(step.hint)) or text, 2)
    return done >= step.goal
  end)

  owner:remove()
  ghost.leave()
  sound("step_done")
  effects.ring(ship.x, ship.y, { radius = 70, colour = mint, ticks = 24 })
  effects.words(tr "DONE", field.x, field.bottom - 40,
    { size = 26, colour = mint, ticks = ticks_between_steps })
  emit("campaign:step_done", title)
  supply.clear()
  wait(ticks_between_steps)
  progress:stop()
end

function steps.change_ship(id)
  for _, p in ipairs(players) do
    p.kind, p.charge, p.bombs = find_kind("ship", id), 0, 0
  end
end

-- Takes the players through a list of steps.
function steps.teach(title, list)
  effects.words(title, supply.x, 130, { size = 40, colour = brass, ticks = 130 })
  for number, step in ipairs(list) do
    run(step, tr("{}  {}/{}", title, number, #list))
  end
end

return steps
