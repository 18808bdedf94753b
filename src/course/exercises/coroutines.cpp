// Find the bug. This enemy fires on every tick. It should follow this script:
//
//     while true do
//       fire(); wait(gap)
//       fire(); wait(rest)
//     end
//
// A coroutine is a function that can pause, and later go on from where it was. Here one is made by
// hand, from a struct. `run_script` should return the ticks on which the enemy fires, counted from
// 0.
//
// Read first: docs/lessons/coroutines.md.

#include <vector>

struct Task {
    int line = 0;  // Which of the script's two lines comes next.
    int sleep = 0; // Ticks until it wakes.
};

/// Runs the script for one tick. Returns true if it fired.
bool resume(Task task, int gap, int rest) {
    task.sleep -= 1;
    if (task.sleep > 0) {
        return false;
    }
    task.sleep = task.line == 0 ? gap : rest;
    task.line = 1 - task.line;
    return true;
}

std::vector<int> run_script(int gap, int rest, int ticks) {
    std::vector<int> fired;
    Task task;
    for (int tick = 0; tick < ticks; ++tick) {
        if (resume(task, gap, rest)) {
            fired.push_back(tick);
        }
    }
    return fired;
}
