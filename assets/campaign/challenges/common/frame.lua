-- What every challenge shares: the ship, the clock, the budget and the score.
-- A challenge's file calls `frame.challenge` with a table:
--   title, goal   what the player reads; the goal may hold {fire} and the like, and must fit a line
--   ship, x, y    the id of the ship, and where it starts
--   seconds       the clock
--   budget        optional: `{ label = "LOOPS", amount = 3 }`. The attempt ends when it is spent.
--   armed         whether the ship keeps its gun
--   set_up        lays out the field, which the player may study before the clock starts
--   play          optional: a task that starts with the clock
--   solved        optional: ends the attempt when it returns true
--   time_bonus    whether solving it pays a point for each second that is left
local check_rules = require "challenges.common.check_rules"
local display = require "challenges.common.display"
local effects = require "rules.effects"

local frame = {}

local most_ready_ticks = 5 * 60
local closing_ticks = 90
local starting_buttons = { "up", "down", "left", "right", "reel" }

-- Tasks end with their owner, so removing this invisible enemy stops a challenge's `play`.
local owner_kind = enemy { name = "challenge", ghost = true }

-- `phase` is "ready", "playing" or "over". `points` may be below zero, though the score may not.
local attempt = { phase = "ready", points = 0 }

-- Adds points, or takes them away. Given a place, it shows them there.
function frame.award(points, x, y)
  if attempt.phase == "over" then return end
  attempt.points = attempt.points + points
  ship.score = math.max(attempt.points, 0)
  if x then
    effects.words(("%+d"):format(points), x, y,
      { size = 20, colour = points > 0 and display.mint or display.red })
  end
end

-- Ends the attempt, with these words.
local function finish(words)
  attempt.ending = attempt.ending or words
end

-- Takes `amount` (1) from the budget.
function frame.spend(amount)
  attempt.budget = math.max(attempt.budget - (amount or 1), 0)
end

-- Spends one of the budget on each event of this name.
function frame.spend_on(event)
  on(event, function() frame.spend() end)
end

-- Turns off all of the game's own ways to score.
local function silence_scoring()
  tuning.sweep.points, tuning.graze.points, tuning.volley.points = 0, 0, 0
  tuning.graze.charge, tuning.multiplier.per_kill = 0, 0
end

local function launch_ships(rules)
  tuning.pair.one_chain = 0 -- A puzzle needs its ship's own chain, so two players get one each.
  local kind = find_kind("ship", rules.ship)
  if not rules.armed then
    kind.weapon, kind.option_shot = function() wait(60) end, false
  end
  for _, p in ipairs(players) do
    p.x, p.y = rules.x - 24 * (p.number - 1), rules.y
    -- A change of kind lays the chain out afresh behind the ship, so make sure that there is one.
    p.kind = find_kind("ship", rules.ship == "leash" and "lasso" or "leash")
    p.kind = kind
    p.lives, p.bombs, p.charge = 1, 0, 0
  end
end

local function anyone_has_moved()
  for _, p in ipairs(players) do
    for _, button in ipairs(starting_buttons) do
      if p:held(button) then return true end
    end
  end
  return false
end

local function run_clock(rules)
  while not attempt.ending do
    wait(1)
    attempt.ticks = attempt.ticks - 1
    if rules.solved and rules.solved() then
      attempt.solved = true
      finish(tr "CLEAR")
    elseif attempt.budget == 0 then
      finish(tr("NO {} LEFT", rules.budget.label))
    elseif attempt.ticks == 0 then
      finish(tr "TIME")
    elseif attempt.ticks <= 3 * 60 and attempt.ticks % 60 == 0 then
      sound("countdown")
    end
  end
  wait(1) -- The last tick's events are still to be scored.
end

local function close(rules)
  if attempt.solved and rules.time_bonus then
    attempt.bonus = attempt.ticks // 60
    frame.award(attempt.bonus)
  end
  attempt.phase = "over"
  sound(attempt.solved and "step_done" or "grade")
  for _, p in ipairs(players) do p.shield = 2 * closing_ticks end
  wait(closing_ticks)
end

function frame.challenge(rules)
  local problem = check_rules(rules)
  if problem then error(problem, 2) end -- Level 2 puts the blame on the challenge's own file.
  section(rules.title, function()
    attempt.ticks = math.ceil(rules.seconds * 60)
    attempt.budget = rules.budget and rules.budget.amount
    silence_scoring()
    launch_ships(rules)
    on("ship_hit", function() finish(tr "HIT") end)
    rules.set_up()
    display.show(rules, attempt)
    wait_until(anyone_has_moved, most_ready_ticks)

    attempt.phase = "playing"
    sound("menu_confirm")
    local owner = owner_kind(field.x, field.y)
    if rules.play then owner:task(rules.play) end
    run_clock(rules)
    owner:remove()
    close(rules)
  end)
end

return frame
