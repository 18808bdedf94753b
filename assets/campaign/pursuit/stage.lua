-- Stage 4. Everything here follows the ship, and whatever follows the ship runs into its chain.
local cast = require "pursuit.enemies"
local hunt = require "pursuit.hunt"
local hunter = require "pursuit.hunter"
local theodolite = require "pursuit.theodolite"

local entry = field.right + 40

local function pointers(y, count)
  task(function()
    for _ = 1, count do
      cast.pointer(entry, y)
      wait(14)
    end
  end)
end

local function in_turn(kind, ...)
  for _, y in ipairs { ... } do
    kind(entry, y + random(-20, 20))
    wait(30)
  end
end

section("the scent", function()
  pointers(110, 6)
  wait(100)
  pointers(466, 6)
  wait(110)
  caption("Filings follow you. Run, and they follow you into the chain.", 300)
  cast.magnet(entry, field.y, 4)
  wait(220)
  pointers(90, 5)
  pointers(486, 5)
  wait(130)
  cast.magnet(entry, 140, 4)
  cast.magnet(entry, 436, 4)
  wait(200)
  pointers(random(200, 380), 8)
  wait_clear(240)
end)

section("sights", function()
  caption("A sight line follows you, then holds still. Step aside when it does.", 260)
  in_turn(cast.alidade, 180, 400)
  in_turn(cast.sandglass, 140, 290, 440)
  wait(120)
  cast.magnet(entry, field.y, 3)
  in_turn(cast.alidade, 90, 480, 290)
  pointers(150, 5)
  wait(110)
  in_turn(cast.sandglass, 420, 160)
  pointers(426, 5)
  wait_clear(220)
end)

section("whirls", function()
  cast.whirl(680, field.y, 220, 4)
  wait(230)
  cast.whirl(660, field.y, 220, 6)
  wait(220)
  cast.whirl(760, 165, 115, 3)
  cast.whirl(760, 411, 115, 3)
  in_turn(cast.patent_log, 290, 120, 456)
  wait_clear(240)
end)

section("theodolite", function()
  wait_for(theodolite(entry + 40, field.y))
end)

section("at your heels", function()
  caption("They come from behind. Only a planted chain shoots backwards.", 280)
  cast.magnet(entry, field.y, 4)
  hunt.from_behind(cast.patent_log, 130, 1)
  hunt.from_behind(cast.patent_log, 446, 1)
  wait(170)
  hunt.from_behind(cast.pointer, choose { 90, 486 }, by_difficulty(3, 4, 6))
  wait(170)
  cast.fence(random(220, 360))
  in_turn(cast.sandglass, 150, 426, 290)
  wait(90)
  cast.whirl(740, field.y, 170, 3)
  wait(190)
  cast.fence(choose { 170, 406 })
  cast.magnet(entry, 150, 4)
  wait(150)
  in_turn(cast.alidade, 440, 330)
  wait(150)
  for y = 100, 480, by_difficulty(380, 190, 125) do
    hunt.from_behind(cast.patent_log, y, 1)
    wait(30)
  end
  wait(90)
  wait_clear(150)
end)

-- The whole pack at once, and then stragglers to spend the last of the charge on.
section("full cry", function()
  cast.whirl(660, field.y, 220, 6)
  wait(130)
  cast.magnet(entry, 120, 4)
  cast.magnet(entry, 456, 4)
  wait(130)
  hunt.from_behind(cast.pointer, 80, by_difficulty(2, 3, 5))
  hunt.from_behind(cast.pointer, 496, by_difficulty(2, 3, 5))
  wait(130)
  in_turn(cast.alidade, 220, 360)
  in_turn(cast.sandglass, 130, 446, 290)
  wait(120)
  pointers(180, 6)
  pointers(396, 6)
  wait(90)
  wait_clear(200)
end)

section("hunter", function()
  music("boss")
  warning()
  wait(100)
  wait_for(hunter(entry + 90, field.y))
  wait(120)
end)
