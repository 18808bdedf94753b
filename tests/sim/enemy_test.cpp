#include "math/angle.hpp"
#include "sim/arena.hpp"
#include "sim/enemy/boss.hpp"

#include <cmath>

namespace tractrix::sim {

TEST_CASE_FIXTURE(Arena, "enemies follow the classic wave, orbit and heading") {
    const Id waver = add_enemy({400, 300});
    const Id orbiter = add_enemy({400, 300});
    const Id liner = add_enemy({400, 100});
    enemy(waver).motion = Wave{.axis = {400, 300}, .speed = 5, .amplitude = 100, .step = 0.5f};
    enemy(orbiter).motion = Orbit{.centre = {500, 300}, .radius = 100, .step = 0.3f};
    enemy(liner).motion = Straight{.heading = 1, .speed = 5};
    play(20);
    const auto is_at = [&](Id id, double x, double y) {
        return glm::distance(enemy(id).position, glm::vec2{x, y}) < 0.01f;
    };
    CHECK(is_at(waver, 500, 300 + 100 * std::sin(10.0)));
    CHECK(is_at(orbiter, 500 + 100 * std::cos(6.0), 300 + 100 * std::sin(6.0)));
    CHECK(is_at(liner, 400 + 100 * std::cos(1.0), 100 + 100 * std::sin(1.0)));
}

TEST_CASE_FIXTURE(Arena, "a part moves with its parent, relays damage to it, and dies with it") {
    const Id body = add_enemy({800, 100}, {.hp = 10, .radius = 20});
    const Id arm = add_enemy({0, 40}, {.radius = 5, .relay = true}, body);
    add_enemy({0, 40}, {.radius = 5}, arm);
    enemy(body).motion = Straight{.heading = 0, .speed = -2};
    play(10);
    CHECK(world.enemies.back().position == glm::vec2{780, 180});

    hurt_enemy(world, enemy(arm), 10, DamageSource::weapon);
    play(1);
    CHECK(world.enemies.empty());
    CHECK(world.score.kills == 1);
}

TEST_CASE_FIXTURE(Arena, "parts die with their own parent, whatever was spawned between them") {
    const Id first = add_enemy({800, 100});
    const Id second = add_enemy({800, 300});
    const Id arm = add_enemy({0, 40}, {}, first);
    const Id spared = add_enemy({0, 40}, {}, second);
    add_enemy({0, -40}, {}, first);
    const Id loner = add_enemy({700, 100});
    add_enemy({0, 9}, {}, add_enemy({0, 9}, {}, arm));
    dismiss_enemy(world, enemy(first));
    play(1);
    const std::vector<Id> left{second, spared, loner};
    CHECK(std::ranges::equal(world.enemies, left, {}, &Enemy::id));
}

TEST_CASE_FIXTURE(Arena, "an enemy that has left is removed, but not one that will circle back") {
    const Id leaving = add_enemy({1100, 100});
    const Id circling = add_enemy({950, 400});
    enemy(leaving).motion = Straight{.heading = 0, .speed = -10};
    enemy(circling).motion = Orbit{.centre = {1100, 400}, .radius = 150, .step = 0.05f};
    play(100);
    CHECK(find(world.enemies, leaving));
    play(200);
    CHECK_FALSE(find(world.enemies, leaving));
    CHECK(find(world.enemies, circling));
}

TEST_CASE_FIXTURE(Arena, "nothing fires from off screen, and nothing small at point-blank range") {
    const auto fires = [&](glm::vec2 at, float radius) {
        return may_fire(world, enemy(add_enemy(at, {.radius = radius})), at);
    };
    CHECK(fires({900, 288}, 16));
    CHECK_FALSE(fires({970, 288}, 60));
    CHECK_FALSE(fires({250, 288}, 16));
    CHECK(fires({250, 288}, 40));
}

TEST_CASE_FIXTURE(Arena, "a boss phase pays its bonus only if it is beaten in time, flawlessly") {
    const Id boss = add_enemy({800, 100}, {.radius = 50, .boss = true});
    CHECK_FALSE(can_be_hurt(world, enemy(boss)));
    begin_phase(world, enemy(boss), {.hp = 100, .ticks = 60, .bonus = 5000});
    const Id minion = add_enemy({700, 400}, {.points = 100});
    enemy(minion).phase_owner = enemy(boss).phase->id;
    add_bullet({600, 100});

    int bonus = 0;
    SUBCASE("beaten") {
        hurt_enemy(world, enemy(boss), 100, DamageSource::weapon);
        bonus = 5000;
    }
    SUBCASE("beaten after a bomb") {
        enemy(minion).armoured = true;
        play(1, {Button::bomb});
        hurt_enemy(world, enemy(boss), 100, DamageSource::weapon);
    }
    SUBCASE("timed out") { play(59); }
    REQUIRE(enemy(boss).phase);
    play(1);
    CHECK_FALSE(enemy(boss).phase);
    CHECK(world.score.points == bonus);
    CHECK(world.bullets.empty());
    CHECK_FALSE(find(world.enemies, minion));
}

} // namespace tractrix::sim
