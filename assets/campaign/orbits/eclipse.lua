-- The sun blows a wind of bullets, and a moon crosses in front of it. The moon is terrain, so it
-- casts a real shadow: a ship can shelter there, and leave its chain out in the wind.
local bullets = require("bullets").orbits
local props = require "props"
local terrain = require "orbits.terrain"

local eclipse = { x = 830, y = field.y } -- where the backdrops have the sun

local sun_radius, moon_distance = 70, 340
local umbra_length = 600

local sun = enemy { name = "sun", ghost = true }
local umbra = enemy { name = "umbra", ghost = true, behind = true, opacity = 0.8 }

local function blow(e)
  e:every(by_difficulty(6, 4, 2), function()
    e:fire(bullets.bead, { angle = random(140, 220), distance = sun_radius })
  end)
  e:every(by_difficulty(140, 115, 85), function()
    local gust = { angle = 180 + random(-2, 2), fan = by_difficulty(17, 23, 35), arc = 100,
      distance = sun_radius, speed = 2.6 * bullets.pace }
    e:fire(bullets.orb, gust)
    wait(16)
    gust.fan = by_difficulty(4, 8, 20)
    e:fire(bullets.dart, gust)
  end)
end

local function from_sun(bearing, reach)
  return eclipse.x + reach * cos(bearing), eclipse.y + reach * sin(bearing)
end

-- Plays the whole eclipse, and returns when it is total.
function eclipse.run()
  local overhead = 260
  local moon = terrain.small_moon(from_sun(overhead, moon_distance))
  local shadow = umbra(from_sun(overhead, moon_distance + umbra_length / 2))
  local function place(bearing, reach)
    local x, y = from_sun(bearing, reach)
    moon:move { vx = x - moon.x, vy = y - moon.y }
    x, y = from_sun(bearing, reach + umbra_length / 2)
    shadow:pose(x, y, bearing - 180)
  end

  local wind = sun(eclipse.x, eclipse.y)
  wind:after(70, function() blow(wind) end)
  props.animate(170, function(t) place(lerp(overhead, 168, sin(90 * t)), moon_distance) end)
  props.animate(450, function(t) place(180 - 12 * cos(450 * t), moon_distance) end)
  wind:remove()
  props.animate(90, function(t)
    place(180, moon_distance * (1 + cos(180 * t)) / 2)
    shadow.opacity = 1 - t
  end)
  moon:move { vx = 0, vy = 0 }
  shadow:remove()
  backdrop("totality")
  wait(70)
  explosion(eclipse.x, eclipse.y, 80)
  moon:remove()
end

return eclipse
