// The `replay` subcommand. It opens a recorded game in the replay viewer. With `--verify` it plays
// the recording with no window, and prints the result as JSON.

#include "app/commands/commands.hpp"
#include "app/error_report.hpp"
#include "app/game.hpp"
#include "files/path.hpp"
#include "replay/format/file.hpp"
#include "replay/playback.hpp"
#include "screens/replay/replay_viewer.hpp"
#include "tools/headless/summary.hpp"

#include <CLI/CLI.hpp>

#include <cstdio>

namespace tractrix::app {
namespace {

struct ReplayArguments {
    std::string file;
    bool verify = false;
};

/// Verifying needs no assets, because the replay file holds everything that affects play.
int verify_replay(const std::filesystem::path& file) {
    const std::string summary = tools::summary_json(replay::verify(replay::load(file)));
    if (std::puts(summary.c_str()) < 0 || std::fflush(stdout) != 0) {
        throw std::runtime_error("cannot write to standard output");
    }
    return exit_done;
}

int watch_replay(const std::filesystem::path& file, const CommonOptions& common) {
    auto game = std::make_unique<Game>(make_context(common));
    game->stack.apply(ui::push(screens::replay_viewer_screen(file, game->context)));
    return run_game(std::move(game)).errors == 0 ? exit_done : exit_bad_input;
}

} // namespace

void add_replay_command(CLI::App& app, Command& command) {
    const auto arguments = std::make_shared<ReplayArguments>();
    CLI::App* subcommand = app.add_subcommand("replay", "Watch a replay, or check it");
    subcommand->add_option("file", arguments->file, "A .trx file")->type_name("FILE")->required();
    subcommand->add_flag("--verify", arguments->verify,
                         "Play it with no display or audio, and print the result as JSON");
    subcommand->callback([arguments, &command] {
        command = [arguments](const CommonOptions& common) {
            const std::filesystem::path file = files::to_path(arguments->file);
            return arguments->verify ? verify_replay(file) : watch_replay(file, common);
        };
    });
}

} // namespace tractrix::app
