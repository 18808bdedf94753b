// The `play` subcommand. It opens the window and goes straight into a run. The title screen is put
// under the run on the screen stack, so leaving the run returns to it.

#include "app/commands/commands.hpp"
#include "app/commands/run_options.hpp"
#include "app/error_report.hpp"
#include "app/game.hpp"
#include "files/path.hpp"
#include "run/daily.hpp"
#include "screens/menus/title.hpp"
#include "screens/play/play.hpp"

#include <CLI/CLI.hpp>

namespace tractrix::app {
namespace {

int play(const RunOptions& options, const std::string& record, const CommonOptions& common) {
    auto game = std::make_unique<Game>(make_context(common));
    ui::Context& context = game->context;
    context.difficulty = options.difficulty;
    run::RunSpec spec = run_spec_from(options);
    spec.seed = options.seed.value_or(run::seed_for(spec, context.seeds.bits()));

    const auto recorded = std::make_shared<bool>(true);
    // The run starts before the window opens, so that a mistake is reported without one.
    auto session = std::make_shared<session::Session>(std::move(spec), context);
    if (!record.empty()) {
        session->record_to(files::to_path(record),
                           [recorded](bool written) { *recorded = written; });
    }
    game->stack.apply(ui::push(screens::title_screen(context)));
    game->stack.apply(ui::push(screens::play_screen(std::move(session))));
    const Outcome outcome = run_game(std::move(game));
    return outcome.errors == 0 && *recorded ? exit_done : exit_bad_input;
}

} // namespace

void add_play_command(CLI::App& app, Command& command) {
    const auto options = std::make_shared<RunOptions>();
    CLI::App* subcommand = app.add_subcommand("play", "Go straight into play");
    add_run_options(*subcommand, *options);
    add_player_options(*subcommand, *options);
    const auto record = std::make_shared<std::string>();
    subcommand->add_option("--record", *record, "Save the replay here too, however the game ends")
        ->type_name("FILE");
    subcommand->callback([options, record, &command] {
        command = [options, record](const CommonOptions& common) {
            return play(*options, *record, common);
        };
    });
}

} // namespace tractrix::app
