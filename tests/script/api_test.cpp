#include "script/script.hpp"
#include "support/reference.hpp"
#include "support/scripted.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace tractrix::test {

namespace {

/// With an enemy `e` at (600, 200), and `at(thing, x, y)` to assert where something is.
std::string with_an_enemy(const std::string& body) {
    return outcome_of_section(
        "local kind = enemy { name = 'e' }; local e = kind(600, 200); "
        "local function at(it, x, y) "
        "if distance(it.x, it.y, x, y) > 0.01 then error(it.x .. ', ' .. it.y, 2) end end " +
        body);
}

} // namespace

TEST_CASE("each motion goes where the reference says, in degrees and ticks") {
    for (const char* body : {
             "e:move { angle = 90, speed = 2 }; wait(10); at(e, 600, 220)",
             "e:wave { speed = -3, amplitude = 60, period = 120 }; wait(30); at(e, 510, 260)",
             "e:wave { angle = 90, speed = 1, amplitude = 10, period = 40 }; wait(10); at(e, 590, "
             "210)",
             "e:orbit { radius = 50, period = 40, vx = 1 }; at(e, 650, 200); wait(10); at(e, 610, "
             "250)",
             "e:orbit { x = 500, y = 200, period = -40 }; wait(10); at(e, 500, 100)",
             "local p = e:attach(kind, 30, 0); p:orbit { period = 20 }; wait(10); at(p, 570, 200)",
             "e:lissajous { amplitude_x = 9, amplitude_y = 5, period_x = 40, period_y = 8 }; "
             "wait(10); at(e, 609, 205)",
             "wait(e:move_to { x = 700, ticks = 20 }); at(e, 700, 200); wait(5); at(e, 700, 200)",
             "e:move_to { y = 300, ticks = 20, ease = 'in' }; wait(10); at(e, 600, 225)",
             "e:spline { points = { { 500, 90 }, { 400, 400 } }, ticks = 20 }; wait(10); at(e, "
             "500, 90)",
             "e:pose(650, 210, 30); at(e, 600, 200); wait(1); at(e, 650, 210); e:pose(0, 90); "
             "wait(3); at(e, 0, 90); assert(math.abs(e.angle - 30) < 0.01)",
             "local p = e:attach(kind, 30, 0); p:pose(0, 9); wait(1); at(p, 600, 209); p:remove(); "
             "p:pose(1, 1, 1)",
             "e:jump_to(100, 90); wait(9); at(e, 100, 90)",
             "e:chase { speed = 4, turn = 5, ticks = 200 }; wait(100); assert(distance(e.x, e.y, "
             "ship.x, ship.y) < 15)",
             "local f = kind(500, 200); f:follow { leader = e, leash = 40 }; wait(1); at(f, 560, "
             "200)",
             "e:move { speed = 3 }; wait(2); e:stop(); wait(9); at(e, 606, 200)",
         }) {
        CAPTURE(body);
        CHECK(with_an_enemy(body) == "cleared");
    }
}

TEST_CASE("fire aims at the ship unless it is given an angle, and its group can be changed") {
    CHECK(with_an_enemy(R"(
        local pellet = bullet { speed = 2 }
        assert(math.abs(e:fire(pellet):bullets()[1].angle - e:aim()) < 1e-3)
        local ring = e:fire(pellet, { angle = 0, ring = 4, distance = 10, dx = 5 })
        wait(10)
        at(ring:bullets()[2], 605, 230)
        ring:bullets()[1]:remove()
        ring:set { turn = 90, speed = 1 }
        wait(10)
        at(ring:bullets()[1], 595, 230)
        assert(ring.count == 3)
        clear_bullets()
        assert(not ring.alive))") == "cleared");
}

TEST_CASE("a bullet's own task steers it, fires from it, and ends with it") {
    CHECK(with_an_enemy(R"(
        local spark
        local b = e:fire(bullet { speed = 0, run = function(b)
          b.angle, b.speed = 90, 3
          wait(10)
          spark = b:fire(bullet { speed = 0 }):bullets()[1]
          b:remove()
          wait(1)
          error("outlived its bullet")
        end }):bullets()[1]
        wait(20)
        at(spark, 600, 230)
        assert(not b.alive))") == "cleared");
}

TEST_CASE("terrain, lasers, pickups and the scene reach the World") {
    run::Run run({.packs = pack_of({R"(section("a", function()
        block { x = 500, y = 500, width = 80, height = 20 }:move { vx = -2 }
        enemy { name = "e" }(800, 100):laser { angle = 90, width = 20 }
        pickup("bomb", 900, 300)
        caption("Hello", 60); music("boss"); sound("warning"); flash()
        wait(9) end))"})});
    run.tick({});
    const sim::World& world = run.world();
    CHECK(world.terrain.at(0).rect.centre == glm::vec2{498, 500});
    CHECK(world.lasers.at(0).radius == 10);
    CHECK(kind_of(world, world.pickups.at(0)).name == "bomb");
    CHECK(world.scene.caption_end == 61);
    CHECK(world.scene.music == "boss");
    CHECK(run.spec().packs->sounds.at(world.events.at(0).detail).name == "warning");
}

TEST_CASE("the names of looks and sounds may be in any case") {
    run::Run run({pack_of({R"(section("a", function()
        enemy { name = "Cog" }; enemy { name = "e", look = "CORE" }
        music("Boss"); backdrop("Chart"); sound("Warning"); wait(9) end))"})});
    play(run, 1);
    CHECK(run.world().enemy_kinds.at(0).look == "cog");
    CHECK(run.world().enemy_kinds.at(1).look == "core");
    CHECK(run.world().scene.music == "boss");
}

TEST_CASE("a bullet that has been falling still stops, and aims, exactly") {
    CHECK(outcome_of_section(R"(
        local e, fall = enemy { name = "e", radius = 50 }(800, 100), { ay = 0.1, ticks = 10 }
        local function shoot(...) return e:fire(bullet { steps = { fall, ... } }):bullets()[1] end
        local set, stepped, aimed = shoot(), shoot { at = 15, speed = 0 }, shoot { at = 15, aim = true }
        wait(20)
        set.speed = 0
        local y1, y2, x3, y3 = set.y, stepped.y, aimed.x, aimed.y
        wait(20)
        assert(set.y == y1 and stepped.y == y2)
        assert(math.abs(angle_to(x3, y3, aimed.x, aimed.y) - aimed:aim()) < 0.01))") == "cleared");
}

TEST_CASE("every angle reads back in the same range") {
    CHECK(outcome_of_section(R"(
        local e = enemy { name = "e" }(800, 100)
        for _, each in ipairs { e, e:fire(bullet {}):bullets()[1], e:laser() } do
          each.angle = 270
          assert(math.abs(each.angle + 90) < 0.001)
        end)") == "cleared");
}

TEST_CASE("a global may be assigned nil, and next walks a long table in order") {
    CHECK(outcome_of_section(R"(
        target = nil
        assert(not target and field.height == field.bottom - field.top)
        local t, last = {}, 0
        for i = 1, 5000 do t[i * 7] = true end
        for key in next, t do
          assert(key == last + 14 or key == 7)
          last, t[key], t[key + 7] = key, nil, nil
        end
        assert(last == 34993 and next(t) == nil and next({ a = 1, b = 2 }, "a") == "b"))") ==
          "cleared");
}

TEST_CASE("by_difficulty picks by the difficulty") {
    for (const auto difficulty :
         {sim::Difficulty::easy, sim::Difficulty::normal, sim::Difficulty::hard}) {
        run::Run run(
            {.packs = pack_of({"section('a', function() wait(by_difficulty(1, 2, 3)) end)"}),
             .difficulty = difficulty});
        play(run);
        CHECK(run.ticks() == 2 + static_cast<int>(difficulty));
    }
}

TEST_CASE("the reference has every name in the API") {
    const auto packs = newest_pack_of({"section('a', function() end)"});
    sim::World world = sim::make_world(packs->tuning);
    script::ScriptState state;
    const script::Script script(*packs, packs->stages[0], 1, world, state);

    for (const std::string& name : script.names()) {
        // A member must be under the heading of its own type.
        const std::size_t dot = name.find('.');
        const std::string word = name.substr(dot + 1);
        std::string part = whole_reference();
        if (dot != std::string::npos) {
            part = reference_under(name.substr(0, dot)) + reference_under("Changing kinds") +
                   reference_under("Looks in play");
        }
        const bool listed = std::ranges::any_of(std::string_view("`( "), [&](char after) {
            return part.find("`" + word + after) != std::string::npos ||
                   part.find(":" + word + after) != std::string::npos;
        });
        CHECK_MESSAGE(listed, name);
    }
}

} // namespace tractrix::test
