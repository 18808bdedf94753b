#include "script/task_report.hpp"

#include "script/runtime/vm.hpp"
#include "script/script_state.hpp"

namespace tractrix::script {

std::vector<PausedTask> paused_tasks(const ScriptState& state) {
    std::vector<PausedTask> paused;
    for (const Task& task : state.tasks.all()) {
        // Level 0 of a paused coroutine's stack is `wait` itself, and level 1 is its caller.
        lua_State* thread = task.coroutine.thread;
        lua_Debug caller{};
        if (task.alive && thread != nullptr && lua_getstack(thread, 1, &caller) != 0) {
            lua_getinfo(thread, "l", &caller);
            paused.push_back({.line = caller.currentline, .wake_tick = task.wake_tick});
        }
    }
    return paused;
}

} // namespace tractrix::script
