local orrery = require "orrery"

section("the orrery", function()
  warning()
  wait(150)
  orrery(field.right + 100, field.y)
  wait_clear()
  wait(120)
end)
