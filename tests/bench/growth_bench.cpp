#include "bench/bench.hpp"
#include "math/angle.hpp"
#include "math/random.hpp"
#include "sim/tick.hpp"
#include "support/scripted.hpp"

#include <fmt/format.h>

#include <cmath>

namespace tractrix::bench {

namespace {

constexpr double max_growth = 20;
constexpr int growth_tries = 25;
constexpr int growth_ticks = 20;

sim::World empty_world() {
    const sim::Tuning& tuning = test::base_pack()->tuning;
    sim::World world = sim::make_world(tuning);
    world.invulnerable = true;
    return world;
}

glm::vec2 point_in(math::Random& random, const math::Rect& area) {
    const float x = random.between(area.left(), area.right());
    return {x, random.between(area.top(), area.bottom())};
}

sim::World with_bullets(int count) {
    math::Random random(1);
    sim::World world = empty_world();
    world.bullet_kinds = {{.radius = 4, .soft = true}};
    for (int i = 0; i < count; ++i) {
        const glm::vec2 from = point_in(random, sim::field);
        sim::fire(world, from, {.heading = random.between(0, math::tau), .speed = 1});
    }
    return world;
}

/// As many shots as enemies, over an area in proportion. They are small and slow, so that most
/// of the shots are still looking for something to hit when the clock stops.
sim::World with_shots_and_enemies(int count) {
    math::Random random(1);
    sim::World world = empty_world();
    world.shot_kinds[0] = {.size = {1, 1}, .speed = 1, .damage = 1};
    world.enemy_kinds = {{.hp = 1e6f, .radius = 1}};
    const float share = static_cast<float>(count) / static_cast<float>(sim::max_enemies);
    const math::Rect area{sim::field.centre, sim::field.size * std::sqrt(share)};
    for (int i = 0; i < count; ++i) {
        sim::spawn_enemy(world, 0, point_in(random, area));
        world.shots.push_back(
            {.position = point_in(random, area), .velocity = {world.tuning.shot.speed, 0}});
    }
    return world;
}

/// `count` small blocks along the top of the field, and two options for every five of them, firing.
sim::World with_blocks_and_options(int count) {
    math::Random random(1);
    sim::Tuning tuning = test::base_pack()->tuning;
    tuning.options.count = count * 2 / 5;
    sim::World world = sim::make_world(tuning);
    world.invulnerable = true;
    for (int i = 0; i < count; ++i) {
        const glm::vec2 at = point_in(random, math::rect_from_corner({0, 40}, {960, 120}));
        world.terrain.push_back({.id = new_id(world), .rect = {at, {8, 8}}});
    }
    for (int i = 0; i < 120; ++i) { // Until the field is full of shots.
        sim::begin_tick(world);
        sim::tick(world, sim::Input{}.with(sim::Button::fire));
    }
    return world;
}

/// `count` blocks that wait just off the field, and forty bullets for each that are about to leave.
sim::World with_waiting_blocks(int count) {
    math::Random random(1);
    sim::World world = empty_world();
    world.bullet_kinds = {{.radius = 4}};
    for (int i = 0; i < count; ++i) {
        const glm::vec2 at = point_in(random, math::rect_from_corner({1200, 40}, {5000, 500}));
        world.terrain.push_back({.id = new_id(world), .rect = {at, {60, 200}}});
        const glm::vec2 from = point_in(random, math::rect_from_corner({940, 40}, {20, 500}));
        sim::fire(world, from, {.speed = 1, .fan = 40, .arc = 1});
    }
    return world;
}

/// `count` enemies that have left the field, and are kept only by a part that is still on it.
sim::World with_formations(int count) {
    sim::World world = empty_world();
    world.enemy_kinds = {{.radius = 3}};
    for (int i = 0; i < count; ++i) {
        sim::Enemy& carrier = sim::spawn_enemy(world, 0, {1100, 100});
        carrier.entered = true;
        sim::spawn_enemy(world, 0, {-500, 0}, carrier.id);
    }
    return world;
}

double microseconds_a_tick(const sim::World& start) {
    return best_of(growth_tries, [&] {
        sim::World world = start;
        return 1e6 / growth_ticks * cpu_seconds([&] {
                   for (int i = 0; i < growth_ticks; ++i) {
                       sim::begin_tick(world);
                       sim::tick(world, sim::Input{}.with(sim::Button::right));
                   }
               });
    });
}

bool grows_gently(std::string_view what, sim::World (*populate)(int), int count) {
    const double few = microseconds_a_tick(populate(count));
    const double many = microseconds_a_tick(populate(10 * count));
    fmt::print("| {} {} | {:.0f} | {:.0f} | {:.1f}x |\n", count, what, few, many, many / few);
    return many / few <= max_growth;
}

} // namespace

bool growth() {
    fmt::print("µs a tick; ten times as many may cost at most {}x\n\n"
               "| | These | Ten times as many | Growth |\n|---|---|---|---|\n",
               max_growth);
    bool met = grows_gently("bullets", with_bullets, 20'000);
    met = grows_gently("shots and as many enemies", with_shots_and_enemies, 400) && met;
    met = grows_gently("blocks, and 20 options' shots", with_blocks_and_options, 50) && met;
    met = grows_gently("blocks off the field, and 2000 bullets", with_waiting_blocks, 50) && met;
    return grows_gently("formations that are leaving", with_formations, 250) && met;
}

} // namespace tractrix::bench
