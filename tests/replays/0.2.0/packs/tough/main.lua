-- A mutator: it changes the enemies of whatever is played, without knowing what they are.
--   tractrix play --mod assets/mods/tough --set toughness=3

local function toughen(kind)
  if kind.boss then return end -- Their phases are timed, so more hit points would only time out.
  kind.hp = kind.hp * settings.toughness
  kind.points = math.floor(kind.points * settings.toughness)
end

-- Mods that were loaded earlier have declared their kinds already. The stage's are still to come.
for _, kind in ipairs(kinds("enemy")) do toughen(kind) end
on("kind_declared", function(kind, sort)
  if sort == "enemy" then toughen(kind) end
end)

-- A bar over each enemy that has been hurt.
hud(function(h)
  for _, e in ipairs(enemies()) do
    local kind = e.kind
    if not kind.boss and e.hp < kind.hp then
      h:bar(e.x - 16, e.y - 30, 32, 3, e.hp / kind.hp, { colour = "#e6b863" })
    end
  end
end)
