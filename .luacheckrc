-- The globals are those of docs/lua.md and docs/mods.md.
std = "lua54"
max_line_length = 100
exclude_files = { "build", "tests/replays/*/profile" }

local api = {
  "after", "alert", "angle_to", "ask", "backdrop", "block", "boss", "bullet", "by_difficulty",
  "caption", "choose", "clamp", "clear_bullets", "clear_bullets_near", "cos", "difficulty",
  "distance", "earn", "emit", "enemies", "enemy", "every", "explosion", "field", "find_kind",
  "flash", "hud", "kinds", "lerp", "mode", "music", "now", "on", "packs", "pickup", "pickup_kind",
  "player_ship", "random", "say", "section", "settings", "shake", "shot", "sin", "sound",
  "task", "wait", "wait_clear", "wait_for", "wait_until", "warning",
  "camera", "map", "scroll", "targets", "nearest_ship", "seed", "intercept", "scroll_towards",
  "tr", "trc", "trn",
}
read_globals = api

-- A script may set the fields of these.
globals = { "players", "ship", "state", "storage", "tuning" }

files["tests/bench/love.lua"] = { std = "luajit", globals = { "love" } }

-- The prelude defines part of the API, and replaces part of the standard library.
files["assets/base/prelude"] = {
  globals = {
    "coroutine", "load", "math", "next", "pairs", "print", "require", "table", "xpcall",
    (table.unpack or unpack)(api),
  },
}
