-- A small circle turns the weight as far as a wide one does, and a short rope needs a smaller one.
local display = require "challenges.common.display"
local frame = require "challenges.common.frame"

local dial_radius, marks = 140, 24

local turned = 0 -- degrees, clockwise, since the last point

local function bearing() return angle_to(ship.x, ship.y, ship:option(ship.options)) end

-- The dial lights up behind the weight, as far as it has come in this turn.
local function draw_dial(h)
  local start, way = bearing() - turned, turned < 0 and -1 or 1
  for mark = 0, marks - 1 do
    local angle = 360 * mark / marks
    local lit = angle <= math.abs(turned)
    h:circle(ship.x + dial_radius * cos(start + way * angle),
      ship.y + dial_radius * sin(start + way * angle), lit and 4 or 2,
      { colour = lit and display.mint or display.brass })
  end
end

local function count_turns()
  while true do
    local before = bearing()
    wait(1)
    turned = turned + (bearing() - before + 180) % 360 - 180
    if math.abs(turned) >= 360 then
      turned = math.fmod(turned, 360)
      frame.award(1, ship:option(ship.options))
      sound("pickup")
    end
  end
end

local function burn_fuel(p)
  while true do
    local x, y = p.x, p.y
    wait(1)
    frame.spend(distance(x, y, p.x, p.y))
  end
end

frame.challenge {
  title = tr "Flywheel",
  goal = tr "Each turn of the weight scores. Flying burns fuel, so make small moves, in rhythm.",
  ship = "flail", x = 480, y = 288, seconds = 25,
  budget = { label = tr "FUEL", amount = 2400 },
  set_up = function() hud(draw_dial) end,
  play = function()
    for _, p in ipairs(players) do task(burn_fuel, p) end
    count_turns()
  end,
}
