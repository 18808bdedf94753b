// Says where each of a stage's tasks has paused, for anything that shows a script while it runs.
#pragma once

#include <vector>

namespace tractrix::script {

struct ScriptState;

struct PausedTask {
    int line = 0;      ///< The line of the script that called `wait`, from 1.
    int wake_tick = 0; ///< The tick in which it continues.
};

/// The tasks that are in a `wait`, oldest first. Call it between two ticks.
[[nodiscard]] std::vector<PausedTask> paused_tasks(const ScriptState& state);

} // namespace tractrix::script
