-- The map says where everything is: the rock, the enemies and the route of the camera.
-- This file says what they do. docs/field.md explains `map`, `scroll` and `e:anchor`.

local pellet = bullet { soft = true, speed = 2.2 }
local dart = bullet { speed = 2.8 }

local turret = enemy {
  name = "turret", hp = 6, points = 300,
  run = function(e)
    e:anchor() -- It stays on its rock as the cave scrolls.
    e:every(1, function() e.angle = e:aim() end)
    e:every(by_difficulty(130, 100, 70), function() e:fire(pellet, { fan = 3 }) end)
  end,
}

local drone = enemy {
  name = "drone", hp = 2,
  run = function(e) e:wave { angle = 180, speed = 3, amplitude = 36, period = 110 } end,
}

local heart = enemy {
  name = "heart", look = "core", hp = 260, radius = 56, points = 5000, drop = "bomb",
  run = function(e)
    e:anchor()
    e:every(45, function(count)
      e:fire(pellet, { ring = 20, angle = count * 7 })
      if count % 3 == 0 then e:fire(dart, { fan = 3 }) end
    end)
  end,
}

-- What to do when an object comes near the screen, by the class that it has in Tiled.
local spawners = {
  turret = function(object) turret(object.x, object.y) end,
  heart = function(object) heart(object.x, object.y) end,
  swarm = function(object)
    for i = 1, object.properties.count do
      drone(object.x + 44 * i, object.y)
    end
  end,
}

-- Steers the camera until the waypoint is in the middle of the field.
local function fly_to(cave, id)
  local goal = cave:object(id)
  while distance(field.x, field.y, goal.x, goal.y) > 60 do
    local heading, speed = angle_to(field.x, field.y, goal.x, goal.y), goal.properties.speed
    wait(scroll { vx = speed * cos(heading), vy = speed * sin(heading), ticks = 30 })
    goal = cave:object(id) -- An object's x and y say where it was when we asked.
  end
end

section("The cave", function()
  local cave = map("cave.tmx")
  every(1, function()
    for _, object in ipairs(cave:arrivals(80)) do
      local spawn = spawners[object.class]
      if spawn then spawn(object) end
    end
  end)

  caption("The rock does no harm, unless it crushes you")
  for _, waypoint in ipairs(cave:objects("waypoint")) do
    fly_to(cave, waypoint.id)
  end
  warning()
  wait(scroll { ticks = 40 })
  wait_clear(1500)
  clear_bullets()
  wait(90)
end)
