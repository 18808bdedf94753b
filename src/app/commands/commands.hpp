// The program's subcommands. Each has a file of its own, with an `add_..._command` function that
// declares its options to CLI11. Parsing only chooses a `Command`, which runs once the whole
// command line has been accepted.

#pragma once

#include <functional>
#include <string>

namespace CLI { // NOLINT(readability-identifier-naming): CLI11's
class App;
}

namespace tractrix::app {

/// The options that every command takes.
struct CommonOptions {
    std::string data_dir; ///< If empty, the platform's usual folder for user data is used.
    std::string language; ///< If empty, the settings decide.
};

/// What to do once the whole command line has been read. It returns the exit status. The subcommand
/// that the user named sets it, from its CLI11 callback.
using Command = std::function<int(const CommonOptions&)>;

void add_balance_command(CLI::App& app, Command& command);
void add_mod_command(CLI::App& app, Command& command);
void add_play_command(CLI::App& app, Command& command);
void add_replay_command(CLI::App& app, Command& command);
void add_sim_command(CLI::App& app, Command& command);
void add_lesson_command(CLI::App& app, Command& command);
void add_bulletml_command(CLI::App& app, Command& command);

/// Opens the title screen. This is the command that runs when no subcommand is given.
int show_title(const CommonOptions& common);

} // namespace tractrix::app
