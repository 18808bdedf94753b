#include "app/command_line.hpp"

#include "app/commands/commands.hpp"
#include "app/error_report.hpp"
#include "app/language_option.hpp"
#include "app/windows_console.hpp"

#include <CLI/CLI.hpp>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

namespace tractrix::app {
namespace {

int parse_and_run(int argc, const char* const* argv) {
    CLI::App app("Tractrix: an arcade shooter in which the ship drags four options on a leash.\n"
                 "With no subcommand, it opens the title screen.",
                 "tractrix");
    app.fallthrough(); // Subcommands inherit this, so the common options may come anywhere.
    app.require_subcommand(0, 1);
    // Otherwise a path that starts with a slash would be taken for an option.
    app.allow_windows_style_options(false);
    app.set_version_flag("--version", "tractrix " TRACTRIX_VERSION);
    CommonOptions common;
    app.add_option("--data-dir", common.data_dir,
                   "Where the player's files are kept (default: the platform's own place)")
        ->type_name("DIR");
    set_up_languages();
    app.add_option("--language", common.language,
                   "The language of the game's text, such as en or ja (default: the setting, or "
                   "else the system's)")
        ->type_name("CODE")
        ->check(why_not_a_language);

    Command command = show_title;
    add_play_command(app, command);
    add_sim_command(app, command);
    add_replay_command(app, command);
    add_lesson_command(app, command);
    add_mod_command(app, command);
    add_bulletml_command(app, command);
    add_balance_command(app, command);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help_or_version) {
        return app.exit(help_or_version);
    } catch (const CLI::ParseError& error) {
        report(std::runtime_error(std::string(error.what()) + "; try --help"));
        return exit_bad_usage;
    }
    use_language(common.language);
    return command(common);
}

} // namespace

int run_command_line(int argc, const char* const* argv) {
#ifdef SIGXFSZ
    // This signal would end the game without a word when a file outgrows the system's limit. With
    // the signal ignored, the write fails instead, and is reported like any other failure.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    try {
        const int status = parse_and_run(argc, argv);
        if (status == exit_done && (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)) {
            throw std::system_error(errno, std::generic_category(), "cannot write the output");
        }
        return status;
    } catch (const std::exception& error) {
        report(error);
        show_message_box_if_no_stderr(error);
        return exit_bad_input;
    }
}

} // namespace tractrix::app
