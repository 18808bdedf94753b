// What the program does when it is given no subcommand: it opens the title screen. The campaign is
// loaded in the background while the window opens, to shorten the start.

#include "app/commands/commands.hpp"
#include "app/error_report.hpp"
#include "app/game.hpp"
#include "files/threads.hpp"
#include "render/image/svg_workers.hpp"
#include "screens/menus/title.hpp"
#include "sdl/paths.hpp"

#include <future>
#include <tuple>

namespace tractrix::app {

int show_title(const CommonOptions& common) {
    // Look for the assets first, so that missing assets are reported even if there is no display.
    std::ignore = sdl::find_assets();
    // Loading takes about as long as opening a window, so the two are done at once.
    std::future<ui::Context> loading = files::start_job(make_context, common);
    const std::future<void> warming_up = files::start_job(render::warm_up_svg_worker);
    auto window = std::make_unique<platform::Window>();
    auto game = std::make_unique<Game>(loading.get());
    game->window = std::move(window);
    game->stack.apply(ui::push(screens::title_screen(game->context)));
    run_game(std::move(game));
    return exit_done;
}

} // namespace tractrix::app
