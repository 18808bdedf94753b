-- Every sharp turn sets the weight swinging. Here it has to be carried instead.
local display = require "challenges.common.display"
local effects = require "rules.effects"
local frame = require "challenges.common.frame"
local pieces = require "challenges.common.pieces"
local shapes = require "challenges.common.shapes"

local lane = { { 30, 220 }, { 220, 220 }, { 380, 380 }, { 460, 380 }, { 640, 200 }, { 720, 200 },
  { 900, 380 } }
local half_height = 100
local hoop_radius, hoop_points = 26, 5

local hoops = { table.unpack(lane, 2) }

local function draw_hoops(h)
  h:path(0, 0, lane, { colour = display.mint, opacity = 0.25 })
  for number, hoop in ipairs(hoops) do
    h:circle(hoop[1], hoop[2], hoop_radius,
      { width = 3, colour = display.mint, opacity = number == 1 and 1 or 0.35 })
  end
end

local function is_reached(hoop)
  for _, p in ipairs(players) do
    if distance(p.x, p.y, hoop[1], hoop[2]) < hoop_radius then return true end
  end
  return false
end

frame.challenge {
  title = tr "Eggshells",
  goal = tr "Fly through the hoops without breaking the eggs. {reel} shortens the rope.",
  ship = "flail", x = 150, y = 220, seconds = 20,
  set_up = function()
    for dy = -half_height, half_height, 2 * half_height do
      local side = {}
      for i, corner in ipairs(lane) do side[i] = { corner[1], corner[2] + dy } end
      pieces.forbid(shapes.along(side, 26), 2)
    end
    hud(draw_hoops)
  end,
  play = function()
    while hoops[1] do
      wait_until(function() return is_reached(hoops[1]) end)
      local x, y = table.unpack(table.remove(hoops, 1))
      frame.award(hoop_points, x, y)
      effects.ring(x, y, { radius = 60, colour = display.mint })
      sound("pickup")
    end
  end,
  solved = function() return #hoops == 0 end, time_bonus = true,
}
