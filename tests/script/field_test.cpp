// The Lua API of docs/field.md: polygons, scrolling and maps.

#include "support/map_pack.hpp"
#include "support/scripted.hpp"

#include <doctest/doctest.h>

namespace tractrix::test {
namespace {

/// Plays one section of a pack that has the sample maps.
doctest::String field_outcome(const std::string& body, int api = 2) {
    const MapPack pack(api);
    pack.play("local function near(a, b) return math.abs(a - b) < 0.01 end " + body);
    try {
        run::Run run({.packs = pack.load(), .invulnerable = true});
        play(run);
        return run.result() == run::Result::cleared ? "cleared" : "not cleared";
    } catch (const files::Error& error) {
        return error.what();
    }
}

} // namespace

TEST_CASE("scroll_towards follows a point that leaves the dead zone") {
    CHECK(field_outcome(R"(
        local how = { width = 200, height = 100, pull = 0.5 }
        scroll_towards(field.x + 100, field.y - 50, how) wait(1)
        assert(camera() == 0)
        local rover = enemy { name = "drone", ghost = true }(field.x + 140, field.y - 90)
        rover:anchor()
        for _ = 1, 30 do scroll_towards(rover.x, rover.y, how) wait(1) end
        local x, y = camera()
        assert(near(x, 40) and near(y, -40))
        scroll_towards(90000, field.y, { pull = 1 }) wait(1)
        assert(select(3, camera()) == 1000))") == "cleared");
    CHECK(field_outcome("scroll_towards(0, 0, { pull = 2 })") == doctest::Contains("pull"));
}

TEST_CASE("intercept leads a moving target, and an older pack may use the name itself") {
    CHECK(field_outcome(R"(
        local x, y = intercept(100, 100, 400, 100, 0, 3, 5)
        assert(x == 400 and y == 325)
        x, y = intercept(100, 100, 400, 100, 9, 0, 5)
        assert(x == 400 and y == 100))") == "cleared");
    CHECK(field_outcome("assert(rawget(_G, 'intercept') == nil)", 1) == "cleared");
}

TEST_CASE("scroll changes the camera's speed steadily, and only what is anchored follows") {
    CHECK(field_outcome(R"(
        local rock = block { x = 600, y = 100, anchored = true,
                             points = { {0, 0}, {9, 0}, {0, 9} } }
        local lift = block { x = 600, y = 200, width = 9, height = 9, anchored = true, vx = 1 }
        local frame = block { x = 600, y = 300, width = 9, height = 9 }
        local kind = enemy { name = "drone" }
        local gun, flyer = kind(700, 100), kind(700, 200)
        gun:anchor()
        wait(scroll { vx = 4, vy = -2, ticks = 4 })
        local x, y, vx, vy = camera()
        assert(x == 1 + 2 + 3 + 4 and y == -5 and vx == 4 and vy == -2)
        assert(rock.x == 590 and rock.y == 105 and lift.x == 594 and frame.x == 600)
        assert(gun.x == 690 and gun.y == 105 and near(math.abs(gun.angle), 180) and flyer.x == 700)
        wait(500)
        assert(rock.alive and not gun.alive)
        scroll { vx = -8, vy = 4 }
        wait(250)
        assert(rock.x == 590 and rock.y == 105))") == "cleared");
}

TEST_CASE("a polygon that makes no sense is refused") {
    const auto refusal = [](const std::string& keys) {
        return field_outcome("block {" + keys + "}");
    };
    CHECK(refusal("points = { {0, 0}, {9, 9}, {9, 0}, {0, 9} }") ==
          doctest::Contains("crosses itself"));
    CHECK(refusal("points = { {0, 0}, {1, 1}, {2, 2} }") ==
          doctest::Contains("not all on one line"));
    CHECK(refusal("points = {}") == doctest::Contains("at least three points"));
    CHECK(refusal("points = { 0, 0, 9, 0, 0, 9 }") == doctest::Contains("must be two numbers"));
    CHECK(refusal("points = { {0, 0}, {9, 0}, {0, 9} }, width = 3") ==
          doctest::Contains("a polygon or a rect"));
    CHECK(refusal("x = 1, y = 1, width = 9, height = 9, colour = 'red'") ==
          doctest::Contains("colour must be a colour"));
}

TEST_CASE("with api = 1, the new keys and names are not there") {
    CHECK(field_outcome("block { points = { {0, 0}, {9, 0}, {0, 9} } }", 1) ==
          doctest::Contains("unknown key \"points\""));
    CHECK(field_outcome("assert(_G.map == nil and _G.scroll == nil and _G.camera == nil)", 1) ==
          "cleared");
}

TEST_CASE("a script gets the same objects from XML as from JSON") {
    CHECK(field_outcome(R"(
        for _, file in ipairs { "csv", "CSV.tmj" } do
          local m = map(file, { x = 100, y = 0 })
          assert(m.x == 100 and m.width == 640 and m.height == 320 and #m:objects() == 10)
          assert(m.properties.title == "Höhle" and m.properties.note == "two\nlines")

          local start = m:object("12")
          assert(start.class == "start" and start.shape == "point" and start.layer == "things")
          assert(start.x == 150.5 and start.y == 150 and start.properties.fast == true)

          -- Its class and hp are its tile's, and it is placed by its bottom left corner.
          local gun = m:object(start.properties.next)
          assert(gun.class == "gun" and gun.x == 216 and gun.y == 184)
          assert(gun.properties.hp == 3 and gun.properties.rate == 2.5)
          local big = m:objects("gun")[2] -- From a template.
          assert(big.name == "big gun" and big.width == 64 and big.x == 1632)
          assert(big.properties.hp == 9 and big.properties.rate == 1.5)

          local beam = m:object("beam")
          assert(beam.angle == 90 and near(beam.x, 395) and near(beam.y, 70))
          local wire = m:object("wire")
          assert(#wire.points == 3 and wire.points[3][1] == 670 and wire.points[3][2] == 250)
          assert(m:object("words").text == "Hello" and not m:object("words").visible)
        end)") == "cleared");
}

TEST_CASE("each object arrives once, when it comes near the field") {
    CHECK(field_outcome(R"(
        local m = map("csv.tmx")
        assert(m.y == field.top and #m:arrivals() == 9 and #m:arrivals() == 0)
        scroll { vx = 10 }
        local late
        wait_until(function() late = m:arrivals(40)[1]; return late end)
        assert(late.name == "big gun" and late.x == 960 + 40 + 32)
        scroll { vx = -10 }
        wait(50)
        assert(#m:arrivals() == 0)
        m:remove()
        wait()
        assert(not m.alive and #m:arrivals(2000) == 0 and m.width == 640))") == "cleared");
}

TEST_CASE("mistakes in using a map are explained") {
    CHECK(field_outcome("map('cvs.tmx')") == doctest::Contains("did you mean \"csv.tmx\"?"));
    CHECK(field_outcome("map('../csv.tmx')") == doctest::Contains("unknown map"));
    CHECK(field_outcome("map('csv'):object('baem')") ==
          doctest::Contains("did you mean \"beam\"?"));
    CHECK(field_outcome("pcall(map, 'gun.tx')") == doctest::Contains("gun.tx: this is not a map"));
    CHECK(field_outcome("for _ = 1, 33 do map('csv') end") ==
          doctest::Contains("more than 32 maps on the field"));
    CHECK(field_outcome("for _ = 1, 99 do map('csv'):remove() end") == "cleared");
}

} // namespace tractrix::test
