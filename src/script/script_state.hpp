// All that a stage's scripts remember outside of Lua's own heap, as plain data that can be copied.
// The pointers and references in it point into that heap, so a copy is only of use together with
// the heap as it was at the same tick.
#pragma once

#include "math/random.hpp"
#include "script/runtime/bulletml_state.hpp"
#include "script/runtime/handle_cache.hpp"
#include "script/runtime/map_state.hpp"
#include "script/runtime/tasks.hpp"
#include "script/saved_values.hpp"
#include "sim/hash/hasher.hpp"

#include <array>
#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tractrix::script {

/// The Lua side of a `sim::EnemyKind`.
struct EnemyScripts {
    Reference run = no_reference;
    Reference on_death = no_reference;
    Reference phases = no_reference; ///< A boss's list of them.
    bool armoured = false;
    std::size_t pack = 0; ///< The one that gave it its functions, and that their tasks run for.
};

/// The Lua side of a `sim::BulletKind`, whose function is `run`, or of a `sim::PickupKind`.
struct KindScript {
    Reference function = no_reference;
    std::size_t pack = 0;
};

/// The Lua side of a `sim::ShipKind`.
struct ShipScripts {
    KindScript weapon;
    KindScript bomb;
    KindScript run;
};

/// The tasks of one player's ship.
struct ShipTasks {
    int kind = -1; ///< The kind that they were started for.
    sim::Id owner =
        sim::no_id; ///< An idle task that owns them, and is stopped if the kind changes.
    sim::Id weapon = sim::no_id;
};

/// A function that `on` or `hud` was given. It is called for as long as its idle task lasts.
struct Listener {
    sim::Id task = sim::no_id;
    Reference function = no_reference;
    std::size_t pack = 0;
    bool skippable = false;      ///< It is a HUD that need not run in a tick that nobody sees.
    std::uint32_t task_hint = 0; ///< For `sim::find`.
};

/// A stage's sections, in order. They never change once it has loaded, so copies of the state share
/// them.
struct Sections {
    std::vector<std::string> names;
    std::vector<KindScript> functions;
};

struct ScriptState {
    // What the scripts have declared.
    std::shared_ptr<Sections> sections = std::make_shared<Sections>();
    std::vector<EnemyScripts> enemy_scripts; ///< One for each of `World::enemy_kinds`.
    std::vector<KindScript> bullet_scripts;  ///< And so on.
    std::vector<KindScript> pickup_scripts;
    std::vector<ShipScripts> ship_scripts;
    std::map<std::string, std::vector<Listener>, std::less<>> listeners; ///< By the event's name.
    std::vector<Listener> huds;

    // How far the stage has got.
    bool loading = true;     ///< The files' top levels are running, and no section has begun.
    std::size_t section = 0; ///< Index into `sections`.
    sim::Id section_task = sim::no_id;
    int section_start = 1;             ///< The tick at which the section began.
    int first_phase = 1;               ///< The phase at which a boss that is spawned now starts.
    bool enters_skipped_phases = true; ///< It first runs the `enter` of the phases before that.
    /// Set when the last section returns, to the tasks that the stage's end has started.
    std::optional<std::vector<sim::Id>> closing_tasks;
    bool finished = false; ///< Those have returned too.

    // What is running.
    Tasks tasks;
    BulletmlState patterns;
    MapState maps;
    HandleCache handles;
    std::array<ShipTasks, sim::max_players> ship_tasks;
    sim::Inputs inputs;                    ///< The buttons that are held in this tick.
    sim::Inputs pressed;                   ///< Those of them that were not held in the last.
    std::vector<SavedValues> saved_values; ///< One for each pack.

    // Each mod has its own random numbers, so that it leaves the stage's alone.
    math::Random random{0};
    std::vector<math::Random> mod_randoms;

    // Only for show.
    bool drawing_hud = false;
    math::Random hud_random{0};
    int lines_printed = 0;
    std::int64_t objects_labelled = 0; ///< How many `tostring` has given a number.
};

/// Lua's own variables cannot be hashed, since the heap is full of addresses. A difference in them
/// shows in the hash as soon as it changes anything else.
void hash_into(sim::Hasher& hasher, const ScriptState& state);

} // namespace tractrix::script
