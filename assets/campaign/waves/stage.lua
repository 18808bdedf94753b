-- Stage 1. It teaches the rhythm of the chain: sweep wide, plant, sweep again.
local cast = require "waves.enemies"
local metronome = require "waves.metronome"
local tide_engine = require "waves.tide_engine"

local entry = field.right + 40

local function weaver_line(y, count, how)
  return task(function()
    for _ = 1, count do
      cast.weaver(entry, y, how)
      wait(16)
    end
  end)
end

local function spool_ring(y, count, radius, period)
  for i = 1, count do
    cast.spool(entry + radius, y, { radius = radius, phase = 360 * i / count, period = period })
  end
end

local function dividers(...)
  for _, y in ipairs { ... } do
    cast.divider(entry, y)
    wait(22)
  end
end

section("first lines", function()
  caption("Hold {fire} to fire. The four options follow where you lead.", 260)
  wait(30)
  weaver_line(200, 7, { amplitude = 70 })
  wait(170)
  weaver_line(380, 7, { amplitude = -70 })
  wait(190)
  weaver_line(field.y, 8, { amplitude = 150, period = 200, armed = true })
  wait(130)
  wait_clear(130)
end)

-- A slow curtain with nothing else to worry about, and then something to spend the charge on.
section("sweep and plant", function()
  caption("SWEEP: keep moving, and drag the chain through round bullets.", 460)
  cast.protractor(entry, 150, 8)
  cast.protractor(entry, 426, 8)
  wait(300)
  wait_until(function() return ship.charge >= 40 end, 170)

  caption("PLANT: stop until the whole chain turns green, and hold {fire}.", 420)
  spool_ring(160, 6, 75, 240)
  spool_ring(416, 6, 75, -240)
  wait(300)
  wait_clear(160)

  caption("Kills by volley raise the multiplier. Sweep, plant, sweep again.", 240)
  cast.plumb(620, -40, 200)
  wait(50)
  cast.plumb(780, -40, 380)
  wait(130)
  spool_ring(field.y, 8, 130, 320)
  wait(200)
  wait_clear(160)
end)

section("dividers", function()
  caption("Pointed bullets cannot be swept. Hold {focus} to dodge finely.", 280)
  dividers(140, 290, 440)
  wait(110)
  weaver_line(170, 6, { amplitude = 80, armed = true })
  weaver_line(400, 6, { amplitude = -80, armed = true })
  wait(150)
  dividers(480, 390, 190, 100)
  cast.french_curve(entry + 30, 300, "charge")
  wait(120)
  wait_clear(120)
end)

section("metronome", function()
  caption("In trouble? {bomb} drops a bomb, even just after a hit.", 240)
  wait_for(metronome(entry + 30, field.y))
end)

-- The inkwells shelter behind the piers, where only missiles and well-placed options reach.
section("breakwater", function()
  local scroll, width = 2, 130
  local function pier(height, hanging)
    local y = hanging and field.top + height / 2 or field.bottom - height / 2
    block { x = entry + width / 2, y = y, width = width, height = height, vx = -scroll }
  end
  local function inkwell(dx, height)
    cast.inkwell(entry + dx, field.bottom - height - 19, scroll)
  end

  caption("Options pass through walls. Hold {reel} to reel them in.", 280)
  block { x = entry + 800, y = field.bottom - 14, width = 1600, height = 28, vx = -scroll }
  inkwell(60, 28)
  wait(90)
  pier(120)
  inkwell(65, 120)
  inkwell(190, 28)
  weaver_line(170, 6, { amplitude = 60, armed = true })
  wait(190)
  pier(170, "hanging")
  inkwell(65, 28)
  wait(130)
  pier(190)
  inkwell(190, 28)
  inkwell(260, 28)
  cast.plumb(480, -40, 150)
  wait(200)
  pier(110, "hanging")
  pier(110)
  inkwell(65, 110)
  spool_ring(field.y - 10, 5, 70, 200)
  wait(300)
end)

-- Everything at once, and then a breath before the boss.
section("high water", function()
  cast.protractor(entry, field.y, 9)
  weaver_line(field.y, 9, { amplitude = 200, period = 240 })
  weaver_line(field.y, 9, { amplitude = -200, period = 240, armed = true })
  wait(260)
  dividers(100, 476, 180, 396)
  spool_ring(150, 5, 60, 180)
  spool_ring(426, 5, 60, -180)
  wait(200)
  cast.french_curve(entry + 30, 300, "score")
  wait_clear(360)
end)

section("tide engine", function()
  music("boss")
  warning()
  wait(100)
  wait_for(tide_engine(entry + 90, field.y))
  wait(120)
end)
