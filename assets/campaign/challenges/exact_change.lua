-- A loop takes all that is inside it, so the craft is in what to leave out. A pile that is spent on
-- one bill is not there for the next.
local display = require "challenges.common.display"
local effects = require "rules.effects"
local frame = require "challenges.common.frame"
local pieces = require "challenges.common.pieces"
local shapes = require "challenges.common.shapes"

local bills = { 6, 9, 7, 12 }
local piles = { -- x, y, and how many
  { 300, 220, 2 }, { 420, 220, 3 }, { 540, 220, 6 }, { 660, 220, 1 },
  { 300, 360, 4 }, { 420, 360, 5 }, { 540, 360, 7 }, { 660, 360, 6 },
}

local paid = {} -- for each bill so far, whether it was met
local bills_met = 0

local function draw_bills(h)
  h:text(850, 190, tr "BILLS", { align = "centre", colour = display.paper })
  for number, bill in ipairs(bills) do
    local y, colour = 185 + 52 * number, display.brass
    if number <= #paid then colour = paid[number] and display.mint or display.red end
    h:text(850, y, tostring(bill), { size = 28, align = "centre", colour = colour })
    if number == #paid + 1 then h:circle(850, y, 25, { width = 2, colour = colour }) end
  end
  for _, pile in ipairs(piles) do
    if pile.bullets[1].alive then
      h:text(pile[1], pile[2], tostring(pile[3]), { align = "centre", colour = display.paper })
    end
  end
end

frame.challenge {
  title = tr "Exact Change",
  goal = tr "Pay each bill in turn, with a loop of exactly that many pearls.",
  ship = "lasso", x = 190, y = 290, seconds = 30,
  budget = { label = tr "LOOPS", amount = #bills },
  set_up = function()
    pieces.worth = 0
    for _, pile in ipairs(piles) do
      pile.bullets = pieces.sow(pieces.pearl, shapes.ring(pile[1], pile[2], 19, pile[3], -90))
    end
    hud(draw_bills)
  end,
  play = function()
    on("campaign:cinched", function(p, caught)
      local exact = caught == bills[#paid + 1]
      table.insert(paid, exact)
      if exact then
        bills_met = bills_met + 1
        frame.award(caught, p.x, p.y - 20)
      else
        effects.words(tr("That was {}", caught), p.x, p.y - 20, { colour = display.red })
      end
      sound(exact and "power_up" or "streak_broken")
      frame.spend()
    end)
  end,
  solved = function() return bills_met == #bills end, time_bonus = true,
}
