// The game is one file with no header, so the test takes it in whole, under another name.
#define main mini_main // NOLINT(readability-identifier-naming): it must match the name replaced
#include "mini/main.cpp"
#undef main

#include <doctest/doctest.h>

namespace tractrix::mini {
namespace {

void send_key(SDL_EventType type, SDL_Scancode key) {
    SDL_Event event{};
    event.type = type;
    event.key.keysym.scancode = key;
    REQUIRE(SDL_PushEvent(&event) == 1);
}

void tap(SDL_Scancode key) {
    send_key(SDL_KEYDOWN, key);
    send_key(SDL_KEYUP, key);
}

/// Each frame is 50 ms, which is three ticks.
void run_frames(Session& session, int frames) {
    for (int i = 0; i < frames; ++i) {
        REQUIRE(frame(session, std::chrono::milliseconds(50)));
    }
}

/// How many bright pixels the last frame has in the 60 x 60 square round a point.
int bright_pixels(const Session& session, glm::ivec2 at) {
    const SDL_Rect area{at.x - 30, at.y - 30, 60, 60};
    std::vector<SDL_Color> pixels(3600);
    REQUIRE(SDL_RenderReadPixels(session.window.renderer.get(), &area, SDL_PIXELFORMAT_RGBA32,
                                 pixels.data(), 4 * area.w) == 0);
    return static_cast<int>(
        std::count_if(pixels.begin(), pixels.end(), [](SDL_Color pixel) { return pixel.r > 180; }));
}

Game game_without_waves() { return Game{.next_wave = -1}; }

void run_ticks(Game& game, int ticks, Input input = {}) {
    for (int i = 0; i < ticks; ++i) {
        tick(game, input);
    }
}

} // namespace

TEST_CASE("keys fly the ship across the window, and it drags its options") {
    Session session;
    run_frames(session, 1);
    CHECK(bright_pixels(session, {540, 270}) < 20);
    send_key(SDL_KEYDOWN, SDL_SCANCODE_RIGHT);
    run_frames(session, 20);
    CHECK(session.game.ship.at == vec2{540, 270});
    CHECK(glm::distance(session.game.options[0].at, session.game.ship.at) ==
          doctest::Approx(80).epsilon(0.01));
    CHECK(bright_pixels(session, {540, 270}) > 50);
}

TEST_CASE("a tap shorter than a tick still moves the ship") {
    Session session;
    tap(SDL_SCANCODE_UP);
    run_frames(session, 2);
    CHECK(session.game.ship.at == vec2{240, 265});
}

TEST_CASE("a game is played, scored, lost and restarted") {
    Session session;
    send_key(SDL_KEYDOWN, SDL_SCANCODE_Z);
    run_frames(session, 1);
    while (session.game.ship.alive && session.game.ticks < 3600) {
        tick(session.game, take_input(session));
    }
    CHECK(session.game.score >= 100);
    REQUIRE_FALSE(session.game.ship.alive);
    run_frames(session, 1);
    CHECK(bright_pixels(session, {440, 245}) > 200); // The words GAME OVER.

    tap(SDL_SCANCODE_R);
    run_frames(session, 1);
    CHECK(session.game.ship.alive);
    CHECK(session.game.score == 0);
}

TEST_CASE("every digit of the score has a picture") {
    Session session;
    session.game.score = 1234567890;
    run_frames(session, 1);
    CHECK(bright_pixels(session, {208, 30}) > 50);
    CHECK_THROWS_AS(stamp(session.window, "mini/none", {0, 0}), std::runtime_error);
}

TEST_CASE("diagonals are no faster, and slack options stay put") {
    Game game = game_without_waves();
    const vec2 option = game.options[0].at;
    tick(game, {{-1, 1}});
    CHECK(glm::distance(game.ship.at, game.ship.was) == doctest::Approx(5));
    CHECK(game.options[0].at == option);
}

TEST_CASE("enemies fly on waves and on circles") {
    Game game = game_without_waves();
    game.enemies = {{false, {900, 100}}, {true, {900, 400}}};
    run_ticks(game, 30);
    CHECK(game.enemies[0].body.at.y == doctest::Approx(100 + 70 * std::sin(1.5)));
    CHECK(glm::distance(game.enemies[1].body.at, {855, 400}) == doctest::Approx(70));
}

TEST_CASE("a bullet that would have missed homes in") {
    Game game = game_without_waves();
    game.bullets.push_back({{600, 150}, math::pi});
    run_ticks(game, 150);
    CHECK(game.lives == 2);
}

TEST_CASE("a hit costs one life, and the next ship has two seconds of shield") {
    Game game = game_without_waves();
    for (int i = 0; i <= 120; ++i) {
        CHECK(game.lives == (i == 0 ? 3 : 2));
        game.bullets = {{game.ship.at}};
        tick(game, {});
    }
    CHECK(game.lives == 1);
}

TEST_CASE("only a dragged option sweeps up a bullet") {
    Game game = game_without_waves();
    game.bullets.push_back({game.options[0].at});
    run_ticks(game, 1);
    CHECK(game.score == 0);
    run_ticks(game, 4, {{1, 0}});
    CHECK(game.score == 50);
    CHECK(game.bullets.empty());
}

TEST_CASE("the program ends cleanly on Escape") {
    REQUIRE(SDL_Init(SDL_INIT_VIDEO) == 0);
    tap(SDL_SCANCODE_ESCAPE);
    CHECK(mini_main() == 0);
}

} // namespace tractrix::mini
