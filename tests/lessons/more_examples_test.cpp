// The same as examples_test.cpp, for the pages on vectors, shapes, followers, enemies and the whole
// game: each example and exercise is worked with the game's functions, and looked for in the page.

#include "math/camera.hpp"
#include "math/ease.hpp"
#include "math/grid.hpp"
#include "math/heading.hpp"
#include "math/lead.hpp"
#include "math/pattern.hpp"
#include "math/random.hpp"
#include "math/spline.hpp"
#include "math/trail.hpp"
#include "math/triangulate.hpp"
#include "math/vector.hpp"
#include "math/verlet.hpp"
#include "pages.hpp"
#include "reader.hpp"

namespace tractrix::lessons {

using glm::vec2;

TEST_CASE("the vectors page adds up") {
    const Page page{"vectors"};
    const vec2 ship{100, 200};
    const vec2 offset = vec2{220, 110} - ship;
    const vec2 way = math::normalised(offset);
    const vec2 later = ship + way * 5.0f * 10.0f;
    page.says("offset is ({}, {}), and its length is {}", offset.x, offset.y, glm::length(offset));
    page.says("direction is ({:.1f}, {:.1f})", way.x, way.y);
    page.says("the ship is at ({:.0f}, {:.0f})", later.x, later.y);
    page.says("speed is {:.2f}", glm::length(vec2{5, 5}));
    page.says("the step is ({0:.2f}, {0:.2f})", math::normalised({1, 1}).x * 5);
    page.says("gives ({}, {})", (ship + offset * 0.25f).x, (ship + offset * 0.25f).y);
}

TEST_CASE("the dot page adds up") {
    const Page page{"dot"};
    const vec2 a{100, -160};
    const vec2 b{200, -50};
    page.says("= {}. That is positive", glm::dot(a, b));
    page.says("shadow is {:.1f} px", glm::dot(a, math::normalised(b)));
    page.says("dot product is {:.3f}", glm::dot(math::normalised(a), math::normalised(b)));
    page.says("cos 30° = {:.3f}", math::cos(math::to_radians(30)));
    page.says("50 × 200 + 200 × (−50) = {}", glm::dot(vec2{50, 200}, b));
    const vec2 nearest = math::nearest_on_segment({0, 0}, {80, 60}, {10, 70});
    page.says("is ({}, {}), which is {} px", nearest.x, nearest.y,
              glm::distance(nearest, {10, 70}));
}

TEST_CASE("the segments page adds up") {
    const Page page{"segments"};
    const vec2 a{120, 340};
    const vec2 b{520, 200};
    const vec2 c{240, 120};
    const vec2 d{400, 400};
    const vec2 sides{math::cross(b - a, c - a), math::cross(b - a, d - a)};
    page.says("| c and d, from a to b | {} | {} |", sides.x, sides.y);
    page.says("| a and b, from c to d | {} | {} |", math::cross(d - c, a - c),
              math::cross(d - c, b - c));
    CHECK(math::segments_cross({a, b}, {c, d}));
    const float t = sides.x / (sides.x - sides.y);
    const vec2 at = math::lerp(c, d, t);
    page.says("= {:.3f} of the way from c to d, at ({:.1f}, {:.1f})", t, at.x, at.y);
    CHECK(glm::distance(math::nearest_on_segment(a, b, at), at) < 0.01f);
    const math::Capsule first{{0, 0}, {10, 0}};
    const math::Capsule second{{5, 0}, {15, 0}};
    page.says("`segments_cross` says {}", math::segments_cross(first, second));
    page.says("it says {}.", math::touches(first, second));
}

TEST_CASE("the triangles page adds up") {
    const Page page{"triangles"};
    const std::array<vec2, 3> corners{{{300, 110}, {500, 350}, {140, 380}}};
    const auto [a, b, c] = corners;
    const vec2 point{300, 270};
    page.says("are {}, {} and {}.", math::cross(b - a, point - a), math::cross(c - b, point - b),
              math::cross(a - c, point - c));
    CHECK(math::contains(math::Triangle{a, b, c}, point));
    page.says("the triangle's area of {}", math::signed_area(corners));
    page.says("gives {}.", math::cross(b - a, vec2{450, 200} - a));
    const std::vector<vec2> hills{{70, 400},  {110, 190}, {220, 130}, {320, 320},
                                  {440, 120}, {560, 260}, {580, 400}};
    page.says("so there are {} triangles", math::triangulate(hills).size());
}

TEST_CASE("the options page adds up") {
    const Page page{"options"};
    const vec2 trail = math::along_trail({{30, 0}, {0, 0}, {0, 100}}, 50);
    const vec2 leash = math::drag({0, 50}, {30, 0}, 50);
    page.says("| ({:.0f}, {:.0f}) | | Leash", trail.x, trail.y);
    page.says("| ({:.1f}, {:.1f}) |", leash.x, leash.y);
    const std::vector<vec2> out_and_back{{0, 0}, {60, 0}, {0, 0}, {-200, 0}};
    page.says("x = {:.0f}, {:.0f} and {:.0f}.", math::along_trail(out_and_back, 50).x,
              math::along_trail(out_and_back, 100).x, math::along_trail(out_and_back, 150).x);

    Reader reader("options");
    reader.slide(1, 2);
    reader.flip_switch();
    reader.step(20);
    reader.sees("7 ticks ago");
    reader.sees("trail          14.0");
    page.says("it is only 14 px");
}

TEST_CASE("the camera page adds up") {
    const Page page{"camera"};
    const vec2 camera = math::follow({150, 300}, {220, 310}, {80, 50}, 0.1f);
    const vec2 shown = vec2{220, 310} - camera + vec2{480, 270};
    page.says("moves to ({}, {})", camera.x, camera.y);
    page.says("drawn at ({}, {})", shown.x, shown.y);
    const auto settled = [](float speed, float zone, float pull) {
        vec2 behind{0, 0};
        for (int tick = 0; tick < 500; ++tick) {
            behind = math::follow(behind - vec2{speed, 0}, {0, 0}, {zone, zone}, pull);
        }
        return -behind.x;
    };
    page.says("= {:.0f} px from the middle", settled(3, 80, 0.1f));
    page.says("100 + 19 × v = {:.0f}, so v = 20", settled(20, 200, 0.05f));
}

TEST_CASE("the verlet page adds up") {
    const Page page{"verlet"};
    struct Point {
        vec2 position;
        vec2 previous;
    };
    std::vector<Point> rope{{{60, 80}, {50, 85}}};
    const vec2 next = math::verlet_step(rope[0].position, rope[0].previous, 0.1f);
    page.says("goes to ({:.1f}, {:.1f}), which is {:.1f}", next.x, next.y, glm::length(next));
    math::swing_rope(rope, {0, 0}, 100, 0.1f);
    const vec2 move = rope[0].position - rope[0].previous;
    page.says("back to ({:.1f}, {:.1f})", rope[0].position.x, rope[0].position.y);
    page.says("is now ({:.1f}, {:.1f})", move.x, move.y);
    vec2 velocity{1, 0};
    page.says("after {} ticks", first_tick_when([&] {
                  velocity = math::verlet_step({0, 0}, -velocity, 0.02f);
                  return velocity.x < 0.5f;
              }));
    page.says("moves another {:.0f} px", math::verlet_step({100, 0}, {0, 0}, 0.02f).x - 100);
}

TEST_CASE("the lasso page adds up") {
    const Page page{"lasso"};
    page.says("x = {:.0f}.", math::crossing_at({{260, 110}, {320, 280}}, 200).value());
    Reader reader("lasso");
    reader.move(0, {200, 200});
    reader.sees("x = 292\n2. an edge at x = 360\n3. an edge at x = 522");
    page.says("at x = 292, 360 and 522");
    reader.choose(3);
    reader.sees("x = 375\n2. an edge at x = 511");
    page.says("at x = 375 and 511");

    std::vector<vec2> star(5);
    for (int i = 0; i < 5; ++i) {
        star[i] = math::advance({0, 0}, math::ring_heading(0.1f, 2 * i, 5), 100);
    }
    page.says("the middle is {}", math::contains(star, {0, 0}) ? "inside" : "outside");
}

TEST_CASE("the patterns page adds up") {
    const Page page{"patterns"};
    for (int i = 0; i < 5; ++i) {
        page.says("| {} | {:.0f}° | {:.0f}° |", i,
                  math::to_degrees(math::ring_heading(math::pi / 2, i, 5)),
                  math::to_degrees(math::fan_heading(math::pi / 2, math::pi / 3, i, 5)));
    }
    page.says("= {:.1f} px",
              glm::distance(math::advance({0, 0}, math::ring_heading(0, 1, 24), 200), {200, 0}));
    page.says("are {:.0f}° apart, so", math::to_degrees(math::ring_heading(0, 1, 12)));
}

TEST_CASE("the leading page adds up") {
    const Page page{"leading"};
    const vec2 point = math::lead({140, 130}, {440, 130}, {0, 3}, 5);
    page.says("90000 / 1200 = {} ticks", math::intercept_time({300, 0}, {0, 3}, 5).value());
    page.says("aims at ({}, {})", point.x, point.y);
    page.says("(1500 + 1500) = {} ticks", math::intercept_time({300, 0}, {-5, 0}, 5).value());
    page.says("(1500 − 900) = {} ticks", math::intercept_time({300, 0}, {3, 0}, 5).value());
}

TEST_CASE("the easing page adds up") {
    using enum math::Ease;
    const Page page{"easing"};
    const auto x = [](math::Ease ease, int tick) {
        return math::lerp(300, 600, math::eased(ease, static_cast<float>(tick) / 60));
    };
    for (const int tick : {15, 30, 45, 60}) {
        page.says("| {} | {:.2f} | {:.0f} | {:.0f} | {:.0f} | {:.0f} |", tick, tick / 60.0,
                  x(linear, tick), x(in, tick), x(out, tick), x(in_out, tick));
    }
    page.says("is {:.1f} px a tick", x(in_out, 31) - x(in_out, 30));
    int tick = 0;
    page.says("passes it on tick {}", first_tick_when([&] { return x(in, ++tick) > 450; }));
}

TEST_CASE("the splines page adds up") {
    const Page page{"splines"};
    const std::vector<vec2> points{{60, 340}, {200, 140}, {400, 340}, {560, 140}};
    page.says("is ({:.2f}, {:.0f})", math::spline(points, 0.5f).x, math::spline(points, 0.5f).y);
    int tick = 0;
    page.says("On tick {}.", first_tick_when([&] {
                  return glm::distance(math::spline(points, static_cast<float>(++tick) / 180),
                                       points[1]) < 0.1f;
              }));
    const std::vector<vec2> repeated{{0, 0}, {100, 0}, {100, 0}, {200, 0}};
    page.says("x is {:.1f}", math::spline(repeated, 1.25f / 3).x);
}

TEST_CASE("the broad-phase page adds up") {
    const Page page{"broad-phase"};
    const auto column = [](float x) { return math::grid_index(x, 20, 40, 15); };
    const auto row = [](float y) { return math::grid_index(y, 60, 40, 9); };
    const int marked = (column(515) - column(425) + 1) * (row(285) - row(195) + 1);
    page.says("columns {} to {} and rows {} to {}, so {} of", column(425), column(515), row(195),
              row(285), marked);
    page.says("column {} and row {}, which is cell {}", column(300), row(200),
              row(200) * 15 + column(300));
    page.says("columns {} and {}.", column(-50), column(5000));
    page.says("about {:.0f} tests", 1000.0 * marked / 135);
}

TEST_CASE("the randomness page adds up") {
    const Page page{"randomness"};
    math::Random units(42);
    math::Random places(42);
    for (int rock = 1; rock <= 3; ++rock) {
        const float unit = units.unit();
        page.says("| {} | {:.3f} | {:.1f} |", rock, unit, places.between(20, 280));
    }
    math::Random shared(42);
    shared.bits();
    page.says("falls at x = {:.1f}", shared.between(20, 280));
    int ones = 0;
    for (int roll = 0; roll < 20'000; ++roll) {
        ones += static_cast<int>(std::lround(shared.between(1, 6)) == 1);
    }
    page.says("so {:.0f}% of the rolls", ones / 200.0);
}

TEST_CASE("the coroutines page adds up") {
    const Page page{"coroutines"};
    Reader reader("coroutines");
    const auto check_row = [&](int tick, int fired, int line, int wake_tick) {
        reader.move(0, {60 + 3 * tick, 104});
        reader.sees(fmt::format(
            "bullets fired: {}\ntask 1 is paused on line {}\n  it continues in tick {}\n", fired,
            line, wake_tick));
        return fmt::format("| {} | {} | {} | {} |", tick, fired, line, wake_tick);
    };
    page.says("{}", check_row(1, 1, 5, 11));
    page.says("{}", check_row(11, 2, 5, 21));
    page.says("{}", check_row(21, 3, 5, 31));
    page.says("{}", check_row(31, 3, 7, 61));
    page.says("{}", check_row(61, 4, 5, 71));
    reader.slide(0, 5);
    reader.step(1);
    check_row(16, 3, 7, 46);
    page.says("second burst begins in tick 46");
    reader.flip_switch();
    check_row(1, 3, 7, 31);
    page.says("all 3 bullets are fired in tick 1");
}

} // namespace tractrix::lessons
