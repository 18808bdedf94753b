-- `tr`, `trn` and `trc` mark text for translation. The game translates it only when it draws it, so
-- a script gets the same string in every language. src/i18n/script_text.hpp describes the format.
local engine = ...
local concat, select, tostring, to_integer = table.concat, select, tostring, math.tointeger

local function packed(context, text, plural, ...)
  engine.expect(text, "string", "the text")
  local fields = { context, text, plural, ... }
  for i = 4, 3 + select("#", ...) do fields[i] = tostring(fields[i]) end
  return "\u{FDD0}" .. concat(fields, "\u{FDD1}") .. "\u{FDD2}"
end

function tr(text, ...)
  if select("#", ...) > 0 then return packed("", text, "", ...) end
  engine.expect(text, "string", "the text")
  return text
end

function trn(one, many, count, ...)
  engine.expect(many, "string", "the plural text")
  engine.expect(count, "number", "the count")
  local whole = to_integer(count) or engine.fail("the count must be whole, but it is %s", count)
  return packed("", one, many, whole, ...)
end

function trc(context, text, ...)
  engine.expect(context, "string", "the context")
  return packed(context, text, "", ...)
end
