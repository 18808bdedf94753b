-- Runs before every stage. It adds the parts of the API that are easiest to write in Lua itself;
-- docs/lua.md describes the whole. `engine` holds the C++ functions that only this file sees.
local engine = ...

-- A pack may reuse any global name for itself, so this file keeps its own copies.
local wait, task, enemies, explosion, random = wait, task, enemies, explosion, random
local difficulty, write_line = difficulty, print

local function expect(value, wanted, name)
  if type(value) ~= wanted then
    error(("%s must be a %s, but it is %s"):format(name, wanted, tostring(value)))
  end
end

------------------------------------------------------------------------------------------------
-- Lua's standard functions, made to give the same results in every run

function pairs(t)
  local meta = getmetatable(t)
  if type(meta) == "table" and meta.__pairs then return meta.__pairs(t) end
  local keys, i = engine.sorted_keys(t), 0
  return function()
    repeat i = i + 1 until keys[i] == nil or rawget(t, keys[i]) ~= nil
    if keys[i] ~= nil then return keys[i], rawget(t, keys[i]) end
  end
end

-- A walk through a table sorts its keys once: `walk` is where the last call left off.
local walk = {}

function next(t, after)
  if after == nil or not rawequal(walk.table, t) or walk.keys[walk.at] ~= after then
    walk = { table = t, keys = engine.sorted_keys(t), at = 0 }
  end
  for at = walk.at + 1, #walk.keys do
    local key = walk.keys[at]
    if rawget(t, key) ~= nil and (after == nil or engine.key_before(after, key)) then
      walk.at = at
      return key, rawget(t, key)
    end
  end
  return nil
end

local function ascending(a, b) return a < b end

-- A merge sort, because it is stable: items that tie keep their order.
local function merge_sort(items, spare, first, last, before)
  if first >= last then return end
  local middle = (first + last) // 2
  merge_sort(items, spare, first, middle, before)
  merge_sort(items, spare, middle + 1, last, before)
  for i = first, last do spare[i] = items[i] end
  local left, right = first, middle + 1
  for i = first, last do
    if left > middle or (right <= last and before(spare[right], spare[left])) then
      items[i], right = spare[right], right + 1
    else
      items[i], left = spare[left], left + 1
    end
  end
end

function table.sort(items, before)
  expect(items, "table", "what is sorted")
  merge_sort(items, {}, 1, #items, before or ascending)
end

-- The real xpcall runs its handler where an endless loop could not be stopped.
function xpcall(body, handler, ...)
  local function finish(ok, ...)
    if ok then return true, ... end
    return false, handler(...)
  end
  return finish(pcall(body, ...))
end

function math.tan(angle) return math.sin(angle) / math.cos(angle) end
function math.asin(x) return math.atan(x, math.sqrt(1 - x * x)) end
function math.acos(x) return math.atan(math.sqrt(1 - x * x), x) end

function print(...)
  local words = table.pack(...)
  for i = 1, words.n do words[i] = tostring(words[i]) end
  write_line(table.concat(words, "\t"))
end

local modules, loading = {}, {}

function require(name)
  local file = engine.find_module(name)
  if modules[file] == nil then
    if loading[file] then
      error(("%q requires itself, directly or through another module"):format(name))
    end
    loading[file] = true
    local module = engine.compile_module(name)(name)
    modules[file] = module == nil and true or module
  end
  return modules[file]
end

------------------------------------------------------------------------------------------------
-- Numbers

field = { left = 0, right = 960, top = 36, bottom = 540, x = 480, y = 288,
  width = 960, height = 504 }
setmetatable(field, { __index = function(_, key)
  error(("the field has no %q; it has left, right, top, bottom, x, y, width and height")
    :format(tostring(key)))
end })

function by_difficulty(...)
  if select("#", ...) ~= 3 then error("by_difficulty takes three values: easy, normal, hard") end
  return (select(({ easy = 1, normal = 2, hard = 3 })[difficulty], ...))
end

function lerp(from, to, t) return from + (to - from) * t end
function clamp(value, low, high) return math.max(low, math.min(high, value)) end

function choose(items)
  expect(items, "table", "what is chosen from")
  if #items == 0 then error("there is nothing to choose from; the list is empty") end
  return items[math.random(#items)]
end

------------------------------------------------------------------------------------------------
-- Time

local function wait_until(ready, patience)
  expect(ready, "function", "the condition")
  local left = patience and engine.check_ticks(patience, "the longest wait", 0) or math.huge
  while not ready() do
    if left == 0 then return false end
    wait(1)
    left = left - 1
  end
  return true
end
_G.wait_until = wait_until

function wait_clear(patience)
  return (wait_until(function() return #enemies() == 0 end, patience))
end

function wait_for(handle, patience)
  if type(handle) ~= "userdata" then error("wait_for needs an enemy, a task or another handle") end
  return (wait_until(function() return not handle.alive end, patience))
end

local function repeating(ticks, body)
  ticks = engine.check_ticks(ticks, "the interval", 1)
  expect(body, "function", "what is repeated")
  return function()
    for count = 1, math.maxinteger do
      wait(ticks)
      body(count)
    end
  end
end

local function delayed(ticks, body)
  ticks = engine.check_ticks(ticks, "the delay", 0)
  expect(body, "function", "what is delayed")
  return function()
    wait(ticks)
    body()
  end
end

-- The brackets round a returned call keep the caller's line on the stack, for error messages.
function every(ticks, body) return (task(repeating(ticks, body))) end
function after(ticks, body) return (task(delayed(ticks, body))) end

local function timer_method(make_body)
  return function(owner, ticks, body)
    if type(owner) ~= "userdata" then
      error("a method is called with a colon: write e:name(...), not e.name(...)")
    end
    return (owner:task(make_body(ticks, body)))
  end
end

for _, owner in ipairs { "Enemy", "Bullet" } do
  engine.add_method(owner, "every", timer_method(repeating))
  engine.add_method(owner, "after", timer_method(delayed))
end

------------------------------------------------------------------------------------------------
-- Bosses

local rest_between_phases = 50
local break_up_blasts = 12

local function break_up(e, radius)
  e:stop()
  for blast = 1, break_up_blasts do
    explosion(e.x + random(-radius, radius), e.y + random(-radius, radius), 12 + 2 * blast)
    wait(6)
  end
end

function boss(spec)
  return (engine.declare_boss(spec, function(e, ...)
    local phases = spec.phases
    local first = math.min(engine.first_phase(), #phases)
    if spec.enter then spec.enter(e, ...) end
    for number = first, #phases do
      if number > first then wait(rest_between_phases) end
      if phases[number].enter then phases[number].enter(e) end
      engine.begin_phase(e, phases[number], number, #phases)
      wait_until(function() return not e.phase end)
    end
    local beaten = e.hp <= 0
    break_up(e, spec.radius or 56)
    clear_bullets()
    if beaten then engine.defeat(e) else e:destroy() end
  end))
end

-- From here on, a name that has never been assigned is an error instead of nil.
local assigned, rawset = {}, rawset
setmetatable(_G, {
  __index = function(globals, name)
    if not assigned[name] then engine.refuse_global(globals, name) end
  end,
  __newindex = function(globals, name, value)
    rawset(globals, name, value)
    assigned[name] = true
  end,
})
