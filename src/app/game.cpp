#include "app/game.hpp"

namespace tractrix::app {

Outcome run_game(std::unique_ptr<Game> game) {
    return game->window ? run_in_window(*game->window, game->context, game->stack)
                        : run_in_window(game->context, game->stack);
}

} // namespace tractrix::app
