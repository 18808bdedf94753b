-- Whatever is dragged along a straight line traces a tractrix. The pearls lie where the last option
-- goes on one route of five strokes, and the player has to find its corners.
local display = require "challenges.common.display"
local frame = require "challenges.common.frame"
local pieces = require "challenges.common.pieces"
local shapes = require "challenges.common.shapes"

local route = { { 240, 120 }, { 600, 120 }, { 250, 470 }, { 860, 470 }, { 860, 120 }, { 520, 460 } }
local pearl_gap = 14
local room_for_the_ship = 26
local least_stroke_ticks = 8 -- Two keys never go down quite together, so a brief heading is free.

local function is_near(places, point, reach)
  for _, place in ipairs(places) do
    if distance(point[1], point[2], place[1], place[2]) < reach then return true end
  end
  return false
end

-- Drags an imaginary chain along a flight, and notes where its tip goes.
local function trace_of_the_tip(flight)
  local chain, options, trace = ship.kind.chain, {}, {}
  for i = 1, 4 do options[i] = { route[1][1] - i * chain.leash, route[1][2] } end
  for _, leader in ipairs(flight) do
    for i, option in ipairs(options) do
      local parent = options[i - 1] or leader
      local length = math.max(distance(option[1], option[2], parent[1], parent[2]), chain.leash)
      local share = chain.pull * (1 - chain.leash / length)
      options[i] = { lerp(option[1], parent[1], share), lerp(option[2], parent[2], share) }
    end
    table.insert(trace, options[#options])
  end
  return trace
end

local function set_up()
  local flight = shapes.along(route, ship.kind.speed)
  local trace, pearls = trace_of_the_tip(flight), {}
  for _, place in ipairs(trace) do
    if place[1] > route[1][1] and not is_near(pearls, place, pearl_gap)
      and not is_near(flight, place, room_for_the_ship) then
      table.insert(pearls, place)
    end
  end
  pieces.prizes(pearls)
  hud(function(h) h:path(0, 0, trace, { width = 2, colour = display.brass, opacity = 0.4 }) end)
end

local function axis(p, less, more) return (p:held(more) and 1 or 0) - (p:held(less) and 1 or 0) end

-- A stroke is spent when the next one begins.
local function count_strokes(p)
  local stroke, strayed_ticks = nil, 0
  while true do
    local dx, dy = axis(p, "left", "right"), axis(p, "up", "down")
    if dx ~= 0 or dy ~= 0 then
      local heading = angle_to(0, 0, dx, dy)
      strayed_ticks = heading == stroke and 0 or strayed_ticks + 1
      if strayed_ticks == least_stroke_ticks then
        if stroke then frame.spend() end
        stroke, strayed_ticks = heading, 0
      end
    end
    wait(1)
  end
end

frame.challenge {
  title = tr "Tractrix",
  goal = tr "Five straight strokes dragged the chain along this curve. Fly them again.",
  ship = "leash", x = route[1][1], y = route[1][2], seconds = 25,
  budget = { label = tr "STROKES", amount = #route - 1 },
  set_up = set_up,
  play = function() count_strokes(ship) end,
  solved = pieces.all_taken,
}
