-- The rest of `math`, and helpers for numbers.
local engine = ...
local expect, fail, difficulty = engine.expect, engine.fail, difficulty

function math.tan(angle) return math.sin(angle) / math.cos(angle) end
function math.asin(x) return math.atan(x, math.sqrt(1 - x * x)) end
function math.acos(x) return math.atan(math.sqrt(1 - x * x), x) end

-- These are reached through a metatable, so that they can be hidden from an older pack that has its
-- own fallback for one, as in `math.exp or my_exp`.
local newer = {
  atan2 = math.atan, cosh = engine.cosh, exp = engine.exp, log = engine.log, pow = engine.pow,
  randomseed = engine.randomseed, sinh = engine.sinh, tanh = engine.tanh,
  log10 = function(x) return engine.log(x, 10) end,
}
setmetatable(math, { __index = function(_, name)
  if newer[name] and not engine.keeps_own_maths(name) then return newer[name] end
  return nil
end })

field = { left = 0, right = 960, top = 36, bottom = 540, x = 480, y = 288,
  width = 960, height = 504 }
setmetatable(field, { __index = function(_, key)
  fail("the field has no %q; it has left, right, top, bottom, x, y, width and height",
    tostring(key))
end })

function by_difficulty(...)
  if select("#", ...) ~= 3 then fail("by_difficulty takes three values: easy, normal, hard") end
  return (select(({ easy = 1, normal = 2, hard = 3 })[difficulty], ...))
end

function lerp(from, to, t) return from + (to - from) * t end

function clamp(value, low, high)
  local capped = value < high and value or high
  return low < capped and capped or low
end

function choose(items)
  expect(items, "table", "what is chosen from")
  if #items == 0 then fail("there is nothing to choose from; the list is empty") end
  return items[math.random(#items)]
end
