// One stage in progress: the state of the run, and the scripts that change it. It lives on the heap
// and never moves, because the Script refers to the state and Lua's heap refers to the Script. A
// Run has one at a time, and each Snapshot keeps alive the one that it was taken of.
#pragma once

#include "run/run_state.hpp"
#include "script/script.hpp"

#include <memory>

namespace tractrix::run {

struct StageInPlay {
    /// Loads the stage's scripts, and gives each player a ship.
    StageInPlay(std::shared_ptr<const RunSpec> run_spec, const StageStart& start);

    void tick(sim::Inputs inputs, Shown shown);

    std::shared_ptr<const RunSpec> spec;
    RunState state;
    script::Script script;
};

} // namespace tractrix::run
