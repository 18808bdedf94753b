-- Options stay where they are left, so the chain keeps the shape of the last stretch of flight.
local display = require "challenges.common.display"
local effects = require "rules.effects"
local frame = require "challenges.common.frame"

local star_radius = 22

-- Neighbouring stars are one leash apart.
local figures = {
  { { 400, 160 }, { 452, 160 }, { 504, 160 }, { 556, 160 } },
  { { 770, 210 }, { 808, 246 }, { 832, 293 }, { 843, 343 } },
  { { 677, 438 }, { 626, 446 }, { 575, 433 }, { 539, 396 } },
  { { 628, 248 }, { 677, 229 }, { 729, 234 }, { 776, 256 } },
}
local figure, figures_done = figures[1], 0

local function is_covered(star)
  for option = 1, ship.options do
    if distance(star[1], star[2], ship:option(option)) <= star_radius then return true end
  end
  return false
end

local function draw_figure(h)
  h:path(0, 0, figure, { colour = display.brass, opacity = 0.5 })
  for _, star in ipairs(figure) do
    local colour = is_covered(star) and display.mint or display.brass
    h:circle(star[1], star[2], star_radius, { width = 2, colour = colour })
    h:text(star[1], star[2], "★", { align = "centre", colour = colour })
  end
end

-- Pays for the most stars that have been covered at once, and returns when that is all of them.
local function wait_for_figure()
  local best = 0
  while best < #figure do
    wait(1)
    local covered = 0
    for _, star in ipairs(figure) do
      if ship.planted and is_covered(star) then covered = covered + 1 end
    end
    if covered > best then
      frame.award(covered - best, ship.x, ship.y - 20)
      best = covered
    end
  end
end

frame.challenge {
  title = tr "Constellation",
  goal = tr "Stop with an option on every star. There are four figures.",
  ship = "leash", x = 240, y = 160, seconds = 30,
  set_up = function() hud(draw_figure) end,
  play = function()
    for number = 1, #figures do
      figure = figures[number]
      wait_for_figure()
      figures_done = number
      sound("power_up")
      for _, star in ipairs(figure) do
        effects.ring(star[1], star[2], { radius = 50, colour = display.mint, ticks = 24 })
      end
    end
  end,
  solved = function() return figures_done == #figures end, time_bonus = true,
}
