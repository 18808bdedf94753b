#include "script/runtime/tasks.hpp"

#include "script/runtime/value.hpp"
#include "script/runtime/vm.hpp"
#include "sim/enemy/boss.hpp"

#include <utility>

namespace tractrix::script {

sim::Id Tasks::start(lua_State* from, int arguments, Owner owner) {
    Task task{.id = next_id_,
              .owner = owner,
              .queued_at = coroutines_.enqueue(from, arguments),
              .arguments = arguments};
    if (task.queued_at == 0) {
        task.coroutine = coroutines_.take(from);
        reserve_stack(task.coroutine.thread, arguments);
        lua_xmove(from, task.coroutine.thread, arguments + 1);
    }
    tasks_.push_back(task);
    return next_id_++;
}

sim::Id Tasks::start_idle(Owner owner) {
    tasks_.push_back({.id = next_id_, .owner = owner});
    return next_id_++;
}

void Tasks::stop(sim::Id id) {
    if (Task* task = sim::find(tasks_, id)) {
        task->alive = false;
    }
}

bool Tasks::running(const sim::World& world, sim::Id id) const {
    std::uint32_t hint = 0;
    return find_running(world, id, hint) != nullptr;
}

const Task* Tasks::find_running(const sim::World& world, sim::Id id, std::uint32_t& hint) const {
    const Task* task = sim::find(tasks_, id, hint);
    std::uint32_t owner_hint = task ? task->owner_hint : 0;
    return task != nullptr && owner_alive(world, task->owner, owner_hint) ? task : nullptr;
}

bool Tasks::owner_alive(const sim::World& world, const Owner& owner, std::uint32_t& hint) const {
    if (owner.phase != sim::no_id && !sim::phase_running(world, owner.phase, boss_hint_)) {
        return false;
    }
    switch (owner.type) {
    case Owner::Type::task:
        return sim::find(tasks_, owner.id, hint) != nullptr;
    case Owner::Type::enemy:
        return sim::find(world.enemies, owner.id, hint) != nullptr;
    case Owner::Type::bullet:
        return world.bullets.find(owner.id).has_value();
    case Owner::Type::stage:
        break;
    }
    return true;
}

void Tasks::run(Vm& vm, const sim::World& world, std::size_t first) {
    // It goes by index, because a running task may add to the list, and so move it.
    for (std::size_t i = first; i < tasks_.size(); ++i) {
        tasks_[i].alive =
            tasks_[i].alive && owner_alive(world, tasks_[i].owner, tasks_[i].owner_hint);
        if (!tasks_[i].alive || tasks_[i].wake_tick > world.tick) {
            continue;
        }
        if (const int place = std::exchange(tasks_[i].queued_at, 0); place != 0) {
            tasks_[i].coroutine = coroutines_.take(vm.state());
            coroutines_.push_queued(tasks_[i].coroutine.thread, place, tasks_[i].arguments);
        }
        lua_State* thread = tasks_[i].coroutine.thread;
        if (thread == nullptr) {
            tasks_[i].wake_tick = world.tick + max_ticks;
            continue;
        }
        current_owner_ = tasks_[i].owner;
        const std::optional<int> sleep = vm.resume(thread, tasks_[i].arguments);
        tasks_[i].arguments = 0;
        tasks_[i].wake_tick = world.tick + sleep.value_or(0);
        tasks_[i].alive = tasks_[i].alive && sleep;
        if (!sleep) {
            coroutines_.give_back(vm.state(), std::exchange(tasks_[i].coroutine, {}));
        }
    }
    clear_up(vm.state());
}

/// Forgets the tasks that have ended.
void Tasks::clear_up(lua_State* state) {
    bool any_queued = false;
    std::erase_if(tasks_, [&](const Task& task) {
        any_queued = any_queued || task.queued_at != 0;
        if (!task.alive && task.coroutine.thread != nullptr) {
            coroutines_.give_back(state, task.coroutine);
        }
        return !task.alive;
    });
    if (!any_queued) {
        coroutines_.clear_queue();
    }
}

} // namespace tractrix::script
