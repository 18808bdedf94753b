// The `bulletml` subcommand. It opens a BulletML pattern in a viewer that reloads the file whenever
// it is saved. With `--trace` it opens no window, and prints the pattern's bullets as JSON instead.

#include "app/commands/commands.hpp"
#include "app/commands/integer_option.hpp"
#include "app/error_report.hpp"
#include "app/game.hpp"
#include "files/number.hpp"
#include "files/path.hpp"
#include "screens/dev/pattern_viewer.hpp"
#include "tools/headless/pattern_trace.hpp"
#include "tools/mod/file_watcher.hpp"

#include <cstdio>

namespace tractrix::app {
namespace {

struct BulletmlArguments {
    std::string file;
    bool trace = false;
    std::optional<int> ticks;
    tools::PatternTrace trace_settings;
};

int print_pattern_trace(const BulletmlArguments& arguments) {
    tools::PatternTrace trace = arguments.trace_settings;
    trace.file = files::to_path(arguments.file);
    trace.ticks = arguments.ticks.value_or(trace.ticks);
    tools::trace_pattern(trace, [](const std::string& line) {
        if (std::puts(line.c_str()) < 0 || std::fflush(stdout) != 0) {
            throw std::runtime_error("cannot write to standard output");
        }
    });
    return exit_done;
}

int view_patterns(const BulletmlArguments& arguments, const CommonOptions& common) {
    const std::filesystem::path path = files::to_path(arguments.file);
    tools::FileWatcher watcher(path);
    auto game = std::make_unique<Game>(make_context(common));
    game->stack.apply(
        ui::push(screens::pattern_viewer(game->context, path, arguments.trace_settings.rank,
                                         [watcher]() mutable { return watcher.changed(); })));
    return run_game(std::move(game)).errors == 0 ? exit_done : exit_bad_input;
}

/// Adds an option that takes a number from 0 to 1. We parse it ourselves because CLI11 converts
/// through a long double, which rounds twice, and its range check accepts NaN.
CLI::Option* add_fraction_option(CLI::App& subcommand, const std::string& name, double& value,
                                 const std::string& help) {
    const auto read = [name, &value](const std::string& text) {
        const char* end = text.data() + text.size();
        const auto result = files::parse_decimal(text, value);
        const bool in_range = value >= 0 && value <= 1;
        if (result.ec != std::errc{} || result.ptr != end || !in_range) {
            throw CLI::ValidationError(name, fmt::format("\"{}\" is not from 0 to 1", text));
        }
    };
    return subcommand.add_option_function<std::string>(name, read, help)->type_name("0..1");
}

} // namespace

void add_bulletml_command(CLI::App& app, Command& command) {
    const auto arguments = std::make_shared<BulletmlArguments>();
    CLI::App& subcommand =
        *app.add_subcommand("bulletml", "Fly against a BulletML pattern, reloading it on save");
    subcommand.add_option("FILE", arguments->file, "A pattern, or a folder of them")->required();
    add_fraction_option(subcommand, "--rank", arguments->trace_settings.rank,
                        "The value of $rank (default: 0.5)");
    CLI::Option* trace = subcommand.add_flag(
        "--trace", arguments->trace, "Open no window; print the bullets as JSON every 30 ticks");
    add_integer_option(subcommand, "--ticks", arguments->ticks, 0,
                       "How many to trace (default: 300)");
    subcommand.get_option("--ticks")->needs(trace);
    add_fraction_option(subcommand, "--rand", arguments->trace_settings.rand,
                        "The value of every $rand in a trace (default: 0.5)")
        ->needs(trace);
    subcommand.callback([arguments, &command] {
        command = [arguments](const CommonOptions& common) {
            return arguments->trace ? print_pattern_trace(*arguments)
                                    : view_patterns(*arguments, common);
        };
    });
}

} // namespace tractrix::app
