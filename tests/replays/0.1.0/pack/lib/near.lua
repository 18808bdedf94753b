return function(a, b) assert(math.abs(a - b) < 0.01, a .. " is not " .. b) end
