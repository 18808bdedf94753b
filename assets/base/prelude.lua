-- Runs before every stage. The files of prelude/ add the parts of the API that are easiest to write
-- in Lua itself; docs/lua.md describes the whole. `engine` holds the C++ functions that only they
-- see. A pack may reuse any global name for itself, so each keeps its own copies of those it calls.
local engine = ...
engine.use_plain_chunk_names()

-- Level 0 leaves this file's name out of the message. The game adds the line of the pack's script.
function engine.fail(message, ...) error(message:format(...), 0) end

function engine.expect(value, wanted, name)
  if type(value) ~= wanted then
    engine.fail("%s must be a %s, but it is %s", name, wanted, tostring(value))
  end
end

local parts = {
  "tables", "loading", "coroutines", "maths", "time", "bosses", "tuning", "prompts", "text",
  "globals",
}
for _, part in ipairs(parts) do
  engine.compile_prelude(part)(engine)
end
