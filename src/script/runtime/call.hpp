// How Lua calls C++. A function of the API is ordinary C++ that takes a Call, from which it reads
// its arguments and to which it pushes its results. A wrapper (a trampoline) turns its exceptions
// into Lua errors, and its requests to sleep into yields.
#pragma once

#include "content/pack.hpp"
#include "math/random.hpp"
#include "script/runtime/value.hpp"
#include "sim/world.hpp"

#include <cstdint>
#include <span>
#include <string_view>

namespace tractrix::script {

struct Context;

/// What a binding can do to the game. It decides whether a `hud` function may call it, and whether
/// a mod that calls it is only for show.
enum class Effect : std::uint8_t {
    none,     ///< It only reads, or only changes what is shown.
    schedule, ///< It starts, stops or pauses the caller's own tasks.
    share,    ///< It gives out a table that another pack may read.
    play,
};

/// One call from Lua into the game.
class Call {
public:
    explicit Call(lua_State* thread);

    [[nodiscard]] Context& context() const { return *context_; }
    [[nodiscard]] sim::World& world() const;
    [[nodiscard]] lua_State* thread() const { return thread_; }

    /// Arguments count from 1; `name` is for messages.
    [[nodiscard]] Value arg(int number, std::string_view name) const;
    [[nodiscard]] int arg_count() const { return arg_count_; }

    /// Charges the budget, in Lua instructions, and raises an error if the budget is used up.
    void charge(double instructions) const;

    /// Call it before doing anything that has this effect. It raises an error if that is not
    /// allowed.
    void announce(Effect effect) const;

    /// The pack whose task is running, as an index into `PackList::in_order`.
    [[nodiscard]] std::size_t running_pack() const;

    /// That pack's own stream of random numbers.
    [[nodiscard]] math::Random& random() const;

    void push_result(double number);
    void push_result(int integer);
    void push_result(bool flag);
    void push_result(std::string_view text);
    void push_angle_result(float radians); ///< Pushes degrees, from -180 to 180.

    /// Makes the value on top of the Lua stack a result of the call.
    void use_top_as_result() { ++results_; }

    /// Once the binding has returned, the task sleeps for this long.
    void sleep(int ticks) { sleep_ticks_ = ticks; }

    [[nodiscard]] int results() const { return results_; }
    [[nodiscard]] int sleep_ticks() const { return sleep_ticks_; }

private:
    lua_State* thread_;
    Context* context_;
    int arg_count_;
    int results_ = 0;
    int sleep_ticks_ = 0;
};

/// The pack whose script made the call. Modules and patterns are looked for in that pack alone.
[[nodiscard]] const content::Pack& calling_pack(const Call& call);

/// A function of the API. It is ordinary C++: it may throw, and its destructors run.
using Function = void (*)(Call&);

struct Binding {
    const char* name = nullptr;
    Function function = nullptr;
    Effect effect = Effect::none;
};

/// Stores `context` in the Lua state, where calls from the state and its coroutines can find it.
void attach_context(lua_State* state, Context& context);

/// Adds the bindings to the table on top of the stack.
void set_bindings(lua_State* state, std::span<const Binding> bindings);

/// Adds one binding, which can read the value at stack index `upvalue` as `binding_upvalue`.
void set_binding_with_upvalue(lua_State* state, const Binding& binding, int upvalue);
inline constexpr int binding_upvalue = lua_upvalueindex(2);

/// Wraps a library function of the table on top of the stack, so that `guard` runs before it.
void guard_function(lua_State* state, const char* name, Function guard);

} // namespace tractrix::script
