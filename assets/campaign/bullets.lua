-- The bullets that every stage shares. Round ones are soft; pointed ones are hard.
local pace = by_difficulty(0.8, 1, 1.15)

return {
  pace = pace, -- multiply a speed of your own by this

  bead = bullet { look = "bead", radius = 3, speed = 2.4 * pace, soft = true },
  orb = bullet { look = "orb", speed = 2 * pace, soft = true },
  rose = bullet { look = "orb_rose", speed = 2 * pace, soft = true },
  violet = bullet { look = "orb_violet", speed = 1.7 * pace, soft = true },
  globe = bullet { look = "globe", radius = 9, speed = 1.4 * pace, soft = true },

  dart = bullet { look = "dart", speed = 3 * pace },
  needle = bullet { look = "needle", radius = 3, speed = 4.4 * pace },
  shard = bullet { look = "shard", radius = 3, speed = 2.3 * pace },
  seeker = bullet { look = "seeker", speed = 1.5 * pace, steps = {
    { at = 25, ticks = 70, home = by_difficulty(1, 1.5, 2) },
    { at = 95, ticks = 25, speed = 4 * pace },
  } },
}
