// The game in a web page. A page must never wait in a loop, so `run_game` only keeps the game, and
// the page calls `game_frame` whenever the display wants a picture.

#include "app/error_report.hpp"
#include "app/exports.hpp"
#include "app/game.hpp"
#include "files/path.hpp"
#include "i18n/language.hpp"
#include "platform/input/key_names.hpp"
#include "sdl/page.hpp"

namespace tractrix::app {
namespace {

struct RunningGame {
    explicit RunningGame(std::unique_ptr<Game> started)
        : game(std::move(started)),
          loop(start_loop(*game->window, game->context, game->stack, clock)) {}

    Clock clock = real_clock();
    std::unique_ptr<Game> game;
    std::unique_ptr<FrameRunner> loop;
};

std::unique_ptr<RunningGame> running;

/// Calls `action` with the game, and returns whether there still is one. An exception must not
/// reach JavaScript, so it is reported here, and ends the game as it would on the desktop.
template <class Action>
bool with_game(Action action) {
    try {
        if (running) {
            action(*running->game);
        }
    } catch (const std::exception& error) {
        report(error);
        running.reset();
    }
    return running != nullptr;
}

} // namespace

Outcome run_game(std::unique_ptr<Game> game) {
    game->context.in_browser = true;
    if (!game->window) {
        game->window = std::make_unique<platform::Window>();
    }
    running = std::make_unique<RunningGame>(std::move(game));
    return {};
}

FrameResult game_frame() {
    if (!running || !running->loop->running()) {
        game_quit();
        return FrameResult::ended;
    }
    bool drew = false;
    if (!with_game([&](Game& /*game*/) { drew = running->loop->run_frame(); })) {
        return FrameResult::failed;
    }
    page_set_language(i18n::chosen_language().c_str());
    if (!drew) {
        return FrameResult::loading;
    }
    const ui::Screen& screen = running->game->stack.top();
    if (screen.has_ship()) {
        return FrameResult::flying;
    }
    return screen.shows_gameplay() ? FrameResult::watching : FrameResult::menu;
}

void game_interrupt() {
    with_game([](Game& game) { game.window->interrupt(); });
}

void game_save() {
    with_game([](Game& game) {
        game.stack.save();
        game.context.profile.save();
    });
}

void game_quit() { running.reset(); }

bool game_reopen_window() {
    return with_game([](Game& game) {
        game.window->reopen();
        running->loop->use_new_renderer();
    });
}

void game_touch_button(int action, bool down) {
    with_game([=](Game& game) {
        game.window->input().touch_button(input::all_actions.at(action), down);
    });
}

void game_drag_finger(float x, float y) {
    with_game([=](Game& game) { game.window->input().drag_finger({x, y}); });
}

void game_lift_finger() {
    with_game([](Game& game) { game.window->input().lift_finger(); });
}

void game_type(const char* text, const char* composition) {
    with_game([=](Game& game) { game.window->input().type(text, composition); });
}

void game_drop_file(const char* path) {
    with_game([=](Game& game) { game.window->input().drop_file(path); });
}

bool game_import_profile(const char* folder) {
    bool imported = false;
    with_game([&](Game& game) {
        profile::Profile other(files::to_path(folder), platform::canonical_name_of);
        if (const std::vector<profile::Warning> damage = other.take_warnings(); !damage.empty()) {
            return report(files::Error({}, damage.front().detail));
        }
        game.context.profile.refresh();
        game.context.profile.merge(other);
        game.context.profile.save();
        game.context.difficulty = game.context.profile.settings.difficulty;
        imported = true;
    });
    return imported;
}

} // namespace tractrix::app
