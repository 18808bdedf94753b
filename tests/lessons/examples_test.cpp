// Works each page's example and exercises with the game's own functions, and then looks for the
// results in the page. So neither the page nor the code can change without the other.

#include "lessons/topics/chain_diagram.hpp"
#include "math/capsule.hpp"
#include "math/heading.hpp"
#include "math/homing.hpp"
#include "math/orbit.hpp"
#include "math/rope.hpp"
#include "math/timestep.hpp"
#include "math/wave.hpp"
#include "pages.hpp"
#include "reader.hpp"

#include <doctest/doctest.h>
#include <glm/common.hpp>

namespace tractrix::lessons {
namespace {

using math::to_degrees;
using math::to_radians;

/// The least and the greatest of `from`, `from + step`... up to `to` that pass the test.
template <class Test>
vec2 range_where(float from, float to, float step, Test passes) {
    vec2 range{to, from};
    for (int i = 0; from + step * static_cast<float>(i) <= to; ++i) {
        const float x = from + step * static_cast<float>(i);
        if (passes(x)) {
            range = {std::min(range.x, x), x};
        }
    }
    return range;
}

std::vector<vec2> settled_behind_circling_ship(float radius, int count, float leash, int ticks) {
    std::vector<vec2> rope(count, {radius, 0});
    for (int tick = 0; tick < ticks; ++tick) {
        const vec2 ship =
            math::orbit({0, 0}, radius, 8 * static_cast<float>(tick) / static_cast<float>(ticks));
        math::drag_rope(rope, ship, leash, 1);
    }
    return rope;
}

void drag_tail_first(std::vector<vec2>& rope, vec2 ship, float leash) {
    for (std::size_t i = rope.size(); i-- > 0;) {
        rope[i] = math::drag(rope[i], i == 0 ? ship : rope[i - 1], leash);
    }
}

} // namespace

TEST_CASE("the timestep page adds up") {
    using std::chrono::milliseconds;
    const Page page{"timestep"};
    math::Timestep timestep;
    for (const int ms : {10, 10, 35}) {
        const int ticks = timestep.advance(milliseconds(ms));
        page.says("| {} ms | {:.1f} | {} | {:.1f} |", ms,
                  static_cast<float>(ticks) + timestep.alpha(), ticks, timestep.alpha());
    }
    page.says("drawn at {:.1f}", math::lerp(10, 15, timestep.alpha()));

    math::Timestep fast;
    std::vector<int> at;
    for (int frame = 1; frame <= 12; ++frame) {
        at.insert(at.end(), fast.advance(std::chrono::nanoseconds(6'944'445)), frame);
    }
    page.says("frames {}, {}, {}, {} and {}.", at.at(0), at.at(1), at.at(2), at.at(3), at.at(4));

    const auto after_a_stall = [](int bound) {
        math::Timestep stalled(60, bound);
        std::vector<int> ticks{stalled.advance(milliseconds(250))};
        while (ticks.size() < 4) {
            ticks.push_back(stalled.advance(milliseconds(20 * ticks.back())));
        }
        return ticks;
    };
    const std::vector<int> spiral = after_a_stall(1000);
    page.says("{}, {}, {}, {}.", spiral[0], spiral[1], spiral[2], spiral[3]);
    page.says("every frame runs {} ticks", after_a_stall(5).back());
}

TEST_CASE("the rects page adds up") {
    const Page page{"rects"};
    const math::Rect a{.centre = {240, 190}, .size = {120, 80}};
    const math::Rect b{.centre = {370, 250}, .size = {200, 140}};
    const math::Rect overlap = math::intersection(a, b).value();
    page.says("from x = {} to {} and from y = {} to {}, so it is {} × {}", overlap.left(),
              overlap.right(), overlap.top(), overlap.bottom(), overlap.size.x, overlap.size.y);
    page.says("for A is ({}, {})", math::push_out(a, b).x, math::push_out(a, b).y);

    // The shortest way out is not always the size of the overlap.
    const math::Rect tall{.centre = {300, 220}, .size = {40, 240}};
    page.says("overlap is only {} wide, but A must move by ({}, {})",
              math::intersection(tall, b)->size.x, math::push_out(tall, b).x,
              math::push_out(tall, b).y);

    const vec2 hits = range_where(0, 960, 1, [&](float x) {
        return touches(math::Rect{.centre = {x, 190}, .size = a.size}, b);
    });
    page.says("a hit from {} to {}", hits.x, hits.y);
    const vec2 wrong = range_where(0, 960, 1, [&](float x) {
        return touches(math::Rect{.centre = vec2{x, 190} - a.size / 2.0f, .size = a.size},
                       math::Rect{.centre = {b.left(), b.top()}, .size = b.size});
    });
    page.says("From {} to {}", wrong.x, wrong.y);
}

TEST_CASE("the circles page adds up") {
    const Page page{"circles"};
    page.says("120² + 90² = {}", math::distance_squared({240, 190}, {360, 280}));
    page.says("the sum is {}", math::distance_squared({239, 190}, {360, 280}));

    // A target that moves up through a bullet's path is missed, unless its move is subtracted.
    const math::Circle target{{50, -30}, 5};
    const vec2 target_move{0, -60};
    CHECK_FALSE(touches(target, math::Capsule{{0, 0}, {100, 0}, 2}));
    CHECK(touches(target, math::Capsule{target_move, {100, 0}, 2}));
    page.says("cannot jump over a target that stands still");
    page.says("subtract the target's move from the bullet's move");

    const vec2 boxes = range_where(0, 50, 1, [](float d) {
        return touches(math::Rect{.centre = {0, 0}, .size = {20, 20}},
                       math::Rect{.centre = {d, d}, .size = {20, 20}});
    });
    page.says("gap is {:.1f} px", glm::length(vec2{boxes.y}) - 20);
    const vec2 graze = range_where(-10, 10, 0.01f, [](float x) {
        return touches(math::Circle{{x, 6}, 4}, math::Circle{{0, 0}, 3});
    });
    page.says("over {:.1f} px a tick", graze.y - graze.x);
}

TEST_CASE("the wave page adds up") {
    const Page page{"wave"};
    for (int tick = 1; tick <= 4; ++tick) {
        const float phase = 0.5f * static_cast<float>(tick);
        page.says("| {} | {} | {:.1f} | {:.3f} | {:.1f} |", tick, 5 * tick, phase, math::sin(phase),
                  math::wave(300, 100, phase));
    }
    CHECK(math::wave(300, 100, math::pi / 2) > 300); // A positive sine is below the axis.
    page.says("how far the dot is below the centre");
    page.says("takes {:.1f} ticks", math::tau / 0.5f);
    page.says("120 = {:.4f}", math::tau / 120);
    page.says("= {:.1f} px", math::wave(300, 100, 0.25f) - math::wave(300, 100, -0.25f));
}

TEST_CASE("the orbit page adds up") {
    const Page page{"orbit"};
    for (const int tick : {0, 1, 5, 21}) {
        const float phase = 0.3f * static_cast<float>(tick);
        const vec2 at = math::orbit({300, 300}, 100, phase);
        page.says("| {} | {:.1f} | {:.3f} | {:.3f} | ({:.1f}, {:.1f}) |", tick, phase,
                  math::cos(phase), math::sin(phase), at.x, at.y);
    }
    vec2 offset{100, 0};
    page.says("passes 200 on tick {}", first_tick_when([&] {
                  offset += 0.3f * vec2{-offset.y, offset.x};
                  return glm::length(offset) > 200;
              }));
    const vec2 cog = math::orbit({500, 200}, 70, math::tau / 6);
    page.says("({:.1f}, {:.1f}), which is {:.0f} px", cog.x, cog.y, glm::distance(cog, {570, 200}));
}

TEST_CASE("the heading page adds up") {
    const Page page{"heading"};
    const vec2 exact = math::advance({0, 0}, 1, 5);
    for (const vec2 step : {exact, glm::trunc(exact)}) {
        page.says("| ({:.2f}, {:.2f}) | {:.2f}° | {:.2f} |", step.x, step.y,
                  to_degrees(math::aim({0, 0}, step)), glm::length(step));
    }
    const vec2 stuck = range_where(0, 90, 0.01f, [](float degrees) {
        return glm::trunc(math::advance({0, 0}, to_radians(degrees), 1.2f)) == vec2{0, 0};
    });
    page.says("from {:.1f}° to {:.1f}°", stuck.x, stuck.y);
    page.says("angle is {:.2f}°", to_degrees(math::aim({0, 0}, glm::round(exact))));
    page.says("bullet is {:.0f} px from", 100 * glm::distance(exact, glm::round(exact)));
}

TEST_CASE("the aim page adds up") {
    const Page page{"aim"};
    const float angle = math::aim({320, 250}, {120, 400});
    page.says("= {:.3f} radians, or {:.1f}°", angle, to_degrees(angle));
    page.says("is {:.1f}°, half a turn", to_degrees(std::atan(-0.75f)));
    page.says("At {:.1f}°", to_degrees(math::atan2(-200, 150)));
    page.says("90° minus the correct angle: 90° − {:.1f}° = {:.1f}°", to_degrees(angle),
              90 - to_degrees(angle));

    const float lead = math::aim({0, 0}, {300, 225});
    page.says("= {:.1f}°.", to_degrees(lead));
    CHECK(glm::distance(math::advance({0, 0}, lead, 5 * 75), {300, 3 * 75}) < 0.01f);
}

TEST_CASE("the homing page adds up") {
    const Page page{"homing"};
    const float bearing = math::aim({440, 260}, {110, 380});
    const float up = to_radians(-90);
    const float rate = to_radians(3);
    const float heading = math::home({440, 260}, up, {110, 380}, rate);
    const vec2 at = math::advance({440, 260}, heading, 4);
    page.says("is {:.1f}°. Subtracting gives {:.1f}°, which wraps to {:.1f}°", to_degrees(bearing),
              to_degrees(bearing - up), to_degrees(math::wrap_angle(bearing - up)));
    page.says("is {:.1f}°, and the missile moves to ({:.1f}, {:.1f})", to_degrees(heading), at.x,
              at.y);
    page.says("a radius of {:.0f} px", 8 / to_radians(7));

    const float wanted = to_radians(-170);
    float wrapped = to_radians(170);
    float unwrapped = wrapped;
    page.says("20°, which takes {} ticks", first_tick_when([&] {
                  wrapped = math::turn_towards(wrapped, wanted, rate);
                  return std::abs(wrapped - wanted) < 1e-4f;
              }));
    page.says("340°, which takes {} ticks", first_tick_when([&] {
                  unwrapped += std::clamp(wanted - unwrapped, -rate, rate);
                  return std::abs(unwrapped - wanted) < 1e-4f;
              }));
}

TEST_CASE("the leash page adds up") {
    const Page page{"leash"};
    const vec2 taut = math::drag({-60, 80}, {0, 0}, 60);
    const vec2 slack = math::drag({-30, 40}, {0, 0}, 60);
    page.says("moves to ({:.0f}, {:.0f}). An option at ({}, {})", taut.x, taut.y, slack.x, slack.y);

    page.says("history[std::min<size_t>(12 * (i + 1), history.size() - 1)]");

    vec2 ship{60, 0};
    const int moves_on = first_tick_when([&] {
        ship.x -= 5;
        return math::drag({0, 0}, ship, 60) != vec2{0, 0};
    });
    page.says("tight again: {} ticks", moves_on - 1);
    const std::vector<vec2> chain = settled_behind_circling_ship(150, 4, 60, 100'000);
    page.says("{:.1f}, {:.1f}, {:.1f}, {:.1f}.", glm::length(chain[0]), glm::length(chain[1]),
              glm::length(chain[2]), glm::length(chain[3]));
}

TEST_CASE("the elastic page adds up") {
    const Page page{"elastic"};
    vec2 ship{60, 0};
    vec2 option{0, 0};
    vec2 tighter{0, 0};
    for (int tick = 1; tick <= 60; ++tick) {
        ship.x += 5;
        const float was = option.x;
        option = math::drag_elastic(option, ship, 60, 0.2f);
        tighter = math::drag_elastic(tighter, ship, 60, 1.0f / 3);
        if (tick <= 3 || tick == 60) {
            page.says("| {} | {:.2f} | {:.2f} | {:.2f} | {:.2f} |", tick, ship.x - was,
                      ship.x - was - 60, option.x - was, ship.x - option.x);
        }
        if (tick == 60) { // The page and the window mean the same by "stretch".
            page.says("the stretch settles at 5 / 0.2 = {:.0f}", ship.x - was - 60);
            Reader reader("elastic");
            reader.step(tick);
            reader.sees(fmt::format("− 60 → {:.1f}", ship.x - was - 60));
        }
    }
    page.says("the gap settle at {:.0f},", ship.x - tighter.x);
    page.says("0.25 on tick {},", first_tick_when([&] {
                  const float was = option.x;
                  option = math::drag_elastic(option, ship, 60, 0.2f);
                  return option.x - was < 0.25f;
              }));
}

TEST_CASE("the rope page adds up") {
    const Page page{"rope"};
    std::vector<vec2> rope = laid_out({0, 0}, 3, {-10, 0});
    math::drag_rope(rope, {5, 0}, 10, 1);
    page.says("| First to last | {}, {}, {} |", rope[0].x, rope[1].x, rope[2].x);
    rope = laid_out({0, 0}, 3, {-10, 0});
    drag_tail_first(rope, {5, 0}, 10);
    page.says("| Last to first | {}, {}, {} |", rope[0].x, rope[1].x, rope[2].x);

    vec2 ship{0, 0};
    rope = laid_out(ship, 200, {-3, 0});
    page.says("starts on tick {},", first_tick_when([&] {
                  ship.x += 5;
                  drag_tail_first(rope, ship, 3);
                  return rope.back().x > -600;
              }));
    page.says("rope is {} px long", ship.x - rope.back().x);
    page.says("circles at radius {:.0f}.",
              glm::length(settled_behind_circling_ship(50, 16, 10, 10'000).back()));
}

} // namespace tractrix::lessons
