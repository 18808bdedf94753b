#include "run/run.hpp"

#include "files/error.hpp"
#include "run/blame.hpp"
#include "run/stage_in_play.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <limits>

namespace tractrix::run {
namespace {

std::vector<script::SavedValues> first_memories(const RunSpec& spec) {
    std::vector<script::SavedValues> saved_values;
    for (const content::Pack& pack : spec.packs->in_order) {
        script::SavedValues memory{.changed_play = saved_values.empty() || pack.changes_tuning};
        if (const auto stored = spec.storage.find(pack.id); stored != spec.storage.end()) {
            memory.storage = stored->second;
        }
        for (const content::Setting& setting : pack.settings) {
            memory.settings += fmt::format("[\"{}\"] = {}, ", setting.key,
                                           chosen(pack, setting, spec.settings).lua);
        }
        memory.settings = "{ " + memory.settings + "}";
        saved_values.push_back(std::move(memory));
    }
    for (const content::Mode& mode : spec.packs->modes) {
        saved_values[mode.pack].changed_play |= mode.id == spec.mode;
    }
    return saved_values;
}

} // namespace

Run::Run(RunSpec spec) : Run(std::move(spec), {}) {}

Run::Run(RunSpec spec, const StageStart& start) {
    spec.packs = content::in_mode(spec.packs, spec.mode);
    validate(spec);
    spec_ = std::make_shared<const RunSpec>(std::move(spec));
    try {
        if (start.ticks == 0) {
            enter_first_stage();
        } else {
            playing_ = std::make_shared<StageInPlay>(spec_, start);
        }
    } catch (const files::Error& error) {
        throw explained(error, *spec_->packs);
    }
}

/// A stage's sections are known only once its script has run, so finding the section to start at
/// means loading one stage after another.
void Run::enter_first_stage() {
    const int last = spec_->stage.value_or(static_cast<int>(spec_->packs->stages.size()));
    const int players = static_cast<int>(spec_->players.size());
    StageStart start{.stage = spec_->stage.value_or(1),
                     .carry_over = spec_->loadout.value_or(
                         sim::starting_carry_over(spec_->packs->tuning, players)),
                     .saved_values = first_memories(*spec_)};

    std::vector<std::string> seen;
    for (; start.stage <= last; ++start.stage) {
        playing_ = std::make_shared<StageInPlay>(spec_, start);
        const auto found = spec_->section.empty() ? sections().begin()
                                                  : std::ranges::find(sections(), spec_->section);
        if (found != sections().end()) {
            const auto section = static_cast<std::size_t>(found - sections().begin());
            playing_->script.skip_to(section, spec_->phase);
            if (spec_->phase > 1 && spec_->packs->game().api == 1) {
                playing_->state.scripts.enters_skipped_phases =
                    fails_without_skipped_phases(start, section);
            }
            return;
        }
        seen.insert(seen.end(), sections().begin(), sections().end());
    }
    throw files::Error({}, files::unknown("section", spec_->section, seen));
}

/// A boss that starts at a later phase first runs the `enter` of the earlier ones. With api = 1 it
/// did not, and a pack that works that way must go on playing the same. So this tries it out.
bool Run::fails_without_skipped_phases(const StageStart& start, std::size_t section) const {
    constexpr int max_trial_ticks = 5 * 60 * sim::ticks_per_second;
    StageInPlay trial(spec_, start);
    trial.script.skip_to(section, spec_->phase);
    trial.state.scripts.enters_skipped_phases = false;
    trial.state.scripts.lines_printed = std::numeric_limits<int>::max();
    trial.state.world.invulnerable = true;
    try {
        while (trial.state.scripts.section == section && !trial.state.scripts.finished &&
               trial.state.world.tick < max_trial_ticks) {
            trial.tick({}, Shown::no);
        }
    } catch (const files::Error&) {
        return true;
    }
    return false;
}

void Run::tick(sim::Inputs inputs, Shown shown) {
    if (result() != Result::running) {
        return;
    }
    try {
        play_tick(inputs, shown);
    } catch (const files::Error& error) {
        throw explained(error, *spec_->packs);
    }
}

void Run::play_tick(sim::Inputs inputs, Shown shown) {
    if (stage_cleared()) {
        playing_ = std::make_shared<StageInPlay>(
            spec_, StageStart{.stage = stage() + 1,
                              .ticks = ticks(),
                              .carry_over = sim::carry_over_from(world()),
                              .credit = state().first_credit,
                              .saved_values = state().scripts.saved_values});
    }

    playing_->tick(inputs, shown);
}

void Run::continue_game() {
    if (result() == Result::game_over) {
        RunState& state = playing_->state;
        state.first_credit = credit();
        ++state.first_credit.continues;
        sim::continue_game(state.world);
    }
}

Credit Run::credit() const {
    return state().first_credit.continues > 0
               ? state().first_credit
               : Credit{.score = world().score.points, .stage = stage()};
}

bool Run::on_last_stage() const {
    return spec_->stage || stage() == std::ssize(spec_->packs->stages);
}

Result Run::result() const {
    if (sim::game_over(world())) {
        return Result::game_over;
    }
    return stage_cleared() && on_last_stage() ? Result::cleared : Result::running;
}

std::vector<std::string> Run::packs_in_play() const {
    std::vector<std::string> ids;
    for (std::size_t pack = 0; pack < spec_->packs->in_order.size(); ++pack) {
        if (state().scripts.saved_values[pack].changed_play) {
            ids.push_back(spec_->packs->in_order[pack].id);
        }
    }
    return ids;
}

Storage Run::storage() const {
    Storage storage;
    for (std::size_t pack = 0; pack < spec_->packs->in_order.size(); ++pack) {
        storage[spec_->packs->in_order[pack].id] = playing_->script.storage_of(pack);
    }
    return storage;
}

const RunState& Run::state() const { return playing_->state; }
const sim::World& Run::world() const { return state().world; }
const StageStart& Run::stage_start() const { return state().stage_start; }
int Run::ticks() const { return state().ticks; }
bool Run::stage_cleared() const { return state().scripts.finished; }
const std::vector<std::string>& Run::sections() const { return state().scripts.sections->names; }
const std::string& Run::section() const { return sections()[state().scripts.section]; }
int Run::section_ticks() const { return world().tick - state().scripts.section_start + 1; }
const std::vector<files::Error>& Run::warnings() const { return playing_->script.warnings(); }
std::uint64_t Run::hash() const { return run::hash(state()); }

} // namespace tractrix::run
