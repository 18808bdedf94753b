#include "tools/mod/play_check.hpp"

#include "files/text.hpp"
#include "pilot/pilot.hpp"
#include "run/run.hpp"
#include "tools/mod/glyph_check.hpp"
#include "view/text_format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <map>

namespace tractrix::tools {
namespace {

/// Finds the line that declares the running section by searching the script for its name. If that
/// fails, the location is just the file.
files::Location section_location(const run::Run& run) {
    const content::PackList& packs = *run.spec().packs;
    const content::Source& source = packs.script_of(packs.stages[run.stage() - 1]);
    for (const char quote : {'"', '\''}) {
        const std::size_t at =
            source.text.find(fmt::format("section({0}{1}{0}", quote, run.section()));
        if (at != std::string::npos) {
            return {source.file, files::line_at(source.text, at)};
        }
    }
    return {source.file};
}

/// The oldest enemy that could be keeping a section waiting, or null.
const sim::Enemy* oldest_enemy(const sim::World& world) {
    const auto found = std::ranges::find_if(
        world.enemies, [&](const sim::Enemy& enemy) { return !sim::kind_of(world, enemy).ghost; });
    return found == world.enemies.end() ? nullptr : &*found;
}

/// Whether an enemy appeared or fired in the last tick.
bool enemies_are_active(const sim::World& world) {
    return (!world.enemies.empty() && world.enemies.back().age <= 1) ||
           std::ranges::count(world.events, sim::EventKind::enemy_fired, &sim::Event::kind) > 0;
}

/// A stage may be endless on purpose, so this is usually a warning. It is an error if all that is
/// left is an enemy that does nothing, since then the section must be stuck waiting for it.
void report_no_end(const run::Run& run, bool gone_quiet, CheckReport& report) {
    const sim::Enemy* survivor = oldest_enemy(run.world());
    const std::string advice =
        !survivor ? "look for a loop or a wait that has no way out"
                  : fmt::format("\"{}\" is still alive at ({:.0f}, {:.0f}), so let it leave or be "
                                "shot, or give the wait a limit",
                                sim::kind_of(run.world(), *survivor).name, survivor->position.x,
                                survivor->position.y);
    const std::string problem =
        fmt::format("the stage never ends: section \"{}\" is still running after {}", run.section(),
                    view::format_time(run.section_ticks()));
    if (survivor && gone_quiet) {
        throw files::Error(section_location(run), fmt::format("{}; {}", problem, advice));
    }
    add_unique(report.warnings,
               {{section_location(run), problem + ", which is fine if it is meant to be endless" +
                                            "\n  (if not, " + advice + ")"}});
}

files::Error nondeterminism_error(const run::Run& run) {
    return {section_location(run),
            fmt::format("the stage is not deterministic: two runs with the same input differ {} "
                        "ticks into section \"{}\"; look for # on a list with holes in it, or a "
                        "skippable HUD that does more than draw",
                        run.section_ticks(), run.section())};
}

/// Names the mode and the ship for a message, if they are not the usual ones.
std::string variant_of(const run::RunSpec& spec) {
    const std::string& ship = spec.players.front().ship;
    return (spec.mode == content::campaign_mode ? "" : fmt::format(", mode \"{}\"", spec.mode)) +
           (ship == sim::standard_ship ? "" : fmt::format(", ship \"{}\"", ship));
}

/// Hashing a World, and a pilot's decision, take time for each bullet. In a crowded field they are
/// therefore done only once in several ticks.
bool is_due_for_attention(const run::Run& run) {
    constexpr std::size_t bullets_per_tick = 1000;
    const std::size_t bullets = run.world().bullets.size();
    const std::size_t interval =
        bullets < 4 * bullets_per_tick ? 1 : std::bit_ceil(bullets / bullets_per_tick);
    return static_cast<std::size_t>(run.ticks()) % interval == 0 || run.world().prompt ||
           run.result() != run::Result::running;
}

/// Plays `input`, unless a prompt is open. Then the pilot answers it.
void tick_or_answer(run::Run& run, sim::Input input, pilot::Pilot& pilot) {
    run.tick(run.world().prompt ? pilot.decide(run.world()) : input);
}

class PlayChecker {
public:
    PlayChecker(const AuthoredPack& pack, const PlayOptions& options, CheckReport& report)
        : pack_(pack), options_(options), report_(report) {}

    void check_mode(const std::string& mode) {
        run::RunSpec spec{.packs = content::in_mode(pack_.packs, mode),
                          .mode = mode,
                          .invulnerable = true,
                          .checking = true};
        const int stages = static_cast<int>(spec.packs->stages.size());
        for (int stage = 1; stage <= stages; ++stage) {
            spec.stage = stage;
            check_stage(spec);
        }
    }

private:
    /// The author's own stages are played on every difficulty. Another pack's stages take turns at
    /// the difficulties, so that a mod is checked over a long campaign in a third of the time.
    [[nodiscard]] bool plays_on(const run::RunSpec& spec, int difficulty) const {
        const int turns = std::min(static_cast<int>(spec.packs->stages.size()), 3);
        return is_own_stage(spec) || difficulty % turns == (*spec.stage - 1) % turns;
    }

    [[nodiscard]] bool is_own_stage(const run::RunSpec& spec) const {
        return spec.packs->stages[*spec.stage - 1].pack == pack_.index;
    }

    void check_stage(run::RunSpec spec) {
        phase_counts_.clear();
        ships_to_fly_.clear();
        try {
            for (int difficulty = 0; difficulty < 3; ++difficulty) {
                if (plays_on(spec, difficulty)) {
                    spec.difficulty = static_cast<sim::Difficulty>(difficulty);
                    play_in_every_way(spec);
                }
            }
            for (const auto& [section, count] : phase_counts_) {
                for (int phase = 2; phase <= count; ++phase) {
                    practise(spec, section, phase);
                }
            }
            for (const std::string& ship : std::exchange(ships_to_fly_, {})) {
                spec.players = {{.ship = ship}};
                play_in_every_way(spec);
            }
        } catch (const files::Error& error) {
            add_unique(report_.errors,
                       {{error.where(),
                         fmt::format("{}\n  (in stage {}{}, on {})", error.problem(), *spec.stage,
                                     variant_of(spec), sim::name_of(spec.difficulty))}});
        }
    }

    void play_in_every_way(const run::RunSpec& spec) {
        const PlayedStage played = play_twice(spec);
        play_without_firing(spec);
        play_recklessly(spec);
        report_.played.push_back(played);
        if (options_.on_played) {
            options_.on_played(played);
        }
    }

    /// Checks determinism by playing two runs side by side and comparing their hashes. Lua seeds
    /// its table hashing from memory addresses. The two Lua states exist at the same time, so their
    /// addresses are sure to differ. Only the second run draws the HUDs that are skippable.
    PlayedStage play_twice(const run::RunSpec& spec) {
        run::RunSpec unwatched = spec;
        unwatched.checking = false;
        run::Run first(unwatched);
        run::Run second(spec);
        // The pilot's seed decides its choices, so it differs from one difficulty to the next.
        pilot::Pilot expert(pilot::Skill::expert, spec.seed + static_cast<int>(spec.difficulty));
        note_ships(first.world());
        std::size_t peak_bullets = 0;
        int quiet_ticks = 0;
        for (sim::Input input; first.result() == run::Result::running;) {
            input = is_due_for_attention(first) ? expert.decide(first.world()) : input;
            first.tick(input, run::Shown::no);
            second.tick(input);
            show_progress(first, "twice, with the expert");
            if (first.result() != second.result() ||
                (is_due_for_attention(first) && first.hash() != second.hash())) {
                collect_warnings(second);
                throw nondeterminism_error(first);
            }
            collect_shown_text(second.world(), report_.shown_text);
            note_phases(first);
            peak_bullets = std::max(peak_bullets, first.world().bullets.size());
            quiet_ticks = enemies_are_active(first.world()) ? 0 : quiet_ticks + 1;
            if (const int limit = tick_limit(first); ticks_counted(first) > limit) {
                const bool gone_quiet = quiet_ticks > limit / 2;
                const bool stuck = gone_quiet && oldest_enemy(first.world()) != nullptr;
                if (stuck || (is_own_stage(spec) && !may_be_endless(first))) {
                    report_no_end(first, gone_quiet, report_);
                }
                break;
            }
        }
        collect_warnings(second);
        return {.stage = first.stage(),
                .name = spec.packs->stages[first.stage() - 1].name,
                .variant = variant_of(spec),
                .difficulty = spec.difficulty,
                .ended = first.result() != run::Result::running,
                .ticks = first.ticks(),
                .peak_bullets = peak_bullets};
    }

    /// The expert kills enemies early, so this run tests what they do later, and what happens when
    /// a phase times out. A stage may wait for a kill on purpose, so stalling here is not an error.
    void play_without_firing(const run::RunSpec& spec) {
        run::Run run(spec);
        pilot::Pilot idle(pilot::Skill::idle, spec.seed);
        do {
            tick_or_answer(run, {}, idle);
            show_progress(run, "without firing");
        } while (goes_on(run));
        collect_warnings(run);
    }

    /// The other runs are invulnerable. This one sits in the line of fire, bombs now and then, and
    /// continues after each game over, which reaches the code that runs only after a death or a
    /// bomb.
    void play_recklessly(run::RunSpec spec) {
        constexpr int ticks_between_bombs = 20 * sim::ticks_per_second;
        spec.invulnerable = false;
        run::Run run(spec);
        pilot::Pilot novice(pilot::Skill::novice, spec.seed);
        do {
            const bool bomb = (run.ticks() + 1) % ticks_between_bombs == 0;
            tick_or_answer(run, sim::Input{}.with(sim::Button::fire).with(sim::Button::bomb, bomb),
                           novice);
            run.continue_game();
            show_progress(run, "in the line of fire");
        } while (goes_on(run));
        collect_warnings(run);
    }

    /// Starts at a boss's phase, as Practice does, and plays its first seconds. This fails if the
    /// phase needs something that an earlier one's `run` made.
    void practise(run::RunSpec spec, const std::string& section, int phase) {
        constexpr int enough_ticks = 10 * sim::ticks_per_second;
        spec.section = section;
        spec.phase = phase;
        try {
            run::Run run(spec);
            pilot::Pilot idle(pilot::Skill::idle, spec.seed);
            for (int fought = 0; fought < enough_ticks && goes_on(run);) {
                tick_or_answer(run, {}, idle);
                const auto in_phase = [](const sim::Enemy& one) { return one.phase.has_value(); };
                fought += std::ranges::any_of(run.world().enemies, in_phase) ? 1 : 0;
            }
            collect_warnings(run);
        } catch (const files::Error& error) {
            // A pack with api = 1 has always passed without this, so for it this is a warning.
            add_unique(pack_.own().api == 1 ? report_.warnings : report_.errors,
                       {{error.where(),
                         fmt::format("{}\n  (when Practice starts at phase {} of section \"{}\")",
                                     error.problem(), phase, section)}});
        }
    }

    void show_progress(const run::Run& run, std::string_view how) const {
        if (options_.on_progress && run.ticks() % (10 * sim::ticks_per_second) == 1) {
            options_.on_progress(fmt::format("playing stage {} on {} {}: {}", run.stage(),
                                             sim::name_of(run.spec().difficulty), how,
                                             view::format_time(run.ticks())));
        }
    }

    /// A mode may say so, and the last section of any mode's own stage may go on for ever.
    [[nodiscard]] static bool may_be_endless(const run::Run& run) {
        const content::Mode& mode = mode_of(run.spec());
        return mode.endless || (!mode.stages.empty() && run.section() == run.sections().back());
    }

    /// A mode that says that it is endless has a limit for all its sections together.
    [[nodiscard]] static int ticks_counted(const run::Run& run) {
        return mode_of(run.spec()).endless ? run.ticks() : run.section_ticks();
    }

    [[nodiscard]] int tick_limit(const run::Run& run) const {
        return options_.section_tick_limit / (may_be_endless(run) ? 3 : 1);
    }

    [[nodiscard]] bool goes_on(const run::Run& run) const {
        return run.result() == run::Result::running && ticks_counted(run) <= tick_limit(run) / 2;
    }

    /// Each ship is flown in the first stage that declares it.
    void note_ships(const sim::World& world) {
        for (const sim::ShipKind& kind : world.ship_kinds) {
            if (known_ships_.insert(kind.id).second) {
                ships_to_fly_.push_back(kind.id);
            }
        }
    }

    void note_phases(const run::Run& run) {
        for (const sim::Enemy& enemy : run.world().enemies) {
            if (enemy.phase) {
                int& count = phase_counts_[run.section()];
                count = std::max(count, enemy.phase->count);
            }
        }
    }

    /// Leaves out the warnings about other packs' scripts, which the author cannot mend.
    void collect_warnings(const run::Run& run) {
        for (const files::Error& warning : run.warnings()) {
            if (std::ranges::any_of(pack_.own().sources, [&](const auto& entry) {
                    return entry.second.file == warning.where().file;
                })) {
                add_unique(report_.warnings, {warning});
            }
        }
    }

    const AuthoredPack& pack_;
    const PlayOptions& options_;
    CheckReport& report_;
    std::set<std::string> known_ships_{std::string(sim::standard_ship)};
    std::vector<std::string> ships_to_fly_;
    std::map<std::string, int> phase_counts_; ///< For each section of this stage that has a boss.
};

} // namespace

void check_play(const AuthoredPack& pack, const PlayOptions& options, CheckReport& report) {
    PlayChecker checker(pack, options, report);
    checker.check_mode(std::string(content::campaign_mode));
    for (const content::Mode& mode : pack.packs->modes) {
        if (mode.pack == pack.index && mode.id != content::campaign_mode) {
            checker.check_mode(mode.id);
        }
    }
}

} // namespace tractrix::tools
