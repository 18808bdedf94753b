-- Draws a challenge's title, goal, clock and budget, and the words at its start and its end.
local display = { brass = "#f0cf86", mint = "#7dffc4", paper = "#eef2ff", red = "#ff5a4a" }

local ink = "#060a1b"
local strip_height = 28
local most_pips = 6 -- A larger budget is drawn as a bar.

-- The strip along the bottom. Its upper edge is the clock's bar.
local function draw_strip(h, rules, attempt)
  local top, y = field.bottom - strip_height, field.bottom - strip_height / 2 + 1
  local clock = attempt.ticks <= 3 * 60 and display.red or display.paper
  h:rect(field.left, top, field.width, strip_height, { colour = ink, opacity = 0.85 })
  h:rect(field.left, top, field.width * attempt.ticks / (rules.seconds * 60), 2, { colour = clock })
  h:text(field.left + 14, y, rules.title,
    { size = 18, width = 170, capitals = true, colour = display.brass })
  h:text(field.right - 14, y, ("%.1f"):format(attempt.ticks / 60),
    { size = 20, align = "right", colour = clock })
  if attempt.phase ~= "ready" then
    h:text(field.x + 60, y, rules.goal,
      { size = 15, width = 680, align = "centre", colour = display.paper })
  end
end

local function draw_budget(h, budget, left)
  local is_bar = budget.amount > most_pips
  local width = is_bar and 160 or 22 * budget.amount
  local x, y = field.right - 14 - width, field.top + 20
  h:text(x - 10, y, budget.label, { size = 18, align = "right", colour = display.mint })
  if is_bar then
    return h:bar(x, y - 6, width, 12, left / budget.amount, { colour = display.mint })
  end
  for pip = 1, budget.amount do
    h:circle(x - 11 + 22 * pip, y, 8, { width = pip > left and 1 or 0, colour = display.mint })
  end
end

local function draw_ready(h)
  h:circle(ship.x, ship.y, 26 + 3 * sin(6 * now()), { width = 2, colour = display.brass })
  h:text(ship.x, ship.y - 44, tr "READY", { size = 22, align = "centre", colour = display.brass })
  h:text(field.x, field.bottom - strip_height / 2 + 1, tr "Move to start",
    { align = "centre", colour = display.mint })
end

local function draw_ending(h, attempt)
  local points = trn("{} point", "{} points", ship.score)
  if attempt.bonus then points = tr("{}, with {} for time", points, attempt.bonus) end
  h:rect(field.left, field.y - 50, field.width, 100, { colour = ink, opacity = 0.8 })
  h:text(field.x, field.y - 14, attempt.ending,
    { size = 40, align = "centre", colour = attempt.solved and display.mint or display.brass })
  h:text(field.x, field.y + 28, points, { size = 18, align = "centre", colour = display.paper })
end

function display.show(rules, attempt)
  every(1, function()
    if attempt.phase == "ready" then caption(rules.goal, 10) end
  end)
  hud(function(h)
    draw_strip(h, rules, attempt)
    if rules.budget then draw_budget(h, rules.budget, attempt.budget) end
    if attempt.phase == "ready" then draw_ready(h) end
    if attempt.phase == "over" then draw_ending(h, attempt) end
  end)
end

return display
