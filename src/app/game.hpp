// All that a command sets up before it shows something in the window. It lives on the heap, because
// in a browser the game goes on after `main` has returned.

#pragma once

#include "app/loop.hpp"

#include <memory>
#include <utility>

namespace tractrix::app {

struct Game {
    explicit Game(ui::Context loaded) : context(std::move(loaded)) {}

    ui::Context context;
    screens::ScreenStack stack;
    std::unique_ptr<platform::Window> window; ///< If this is null, `run_game` opens one.
};

/// On the desktop, this runs the loop to its end. In a browser it returns at once, and the page
/// asks for each frame.
Outcome run_game(std::unique_ptr<Game> game);

} // namespace tractrix::app
