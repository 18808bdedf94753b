#include "run/stage_in_play.hpp"

#include "files/error.hpp"
#include "sim/tick.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tractrix::run {
namespace {

RunState state_at(const StageStart& start, const RunSpec& spec) {
    RunState state{.stage_start = start,
                   .ticks = start.ticks,
                   .first_credit = start.credit,
                   .world = sim::make_world(spec.packs->tuning, start.carry_over)};
    const content::Stage& stage = spec.packs->stages[start.stage - 1];
    state.world.rules = rules_of(spec);
    state.world.difficulty = spec.difficulty;
    state.world.invulnerable = spec.invulnerable;
    state.world.scene = {.backdrop = stage.backdrop, .music = stage.music};
    state.scripts.saved_values = start.saved_values;
    if (std::ranges::count(start.saved_values, true, &script::SavedValues::changed_play) > 1) {
        state.world.rules = std::max(state.world.rules, sim::Rules::v2);
    }
    return state;
}

void equip_players(const RunSpec& spec, bool is_first_stage, sim::World& world) {
    std::vector<std::string> ids;
    ids.reserve(world.ship_kinds.size());
    for (const sim::ShipKind& kind : world.ship_kinds) {
        ids.push_back(kind.id);
    }
    for (sim::Player& player : world.players) {
        // A ship that a script chose in an earlier stage may not have been declared in this one.
        auto found = std::ranges::find(ids, player.chosen_ship);
        const std::string& wanted = spec.players[player.index].ship;
        found = found == ids.end() ? std::ranges::find(ids, wanted) : found;
        if (found == ids.end()) {
            throw files::Error(
                {},
                is_first_stage
                    ? files::unknown("ship", wanted, ids)
                    : fmt::format(
                          R"(the ship "{}" is not declared in this stage; declare it in the pack's main)",
                          wanted));
        }
        sim::equip(world, player, static_cast<int>(found - ids.begin()));
    }
}

} // namespace

StageInPlay::StageInPlay(std::shared_ptr<const RunSpec> run_spec, const StageStart& start)
    : spec(std::move(run_spec)), state(state_at(start, *spec)),
      script(*spec->packs, spec->packs->stages[start.stage - 1], spec->seed, state.world,
             state.scripts, spec->checking) {
    equip_players(*spec, start.ticks == 0, state.world);
    // If a script has split the net, the second chain did not exist when the charge was handed on.
    if (state.world.chains.size() > 1 && spec->packs->tuning.pair.one_chain == 1) {
        float& charge = state.world.chains.back().charge;
        charge = std::max(charge, start.carry_over.players.back().charge);
    }
}

void StageInPlay::tick(sim::Inputs inputs, Shown shown) {
    ++state.ticks;
    if (state.world.prompt) {
        return sim::tick_prompt(state.world, inputs);
    }
    sim::begin_tick(state.world);
    script.run(inputs);
    sim::tick(state.world, inputs);
    script.observe(shown == Shown::yes);
}

} // namespace tractrix::run
