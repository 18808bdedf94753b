// The scheduler for a stage's tasks. A task is a Lua coroutine that runs until it calls `wait`,
// which is cooperative multitasking. Each task has an owner, such as an enemy, and ends when its
// owner does, so scripts need not clean up after themselves.
#pragma once

#include "script/runtime/coroutine_pool.hpp"
#include "sim/world.hpp"

#include <cstdint>
#include <vector>

namespace tractrix::script {

class Vm;

/// What a task belongs to. The task ends when its owner does.
struct Owner {
    enum class Type : std::uint8_t { stage, task, enemy, bullet };

    Type type = Type::stage;
    sim::Id id = sim::no_id;    ///< The id of the entity, or of a task such as the section's.
    sim::Id phase = sim::no_id; ///< If set, the task also ends when this boss phase does.
    sim::Id dead_enemy =
        sim::no_id;       ///< In an `on_death` task, the dead enemy, which may still fire.
    std::size_t pack = 0; ///< On whose behalf it runs: an index into `PackList::in_order`.
};

struct Task {
    sim::Id id = sim::no_id;
    Owner owner;
    Coroutine coroutine; ///< It has none before its first turn, and an idle task never has.
    int queued_at = 0;   ///< Until then, where its function is in the CoroutinePool's queue.
    int arguments = 0;   ///< How many the function has. It is 0 once the task has run.
    int wake_tick = 0;
    bool alive = true;
    std::uint32_t owner_hint = 0; ///< For `sim::find`.
};

/// The tasks of a stage. In each tick, those that are due run in the order in which they started.
class Tasks {
public:
    /// Starts a task, popping its function and arguments off the stack of `from`. The task first
    /// runs in this tick, after those that are already waiting.
    sim::Id start(lua_State* from, int arguments, Owner owner);

    /// Starts a task that does nothing, and so lasts until it is stopped or its owner ends. It
    /// gives a lifetime to something that is not a task, such as a pattern or a listener.
    sim::Id start_idle(Owner owner);

    /// Stops a task at once. If it is the task that is running, it goes on until its next wait.
    void stop(sim::Id id);

    [[nodiscard]] bool running(const sim::World& world, sim::Id id) const;

    /// The task, or null if it is not running. `hint` is as for `sim::find`.
    [[nodiscard]] const Task* find_running(const sim::World& world, sim::Id id,
                                           std::uint32_t& hint) const;

    /// The owner of the task that is running.
    [[nodiscard]] const Owner& current_owner() const { return current_owner_; }

    /// For Lua code that runs outside any task, as the top level of a file does.
    void act_for(const Owner& owner) { current_owner_ = owner; }

    /// Runs the tasks that are due, from place `first` in `all()` on.
    void run(Vm& vm, const sim::World& world, std::size_t first = 0);

    /// Lets the garbage collector have the coroutines that are kept for later tasks.
    void drop_spare_coroutines(lua_State* state) { coroutines_.drop_spares(state); }

    [[nodiscard]] const std::vector<Task>& all() const { return tasks_; }

    /// The id that the next task will have.
    [[nodiscard]] sim::Id next_id() const { return next_id_; }

private:
    [[nodiscard]] bool owner_alive(const sim::World& world, const Owner& owner,
                                   std::uint32_t& hint) const;
    void clear_up(lua_State* state);

    std::vector<Task> tasks_;
    CoroutinePool coroutines_;
    mutable std::uint32_t boss_hint_ = 0; ///< For `sim::phase_running`. There is seldom a second.
    sim::Id next_id_ = 1;
    Owner current_owner_;
};

} // namespace tractrix::script
