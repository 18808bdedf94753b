-- Draws the ghost's world, and the buttons that the ghost holds.
local ghost = require "tutorial.ghost"

local left, top, width, height = 608, 46, 340, 384
local keys_y = top + 43 -- At the bottom, a long caption would cover them.
local fade_ticks = 14
local brass, muted, mint = "#f0cf86", "#93a3c8", "#7dffc4"

local function draw_frame(h)
  h:rect(left, top, width, height, { colour = "#080d22" })
  for _, y in ipairs { top, top + height } do
    h:line(left, y, left + width, y, { colour = brass, width = 1.5, opacity = 0.7 })
  end
  h:text(left + width - 10, top + 17, tr "LIKE THIS",
    { size = 14, colour = brass, align = "right" })
end

-- Each has a button, the middle of its cap from the middle of the row, and the cap's width.
local keys = {
  { button = "left", x = -151, y = 0, width = 22, label = "←" },
  { button = "down", x = -127, y = 0, width = 22, label = "↓" },
  { button = "up", x = -127, y = -24, width = 22, label = "↑" },
  { button = "right", x = -103, y = 0, width = 22, label = "→" },
  { button = "fire", x = -53, y = 0, width = 58, label = tr "FIRE" },
  { button = "focus", x = 9, y = 0, width = 58, label = tr "FOCUS" },
  { button = "reel", x = 71, y = 0, width = 58, label = tr "REEL" },
  { button = "bomb", x = 133, y = 0, width = 58, label = tr "BOMB" },
}
local key_height = 22

local function draw_key(h, key, held)
  local x, y = ghost.centre_x + key.x, keys_y + key.y
  h:rect(x - key.width / 2, y - key_height / 2, key.width, key_height,
    { colour = held and "#1f86c0" or "#141e42" })
  h:text(x, y, key.label,
    { size = 15, width = key.width - 4, align = "centre", colour = held and "#ffffff" or muted })
end

local function draw_sprite(h, point, look, opacity, angle)
  local x, y = ghost.to_screen(point)
  h:sprite(x, y, look, { scale = 0.9, tint = ghost.colour, opacity = opacity, angle = angle })
end

local function draw_line(h, from, to, how)
  local x, y = ghost.to_screen(from)
  local to_x, to_y = ghost.to_screen(to)
  h:line(x, y, to_x, to_y, how)
end

local function is_planted(world, option)
  return world.chain.plants and option.rest > world.chain.plant_ticks
end

local function look_of(world, i)
  local option, chain = world.options[i], world.chain
  if is_planted(world, option) then return "option_planted" end
  return i == #world.options and chain.tip_look or chain.look or
    option.rest == 0 and "option_dragged" or "option_resting"
end

-- A lasso's line lies along the ship's path. Any other goes straight from option to option.
local function draw_links(h, world, opacity)
  local how = { colour = world.chain.colour, width = 1.5, opacity = opacity }
  if world.chain.kind == "lasso" then
    local stride = 3
    local last = math.min(#world.path, #world.options * world.leash // world.speed)
    for i = 1, last - stride, stride do draw_line(h, world.path[i], world.path[i + stride], how) end
    return
  end
  for i, option in ipairs(world.options) do
    how.colour = is_planted(world, option) and mint or world.chain.colour
    how.opacity = option.rest == 0 and opacity or opacity / 2
    draw_line(h, world.options[i - 1] or world, option, how)
  end
end

-- The ship can move inside this circle without pulling on a planted chain.
local function draw_slack(h, world, opacity)
  local x, y = ghost.to_screen(world.options[1])
  h:circle(x, y, world.leash * ghost.scale, { width = 1, colour = mint, opacity = opacity / 2 })
end

hud(function(h)
  local world = ghost.world()
  if not world then return end
  local opacity = 0.8 * math.min((now() - world.start) / fade_ticks, 1)
  draw_frame(h)
  for _, key in ipairs(keys) do draw_key(h, key, world.held[key.button]) end
  draw_links(h, world, opacity)
  if is_planted(world, world.options[1]) then draw_slack(h, world, opacity) end
  for i, option in ipairs(world.options) do draw_sprite(h, option, look_of(world, i), opacity) end
  for _, prop in ipairs(world.props) do draw_sprite(h, prop, prop.look, opacity, prop.angle) end
  draw_sprite(h, world, world.kind.look, opacity)
end)
