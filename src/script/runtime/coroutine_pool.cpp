#include "script/runtime/coroutine_pool.hpp"

#include "script/runtime/value.hpp"

#include <utility>

namespace tractrix::script {
namespace {

constexpr std::size_t max_spares = 64;

} // namespace

Coroutine CoroutinePool::take(lua_State* state) {
    if (spares_.empty()) {
        lua_State* thread = lua_newthread(state);
        return {.thread = thread, .reference = luaL_ref(state, LUA_REGISTRYINDEX)};
    }
    const Coroutine spare = spares_.back();
    spares_.pop_back();
    return spare;
}

/// One that was stopped in a `wait` is left to the garbage collector, since resetting it could run
/// the script's `__close` methods.
void CoroutinePool::give_back(lua_State* state, Coroutine coroutine) {
    if (lua_status(coroutine.thread) == LUA_OK && spares_.size() < max_spares) {
        lua_settop(coroutine.thread, 0);
        spares_.push_back(coroutine);
    } else {
        luaL_unref(state, LUA_REGISTRYINDEX, coroutine.reference);
    }
}

void CoroutinePool::drop_spares(lua_State* state) {
    if (queue_.thread != nullptr && lua_gettop(queue_.thread) == 0) {
        spares_.push_back(std::exchange(queue_, {})); // Its stack may have grown very large.
    }
    for (const Coroutine& spare : std::exchange(spares_, {})) {
        luaL_unref(state, LUA_REGISTRYINDEX, spare.reference);
    }
}

int CoroutinePool::enqueue(lua_State* from, int arguments) {
    if (queue_.thread == nullptr) {
        queue_ = take(from);
    }
    // The one slot more is for `push_queued`.
    if (lua_checkstack(queue_.thread, arguments + 2) == 0) {
        return 0;
    }
    lua_xmove(from, queue_.thread, arguments + 1);
    return lua_gettop(queue_.thread) - arguments;
}

void CoroutinePool::push_queued(lua_State* thread, int place, int arguments) const {
    reserve_stack(thread, arguments);
    for (int index = place; index <= place + arguments; ++index) {
        lua_pushvalue(queue_.thread, index);
        lua_xmove(queue_.thread, thread, 1);
    }
}

void CoroutinePool::clear_queue() const {
    if (queue_.thread != nullptr) {
        lua_settop(queue_.thread, 0);
    }
}

} // namespace tractrix::script
