// One right answer to the exercise "coroutines".

#include <vector>

struct Task {
    int line = 0;  // Which of the script's two lines comes next.
    int sleep = 0; // Ticks until it wakes.
};

/// Runs the script for one tick. Returns true if it fired.
bool resume(Task& task, int gap, int rest) {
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
