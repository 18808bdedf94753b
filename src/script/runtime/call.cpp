#include "script/runtime/call.hpp"

#include "math/angle.hpp"
#include "script/runtime/context.hpp"

#include <exception>
#include <new>

namespace tractrix::script {

// Lua is written in C. It raises errors and yields with longjmp, which skips destructors, and a C++
// exception that reaches it aborts the program. This file is the only place that converts between
// the two. `run_binding` returns, with all its objects destroyed, before Lua is allowed to jump.

namespace {

constexpr double call_cost = 10;

struct Outcome {
    bool failed = false; ///< If so, the error message is on top of the Lua stack.
    int results = 0;
    int sleep_ticks = 0;
};

Context*& context_slot(lua_State* thread) {
    return *static_cast<Context**>(lua_getextraspace(thread));
}

Outcome run_binding(lua_State* thread) noexcept {
    const auto& binding = *static_cast<Binding*>(lua_touserdata(thread, lua_upvalueindex(1)));
    Budget& budget = context_slot(thread)->vm.budget();
    const bool was_strict = budget.set_strict(false);
    Outcome outcome;
    try {
        Call call(thread);
        call.charge(call_cost);
        call.announce(binding.effect);
        binding.function(call);
        outcome = {.results = call.results(), .sleep_ticks = call.sleep_ticks()};
    } catch (const std::exception& error) {
        lua_settop(thread, 0);
        lua_pushstring(thread, error.what());
        outcome.failed = true;
    }
    budget.set_strict(was_strict);
    return outcome;
}

int enter_binding(lua_State* thread) {
    const Outcome outcome = run_binding(thread);
    if (outcome.failed) {
        return lua_error(thread);
    }
    if (outcome.sleep_ticks > 0) {
        lua_pushinteger(thread, outcome.sleep_ticks);
        return lua_yield(thread, 1);
    }
    return outcome.results;
}

int enter_guarded(lua_State* thread) {
    const int arguments = lua_gettop(thread);
    if (run_binding(thread).failed) {
        return lua_error(thread);
    }
    lua_settop(thread, arguments);
    return lua_tocfunction(thread, lua_upvalueindex(2))(thread);
}

void push_binding(lua_State* state, const Binding& binding) {
    new (lua_newuserdatauv(state, sizeof(Binding), 0)) Binding(binding);
}

} // namespace

Call::Call(lua_State* thread)
    : thread_(thread), context_(context_slot(thread)), arg_count_(lua_gettop(thread)) {}

sim::World& Call::world() const { return context_->world; }

Value Call::arg(int number, std::string_view name) const {
    // Reading a Value may push onto the stack, so the slots after the arguments may not be empty.
    return number <= arg_count_ ? Value(thread_, number, name) : Value(thread_, name);
}

void Call::charge(double instructions) const {
    Vm& vm = context_->vm;
    vm.budget().charge(instructions);
    if (vm.budget().out_of_work() && vm.over_budget(thread_)) {
        raise_error("over budget");
    }
}

void Call::announce(Effect effect) const {
    if (effect == Effect::none) {
        return;
    }
    if (context_->state.drawing_hud && effect != Effect::share) {
        raise_error("a hud function is only for show, and cannot change play, wait or start tasks; "
                    "do this in a "
                    "task, or in on(...)");
    }
    if (effect != Effect::schedule) {
        note_change_of_play(*context_, running_pack());
    }
}

std::size_t Call::running_pack() const { return context_->state.tasks.current_owner().pack; }

math::Random& Call::random() const {
    ScriptState& state = context_->state;
    if (state.drawing_hud) {
        return state.hud_random;
    }
    return running_pack() == 0 ? state.random : state.mod_randoms[running_pack() - 1];
}

void Call::push_result(double number) {
    lua_pushnumber(thread_, number);
    use_top_as_result();
}

void Call::push_result(int integer) {
    lua_pushinteger(thread_, integer);
    use_top_as_result();
}

void Call::push_result(bool flag) {
    lua_pushboolean(thread_, static_cast<int>(flag));
    use_top_as_result();
}

void Call::push_result(std::string_view text) {
    lua_pushlstring(thread_, text.data(), text.size());
    use_top_as_result();
}

void Call::push_angle_result(float radians) {
    push_result(math::to_degrees(math::wrap_angle(radians)));
}

const content::Pack& calling_pack(const Call& call) {
    const Context& context = call.context();
    const std::size_t pack = context.vm.calling_source(call.thread()).pack;
    return context.packs.in_order[pack == content::no_pack ? 0 : pack];
}

void attach_context(lua_State* state, Context& context) { context_slot(state) = &context; }

void set_bindings(lua_State* state, std::span<const Binding> bindings) {
    for (const Binding& binding : bindings) {
        push_binding(state, binding);
        lua_pushcclosure(state, enter_binding, 1);
        lua_setfield(state, -2, binding.name);
    }
}

void set_binding_with_upvalue(lua_State* state, const Binding& binding, int upvalue) {
    push_binding(state, binding);
    lua_pushvalue(state, upvalue);
    lua_pushcclosure(state, enter_binding, 2);
    lua_setfield(state, -2, binding.name);
}

void guard_function(lua_State* state, const char* name, Function guard) {
    push_binding(state, {name, guard});
    lua_getfield(state, -2, name);
    lua_pushcclosure(state, enter_guarded, 2);
    lua_setfield(state, -2, name);
}

} // namespace tractrix::script
