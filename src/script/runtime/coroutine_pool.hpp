// Where tasks get their Lua coroutines from. A busy tick starts thousands of listeners, which
// return at once, and making a coroutine for each would be most of Lua's garbage. So a task gets
// one only when its turn comes, and gives it back to be used again. This is an object pool.
#pragma once

#include "script/runtime/reference.hpp"

#include <vector>

namespace tractrix::script {

struct Coroutine {
    lua_State* thread = nullptr;
    Reference reference = no_reference; ///< Keeps it from being collected.
};

/// Each `state` here is any coroutine of the Vm that is free to use its stack.
class CoroutinePool {
public:
    /// A coroutine that is not running, with nothing on its stack.
    [[nodiscard]] Coroutine take(lua_State* state);
    void give_back(lua_State* state, Coroutine coroutine);

    /// Lets the garbage collector have the coroutines that nobody is using.
    void drop_spares(lua_State* state);

    /// Pops a function and its arguments, and keeps them in a queue until they are wanted. Returns
    /// their place in it. If there is no room, it pops nothing and returns 0.
    [[nodiscard]] int enqueue(lua_State* from, int arguments);

    /// Pushes the function and the arguments at a place in the queue.
    void push_queued(lua_State* thread, int place, int arguments) const;

    void clear_queue() const;

private:
    std::vector<Coroutine> spares_;
    Coroutine queue_; ///< It never runs. Its stack is the queue.
};

} // namespace tractrix::script
