// The rules of the one-file game. tests/course/steps_test.py plays the whole program.

// The game is one file with no header, so the test takes it in whole, under another name.
#define main mini_main // NOLINT(readability-identifier-naming): it must match the name replaced
#include "mini/main.cpp"
#undef main

#include "support/folders.hpp"

#include <doctest/doctest.h>

#include <cmath>

namespace {

Game game_without_waves() { return Game{.wave_timer = 1'000'000}; }

void run_ticks(Game& game, int ticks, Input input = {}) {
    for (int i = 0; i < ticks; ++i) {
        tick(game, input);
    }
}

} // namespace

TEST_CASE("the ship drags its options on a leash that stretches") {
    Game game = game_without_waves();
    run_ticks(game, 60, {.move = {1, 0}});
    CHECK(game.ship.position == vec2{540, 270});
    CHECK(glm::distance(game.options[0].position, game.ship.position) ==
          doctest::Approx(80).epsilon(0.01));
}

TEST_CASE("diagonals are no faster, and slack options stay put") {
    Game game = game_without_waves();
    const vec2 option = game.options[0].position;
    tick(game, {.move = {-1, 1}});
    CHECK(glm::distance(game.ship.position, game.ship.previous) == doctest::Approx(5));
    CHECK(game.options[0].position == option);
}

TEST_CASE("the ship and each option fire once in eight ticks") {
    Game game = game_without_waves();
    run_ticks(game, 8, {.fire = true});
    CHECK(game.shots.size() == 5);
    run_ticks(game, 1, {.fire = true});
    CHECK(game.shots.size() == 10);
}

TEST_CASE("an enemy takes three shots, and a fourth flies on") {
    Game game = game_without_waves();
    game.enemies = {{.anchor = {600, 100}}};
    game.shots.assign(4, {.position = {580, 100}});
    tick(game, {});
    CHECK(game.enemies.empty());
    CHECK(game.shots.size() == 1);
    CHECK(game.score == 100);
}

TEST_CASE("enemies fly on waves and on circles") {
    Game game = game_without_waves();
    game.enemies = {{.anchor = {900, 100}}, {.anchor = {900, 400}, .circles = true}};
    run_ticks(game, 30);
    CHECK(game.enemies[0].body.position.y == doctest::Approx(100 + 70 * std::sin(1.5)));
    CHECK(glm::distance(game.enemies[1].body.position, {855, 400}) == doctest::Approx(70));
}

TEST_CASE("a bullet that would have missed homes in") {
    Game game = game_without_waves();
    game.bullets.push_back({.position = {600, 150}, .heading = math::pi});
    run_ticks(game, 150);
    CHECK(game.lives == 2);
}

TEST_CASE("a hit costs one life, and the next ship has two seconds of shield") {
    Game game = game_without_waves();
    for (int i = 0; i <= 120; ++i) {
        CHECK(game.lives == (i == 0 ? 3 : 2));
        game.bullets = {{.position = game.ship.position}};
        tick(game, {});
    }
    CHECK(game.lives == 1);
}

TEST_CASE("only a dragged option sweeps up a bullet") {
    Game game = game_without_waves();
    game.bullets.push_back({.position = game.options[0].position});
    run_ticks(game, 1);
    CHECK(game.score == 0);
    run_ticks(game, 4, {.move = {1, 0}});
    CHECK(game.score == 50);
    CHECK(game.bullets.empty());
}

TEST_CASE("a frame between two ticks is drawn between the two positions") {
    Body body{.position = {100, 100}};
    CHECK(smooth(body, 0.25f) == vec2{100, 100});
    move_to(body, {108, 96});
    CHECK(smooth(body, 0.25f) == vec2{102, 99});
}

TEST_CASE("an embedded image is the file, byte for byte") {
    CHECK(embedded_file("assets/base/looks/ship.svg") ==
          tractrix::test::contents_of(tractrix::test::assets_dir() / "base/looks/ship.svg"));
    CHECK(embedded_file("assets/mini/none.svg").empty());
}
