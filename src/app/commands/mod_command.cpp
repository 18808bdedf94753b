// The `mod` subcommand, which has the tools for a pack's author. `new` creates a pack, `dev` plays
// it and reloads it on each save, `check` looks for mistakes, and `zip` makes the file to share.

#include "app/commands/commands.hpp"
#include "app/commands/run_options.hpp"
#include "app/error_report.hpp"
#include "app/game.hpp"
#include "files/path.hpp"
#include "run/run.hpp"
#include "screens/dev/mod_dev.hpp"
#include "sdl/paths.hpp"
#include "tools/mod/file_watcher.hpp"
#include "tools/mod/mod_check.hpp"
#include "tools/mod/mod_new.hpp"
#include "tools/mod/mod_zip.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace tractrix::app {
namespace {

namespace fs = std::filesystem;

struct ModOptions {
    std::string path; ///< The author's pack or mod.
    RunOptions run;   ///< Its `pack` is what a mod is laid over.
    std::string template_name = "stage";
    std::string zip;

    [[nodiscard]] fs::path pack() const { return files::to_path(path); }

    [[nodiscard]] tools::OtherPacks others() const {
        tools::OtherPacks others{.game = files::to_path(run.pack)};
        for (const std::string& mod : run.mods) {
            others.mods.push_back(files::to_path(mod));
        }
        return others;
    }
};

void print_now(const std::string& text) {
    fmt::print("{}", text);
    std::fflush(stdout);
}

int mod_new(const ModOptions& options, const CommonOptions& /*common*/) {
    const std::string& name = options.template_name;
    tools::new_pack(options.pack(), sdl::find_assets() / "template" / name);
    fmt::print("Made a {1} in {0}. Play it, and edit its {2} meanwhile:\n"
               "  tractrix mod dev \"{0}\"{3}\n",
               files::display_path(options.pack()), name == "stage" ? "pack" : "mod",
               name == "stage" ? "stage.lua" : "main.lua", name == "ship" ? " --ship arrow" : "");
    return exit_done;
}

/// Shows a line that the next one will replace. It does so only on a terminal, since it would fill
/// a file or a pipe with lines of no lasting use.
void show_status(const std::string& line) {
    if (isatty(fileno(stderr)) != 0) {
        fmt::print(stderr, "\r{:<72}\r", line);
    }
}

int mod_check(const ModOptions& options, const CommonOptions& /*common*/) {
    const auto on_played = [](const tools::PlayedStage& played) {
        show_status("");
        print_now(summary_of(played));
    };
    const tools::CheckReport found =
        tools::check_pack(options.pack(), sdl::find_assets() / "base", options.others(),
                          {.on_played = on_played, .on_progress = show_status});
    show_status("");
    for (const files::Error& warning : found.warnings) {
        report(files::Error(warning.where(), "warning: " + warning.problem()));
    }
    for (const files::Error& error : found.errors) {
        report(error);
    }
    fmt::print("{}", tools::summary_of(found));
    return found.errors.empty() ? exit_done : exit_bad_input;
}

int mod_zip(const ModOptions& options, const CommonOptions& common) {
    const fs::path zip = files::to_path(options.zip);
    if (mod_check(options, common) != exit_done) {
        throw files::Error({files::display_path(zip)}, "not written; mend the pack's errors first");
    }
    const std::size_t count =
        tools::zip_pack(options.pack(), sdl::find_assets() / "base", zip, options.others());
    fmt::print("Wrote {}, with {} files.\n", files::display_path(zip), count);
    return exit_done;
}

std::shared_ptr<const content::PackList> load_for_dev(const ModOptions& options) {
    return tools::load_authored_pack(options.pack(), sdl::find_assets() / "base", options.others())
        .packs;
}

content::SettingValues settings_for_dev(const ModOptions& options, const content::PackList& packs) {
    content::SettingValues settings;
    for (const std::string& assignment : options.run.settings) {
        content::assign_setting(packs, assignment, settings);
    }
    return settings;
}

/// All of the run but its packs and settings, which are read again after each save.
run::RunSpec start_for_dev(const RunOptions& options) {
    return {.players = {{.ship = options.ship}},
            .mode = options.mode,
            .difficulty = options.difficulty,
            .seed = options.seed.value_or(1),
            .stage = options.stage,
            .section = options.section};
}

/// The paths of all the packs that the command line names.
std::vector<fs::path> named_packs(const ModOptions& options) {
    std::vector<fs::path> paths = options.others().mods;
    paths.push_back(options.pack());
    if (!options.run.pack.empty()) {
        paths.push_back(files::to_path(options.run.pack));
    }
    return paths;
}

/// Throws if the command line names a wrong path, stage, section or the like. An error inside a
/// pack is ignored here and shown in the window instead, since a save can fix it.
void validate_arguments(const ModOptions& options) {
    try {
        run::RunSpec spec = start_for_dev(options.run);
        spec.packs = load_for_dev(options);
        spec.settings = settings_for_dev(options, *spec.packs);
        const run::Run run(std::move(spec));
    } catch (const files::Error& error) {
        const auto is_blamed = [&](const fs::path& path) {
            return error.where().file == files::display_path(path);
        };
        if (error.where().file.empty() || std::ranges::any_of(named_packs(options), is_blamed)) {
            throw;
        }
    }
}

screens::DevHooks dev_hooks_for(const ModOptions& options) {
    std::vector<tools::FileWatcher> watchers;
    for (const fs::path& pack : named_packs(options)) {
        const bool names_manifest = files::name_key(files::to_utf8(pack.filename())) == "pack.toml";
        watchers.emplace_back(names_manifest ? fs::absolute(pack).parent_path() : pack);
    }
    return {
        .load = [options] { return load_for_dev(options); },
        .saved =
            [watchers]() mutable {
                bool saved = false;
                for (tools::FileWatcher& watcher : watchers) {
                    saved = watcher.changed() || saved;
                }
                return saved;
            },
        .say = [](const std::string& line) { print_now(line + "\n"); },
        .settings =
            [options](const content::PackList& packs) { return settings_for_dev(options, packs); }};
}

int mod_dev(const ModOptions& options, const CommonOptions& common) {
    validate_arguments(options);
    auto game = std::make_unique<Game>(make_context(common));
    game->stack.apply(
        ui::push(screens::mod_dev_screen(dev_hooks_for(options), start_for_dev(options.run))));
    run_game(std::move(game));
    return exit_done;
}

constexpr const char* laid_over_help = "What a mod is laid over (default: the campaign)";

void add_other_packs(CLI::App& tool, RunOptions& options) {
    tool.add_option("--pack", options.pack, laid_over_help)->type_name("DIR|ZIP");
    tool.add_option("--mod", options.mods, "A mod that it requires; may be repeated")
        ->type_name("DIR|ZIP")
        ->allow_extra_args(false);
}

void add_path(CLI::App& tool, const std::string& name, std::string& path, const std::string& help) {
    tool.add_option(name, path, help)
        ->required()
        ->type_name("")
        ->check([](const std::string& text) { return text.empty() ? "the path is empty" : ""; });
}

} // namespace

void add_mod_command(CLI::App& app, Command& command) {
    const auto options = std::make_shared<ModOptions>();
    CLI::App& mod = *app.add_subcommand("mod", "Make, try out, check and share a pack");
    mod.require_subcommand(0, 1);
    mod.callback([&mod] {
        if (mod.get_subcommands().empty()) {
            throw CLI::RequiredError("One of new, dev, check and zip");
        }
    });
    const auto add_tool = [&](const char* name, auto tool, const char* help) -> CLI::App& {
        return *mod.add_subcommand(name, help)->callback([options, tool, &command] {
            command = [options, tool](const CommonOptions& common) {
                return tool(*options, common);
            };
        });
    };

    CLI::App& create = add_tool("new", mod_new, "Write a small pack or mod to start from");
    add_path(create, "DIR", options->path, "A new or empty folder");
    create.add_option("--template", options->template_name, "stage (the default), ship or mutator")
        ->type_name("NAME")
        ->check(CLI::IsMember({"stage", "ship", "mutator"}).description(""));

    CLI::App& dev = add_tool("dev", mod_dev, "Play a pack, and reload it on each save");
    add_run_options(dev, options->run);
    dev.get_option("--pack")->description(laid_over_help);
    dev.get_option("--invulnerable")->description("Always so");
    add_path(dev, "PACK", options->path, "A folder or a zip");

    CLI::App& check = add_tool("check", mod_check, "Read all of a pack, and play every stage");
    add_path(check, "PACK", options->path, "A folder or a zip");
    add_other_packs(check, options->run);

    CLI::App& zip = add_tool("zip", mod_zip, "Check a pack, and make the file to share");
    add_path(zip, "DIR", options->path, "The pack's folder");
    add_path(zip, "FILE", options->zip, "The zip to write");
    add_other_packs(zip, options->run);
}

} // namespace tractrix::app
