-- The ghost: a ship that is flown by a script, in a little world of its own. Nothing in that world
-- can touch the real one. Its coordinates are from the middle of the panel that shows it.
local bullets = require("bullets").waves
local chains = require "tutorial.chains"
local effects = require "rules.effects"

local ghost = { centre_x = 778, centre_y = 262, scale = 0.72, colour = "#c4d8ff" }

local sweep_reach, weight_reach, shot_reach = 26, 44, 20
local shot_speed, missile_speed, missile_turn = 14, 10, 12
local edge = 225 -- Shots and bullets that fly further than this are gone.

-- The ship's `x`, `y`, `kind`, `options` and so on, and its `props`; nil between steps.
local world

function ghost.world() return world end
function ghost.leave() world = nil end

function ghost.to_screen(point)
  return ghost.centre_x + point.x * ghost.scale, ghost.centre_y + point.y * ghost.scale
end

-- Starts a demonstration, in the kind of ship that the player has.
function ghost.enter(x, y)
  local kind, chain = ship.kind, ship.kind.chain
  world = { x = x, y = y, kind = kind, chain = chain, leash = chain.leash, speed = kind.speed,
    options = {}, path = {}, props = {}, held = {}, start = now() }
  local gap = math.min(chain.leash, (x + edge) / chain.options)
  for i = 1, chain.options do
    world.options[i] = { x = x - i * gap, y = y, dx = 0, dy = 0, speed = 0, rest = 0 }
  end
  for path_x = x, -edge, -kind.speed do table.insert(world.path, { x = path_x, y = y }) end
end

local function add(role, look, x, y, angle, speed)
  table.insert(world.props, { role = role, look = look, x = x, y = y, angle = angle or 0,
    speed = speed or 0 })
end

function ghost.target(x, y) add("target", "spool", x, y) end
function ghost.round_bullet(x, y, ...) add("soft", bullets.looks.rose, x, y, ...) end
function ghost.dart(x, y, ...) add("hard", bullets.looks.dart, x, y, ...) end

function ghost.ring(point, radius)
  local x, y = ghost.to_screen(point)
  effects.ring(x, y, { radius = radius * ghost.scale, colour = ghost.colour, width = 1 })
end

local function is_near(a, b, reach) return distance(a.x, a.y, b.x, b.y) < reach end

-- Takes away the props of that role, or of any, that are near a point. Returns whether any were.
function ghost.take(point, reach, role)
  local any = false
  for _, prop in ipairs(world.props) do
    if not prop.gone and prop.role == (role or prop.role) and is_near(point, prop, reach) then
      prop.gone, any = true, true
      ghost.ring(prop, prop.role == "target" and 44 or 14)
    end
  end
  return any
end

-- Launches a missile at each target, from the options in turn, starting with the last.
function ghost.volley()
  for i = 1, #world.props do
    if world.props[i].role == "target" then
      local option = world.options[-i % #world.options + 1]
      add("shot", "missile", option.x, option.y, i % 2 == 0 and 65 or -65, missile_speed)
      world.props[#world.props].target = world.props[i]
    end
  end
end

local function move_ship(held)
  local dx = (held.right and 1 or 0) - (held.left and 1 or 0)
  local dy = (held.down and 1 or 0) - (held.up and 1 or 0)
  if dx == 0 and dy == 0 then return end
  local step = (held.focus and world.kind.focus_speed or world.speed) / distance(0, 0, dx, dy)
  world.x, world.y = world.x + dx * step, world.y + dy * step
  table.insert(world.path, 1, { x = world.x, y = world.y })
end

local function move_chain(held)
  local chain = world.chain
  world.leash = clamp(world.leash + (held.reel and -1 or 1) * chain.reel_speed, chain.reel_leash,
    chain.leash)
  for _, option in ipairs(world.options) do option.last_x, option.last_y = option.x, option.y end
  chains[chain.kind](world, world.options, chain)
  for _, option in ipairs(world.options) do
    option.dx, option.dy = option.x - option.last_x, option.y - option.last_y
    option.speed = distance(0, 0, option.dx, option.dy)
    local dragged = option.speed > (option.rest == 0 and chain.rest_speed or chain.drag_speed)
    option.rest = dragged and 0 or option.rest + 1
    if dragged and chain.sweeps then ghost.take(option, sweep_reach, "soft") end
  end
  local tip = world.options[#world.options]
  if chain.kind == "rope" and tip.speed > world.speed then
    ghost.take(tip, weight_reach, "target")
  end
end

local function move_prop(prop)
  if prop.target then
    local turn = (angle_to(prop.x, prop.y, prop.target.x, prop.target.y) - prop.angle + 180) % 360
    prop.angle = prop.angle + clamp(turn - 180, -missile_turn, missile_turn)
  end
  prop.x, prop.y = prop.x + prop.speed * cos(prop.angle), prop.y + prop.speed * sin(prop.angle)
  if prop.role == "shot" and ghost.take(prop, shot_reach, "target") then prop.gone = true end
  if prop.target then
    prop.gone = prop.gone or prop.target.gone
  elseif math.max(math.abs(prop.x), math.abs(prop.y)) > edge then
    prop.gone = true
  end
end

-- Holds some buttons for that many ticks, as in `ghost.fly(30, "up fire")`.
function ghost.fly(ticks, buttons)
  world.held = {}
  for button in (buttons or ""):gmatch("%a+") do world.held[button] = true end
  for _ = 1, ticks do
    move_ship(world.held)
    move_chain(world.held)
    for i = #world.props, 1, -1 do
      if not world.props[i].gone then move_prop(world.props[i]) end
      if world.props[i].gone then table.remove(world.props, i) end
    end
    wait(1)
  end
end

-- Fires a few plain shots.
function ghost.shoot(count)
  for _ = 1, count do
    add("shot", "shot", world.x, world.y, 0, shot_speed)
    ghost.fly(6, "fire")
  end
end

-- Flies once round a square, anticlockwise from its bottom left corner. `buttons` is optional.
function ghost.lap(ticks_a_side, buttons)
  for _, direction in ipairs { "right ", "up ", "left ", "down " } do
    ghost.fly(ticks_a_side, direction .. (buttons or ""))
  end
end

return ghost
