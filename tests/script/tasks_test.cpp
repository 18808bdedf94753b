#include "support/scripted.hpp"

#include <doctest/doctest.h>

namespace tractrix::test {

TEST_CASE("scripts start on tick 1, and sections follow each other with no gap") {
    CHECK(outcome_of(R"(
        section("a", function() assert(now() == 1); wait(10); assert(now() == 11) end)
        section("b", function() assert(now() == 11); wait(0); wait(); wait(100 / 3) end)
        section("c", function() assert(now() == 45) end))") == "cleared");
}

TEST_CASE("tasks run in the order of their starting, and can be stopped or waited for") {
    CHECK(outcome_of_section(R"(
        local log = ""
        task(function(mark) log = log .. mark end, "a")
        local ticker = every(10, function(count) log = log .. count end)
        wait_for(after(35, function() log = log .. "b" end))
        ticker:stop()
        wait(50)
        assert(log == "a123b" and not ticker.alive, log)
        assert(wait_until(function() return false end, 5) == false))") == "cleared");
}

TEST_CASE("a task inherits nothing from the earlier one whose coroutine it is given") {
    CHECK(outcome_of_section(R"(
        local closed, counts = false, {}
        task(function() return 1, 2, 3 end)
        task(error, "stopped before it ran"):stop()
        local paused = task(function()
          local _ <close> = setmetatable({}, { __close = function() closed = true end })
          wait(5)
          error("stopped in its wait")
        end)
        wait(1)
        paused:stop()
        wait(1)
        for i = 1, 4 do task(function(...) counts[i] = select("#", ...) end, i) end
        wait(9)
        assert(table.concat(counts) == "1111" and not closed))") == "cleared");
}

TEST_CASE("tasks keep their arguments, even when there are too many to queue") {
    CHECK(outcome_of_section(R"(
        local many, total = {}, 0
        for i = 1, 100000 do many[i] = i end
        local function add(first, ...) total = total + first + select("#", ...) end
        for i = 1, 12 do task(add, i, table.unpack(many)) end
        task(function(a, b, c) assert(a == nil and b == false and c == 3) end, nil, false, 3)
        wait(1)
        assert(total == 1200078, total))") == "cleared");
}

TEST_CASE("a task ends with its section, and an enemy's with the enemy") {
    CHECK(outcome_of(R"(
        local plain, owned, e = 0, 0
        section("a", function()
          every(1, function() plain = plain + 1 end)
          e = enemy { name = "e" }(800, 100)
          e:every(1, function() owned = owned + 1 end)
          wait(10)
        end)
        section("b", function()
          wait(10)
          assert(plain == 9 and owned == 20, plain .. " " .. owned)
          e:remove()
          wait(10)
          assert(owned == 20)
        end))") == "cleared");
}

TEST_CASE("a dead handle stays safe to read and to call") {
    CHECK(outcome_of_section(R"(
        local kind, pellet = enemy { name = "mote", hp = 7 }, bullet {}
        local e = kind(800, 100)
        e.data.note = "kept"
        e:move { speed = -1 }
        wait(10)
        e:destroy()
        wait(10)
        assert(not e.alive and e.x == 790 and e.hp == 0 and e.name == "mote" and e.data.note == "kept")
        e:wave { amplitude = 5, period = 60 }
        e.hp = 3
        assert(e:fire(pellet).count == 0 and not e:laser().alive and not e:attach(kind, 0, 0).alive)
        assert(not e:task(function() error("ran") end).alive)
        wait(2))") == "cleared");
}

TEST_CASE("on_death runs for a kill, can fire from where the enemy fell, and not for a removal") {
    CHECK(outcome_of_section(R"(
        local deaths, revenge = 0
        local kind = enemy { name = "e", hp = 2, on_death = function(e)
          deaths = deaths + 1
          revenge = e:fire(bullet { speed = 0 }, { ring = 5 })
        end }
        kind(900, 60):remove()
        wait_for(kind(600, ship.y))
        wait(2)
        assert(deaths == 1 and revenge.count == 5 and revenge:bullets()[1].x == 600))",
                             sim::Input{}.with(sim::Button::fire)) == "cleared");
}

TEST_CASE("what a boss phase starts ends with it, and two bosses keep their own time") {
    CHECK(outcome_of_section(R"(
        local beats, minion, fixture = 0
        local part = enemy { name = "part", on_death = function(e) assert(e ~= minion) end }
        local function idle() end
        local first = boss { name = "First",
          enter = function(e) fixture = e:attach(part, 0, 80) end,
          phases = {
            { name = "One", hp = 10, ticks = 30, run = function(e)
              minion = part(500, 100)
              fixture:every(1, function() beats = beats + 1 end)
            end },
            { name = "Two", hp = 10, ticks = 30, run = idle } } }(800, 100)
        local second = boss { name = "Second",
          phases = { { name = "Long", hp = 10, ticks = 900, run = idle } } }(800, 400)
        wait_until(function() return first.phase == 2 end)
        assert(beats == 29 and not minion.alive and fixture.alive and second.phase == 1, beats)
        wait_for(first)
        assert(not fixture.alive and second.alive)
        second.hp = 0
        assert(wait_clear(200)))") == "cleared");
}

TEST_CASE("a phase's brood ends with it, however the phase ends") {
    for (const std::string ending : {"b.hp = 0", "b:destroy()", "b:remove()"}) {
        CHECK(outcome_of_section(R"(
            local child, shots
            local plain = enemy { name = "plain" }
            local egg = enemy { name = "egg", on_death = function() child = plain(500, 100) end }
            local b = boss { name = "B", phases = { { name = "P", hp = 9, ticks = 900, run = function(e)
              shots = e:fire(bullet { speed = 0 })
              egg(500, 100):destroy()
            end } } }(800, 100)
            wait(10)
            assert(child.alive and shots.alive)
            )" + ending + "; wait(2); assert(not child.alive and not shots.alive)") == "cleared");
    }
}

TEST_CASE("a module runs once, however its name is spelt") {
    CHECK(outcome_of(R"(
        local shapes = require "lib.shapes"
        for _, name in ipairs { "lib/shapes", "./lib/shapes.lua", "LIB\\Shapes", "./lib/shapes" } do
          assert(require(name) == shapes, name)
        end
        section("a", function() end))",
                     {{"lib/shapes.lua", "return {}"}}) == "cleared");
}

} // namespace tractrix::test
