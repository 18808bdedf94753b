#include "script/runtime/tasks.hpp"

#include "script/runtime/value.hpp"
#include "script/runtime/vm.hpp"
#include "sim/enemy/boss.hpp"

#include <utility>

namespace tractrix::script {

namespace {

constexpr std::size_t max_spare_coroutines = 128;

} // namespace

Tasks::Coroutine Tasks::take_coroutine(lua_State* from) {
    if (spare_coroutines_.empty()) {
        lua_State* thread = lua_newthread(from);
        return {.thread = thread, .reference = luaL_ref(from, LUA_REGISTRYINDEX)};
    }
    const Coroutine spare = spare_coroutines_.back();
    spare_coroutines_.pop_back();
    return spare;
}

/// A coroutine that was stopped in a `wait` is left to the garbage collector, since resetting it
/// could run the script's `__close` methods.
void Tasks::give_back_coroutine(Vm& vm, const Task& task) {
    if (task.thread != nullptr && lua_status(task.thread) == LUA_OK &&
        spare_coroutines_.size() < max_spare_coroutines) {
        lua_settop(task.thread, 0);
        spare_coroutines_.push_back({.thread = task.thread, .reference = task.reference});
    } else {
        luaL_unref(vm.state(), LUA_REGISTRYINDEX, task.reference);
    }
}

void Tasks::drop_spare_coroutines(Vm& vm) {
    for (const Coroutine& spare : std::exchange(spare_coroutines_, {})) {
        luaL_unref(vm.state(), LUA_REGISTRYINDEX, spare.reference);
    }
}

sim::Id Tasks::start(lua_State* from, int arguments, Owner owner) {
    const auto [thread, reference] = take_coroutine(from);
    reserve_stack(thread, arguments);
    lua_xmove(from, thread, arguments + 1);
    tasks_.push_back({.id = next_id_,
                      .owner = owner,
                      .thread = thread,
                      .reference = reference,
                      .arguments = arguments});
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
        if (tasks_[i].thread == nullptr) {
            tasks_[i].wake_tick = world.tick + max_ticks;
            continue;
        }
        current_owner_ = tasks_[i].owner;
        const std::optional<int> sleep = vm.resume(tasks_[i].thread, tasks_[i].arguments);
        tasks_[i].arguments = 0;
        tasks_[i].wake_tick = world.tick + sleep.value_or(0);
        tasks_[i].alive = tasks_[i].alive && sleep;
    }
    std::erase_if(tasks_, [&](const Task& task) {
        if (!task.alive) {
            give_back_coroutine(vm, task);
        }
        return !task.alive;
    });
}

} // namespace tractrix::script
