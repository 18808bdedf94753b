-- The steps for the Lasso.
local effects = require "rules.effects"
local ghost = require "tutorial.ghost"
local supply = require "tutorial.supply"

local half_side = 90 -- of the ghost's loop
local guide_radius = 100
local least_squeeze = 10 -- A loop does more damage than this, and a shot less.

local close_it = tr "Follow the dots all the way round, until you cross your own line."

-- Of two places for the next thing to catch, the one that is further from the ship.
local function far_place()
  return ship.x < supply.x and supply.x + 110 or supply.x - 90, supply.y - 10
end

-- A dotted circle shows a way round.
local function draw_guide(x, y)
  hud(function(h)
    for angle = 0, 345, 15 do
      local turned = angle - now() / 2
      h:circle(x + guide_radius * cos(turned), y + guide_radius * sin(turned), 1.6,
        { colour = ghost.colour, opacity = 0.6 })
    end
  end)
end

-- The ghost flies round whatever `fill()` puts in the middle, and takes it.
local function show_loop(fill)
  ghost.enter(-half_side, half_side)
  fill()
  ghost.fly(20)
  ghost.lap(2 * half_side // ship.kind.speed)
  local outline = {}
  for _, point in ipairs(ghost.world().path) do
    if point.x >= -half_side then table.insert(outline, { ghost.to_screen(point) }) end
  end
  effects.shrinking_loop(outline, ghost.colour)
  ghost.take({ x = 0, y = 0 }, half_side)
  ghost.fly(45)
end

-- A step in which the player loops a patch of bullets. `add` gives the ghost one of the same sort.
local function loop_bullets(text, role, add)
  return {
    text = text, hint = close_it, goal = 6, unit = tr "{} of {} caught",
    watch = function(count)
      local x, y = far_place()
      supply.patch(role, x, y)
      draw_guide(x, y)
      on("campaign:cinched", function(_, bullets) if bullets > 0 then count(bullets) end end)
    end,
    show = function()
      show_loop(function()
        for angle = 0, 315, 45 do add(30 * cos(angle), 30 * sin(angle), angle) end
      end)
    end,
  }
end

local loop_round = loop_bullets(tr "Fly a loop round the bullets to catch them all.", "rose",
  ghost.round_bullet)
local loop_pointed = loop_bullets(tr "A loop catches even pointed bullets.", "dart", ghost.dart)

local loop_enemy = {
  text = tr "Close a loop round the target to crush it.",
  hint = close_it, goal = 1, unit = tr "{} of {} target",
  watch = function(count)
    local x, y = far_place()
    supply.tough_targets({ { x, y } },
      function(damage, by_volley) return damage > least_squeeze and not by_volley end, count)
    draw_guide(x, y)
  end,
  show = function() show_loop(function() ghost.target(0, 0) end) end,
}

local throw = {
  text = tr "Hold {fire} and {reel} together to throw your catch.",
  hint = function()
    return ship:held("reel") and tr "Hold {fire} as well." or tr "Keep {reel} held down."
  end,
  goal = 8, unit = tr "{} of {} hits by volley",
  watch = supply.volley_targets,
  show = function()
    ghost.enter(-60, 100)
    for y = -130, 130, 130 do ghost.target(180, y) end
    ghost.fly(30, "up")
    ghost.fly(20, "fire")
    ghost.fly(4, "fire reel")
    ghost.volley()
    ghost.fly(60, "fire reel")
    ghost.fly(20)
  end,
}

return { loop_round, loop_pointed, loop_enemy, throw }
