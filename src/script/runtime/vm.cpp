#include "script/runtime/vm.hpp"

#include "script/library/operator_stand_ins.hpp"
#include "script/runtime/error_advice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <new>
#include <span>

namespace tractrix::script {
namespace {

constexpr int instructions_per_hook = 200;
constexpr std::size_t max_callers_shown = 6;
constexpr std::size_t max_run_time_warnings = 100;

/// Up to this size, Lua's garbage is collected by generations.
constexpr std::size_t max_generational_heap = std::size_t{8} << 20;

} // namespace

Vm::Vm(const content::Source& main, bool checking)
    : main_(&main), checking_(checking), state_(lua_newstate(allocate, this)) {
    if (!state_) {
        throw std::bad_alloc();
    }
}

void* Vm::allocate(void* vm, void* block, std::size_t old_size, std::size_t new_size) {
    Vm& self = *static_cast<Vm*>(vm);
    return self.budget_.reallocate(self.arena_, block, old_size, new_size);
}

void Vm::start_tick() {
    budget_.start_tick();
    choose_collector();
}

/// Generational collection mostly looks only at new objects, which is the least work, and leaves
/// most of the heap unchanged from one snapshot to the next. But now and then it goes through the
/// whole heap at once. So a large heap is collected incrementally, a little in each tick, and near
/// the limit each cycle starts early enough to end before the Budget has to force one.
void Vm::choose_collector() {
    if (budget_.memory() > max_generational_heap) {
        const int start_at_per_cent = budget_.memory() > max_memory / 2 ? 108 : 160;
        constexpr int speed = 16;
        lua_gc(state_, LUA_GCINC, start_at_per_cent, speed, 0);
    } else if (budget_.memory() < max_generational_heap / 2) {
        // Collections come about twice as often as Lua's default, which keeps snapshots small.
        constexpr int minor_at_per_cent = 10;
        constexpr int major_at_per_cent = 40;
        lua_gc(state_, LUA_GCGEN, minor_at_per_cent, major_at_per_cent);
        // After a major collection that frees little, Lua waits for this much growth instead.
        lua_gc(state_, LUA_GCSETPAUSE, 100 + major_at_per_cent);
    }
}

void Vm::collect_garbage() {
    if (budget_.memory() <= max_generational_heap) {
        lua_gc(state_, LUA_GCCOLLECT);
    }
}

SavedVm Vm::save() {
    last_image_ = std::make_shared<const ArenaImage>(arena_, last_image_.get());
    return {.heap = last_image_, .budget = budget_, .chunks = chunks_, .fatal_error = fatal_error_};
}

void Vm::restore(const SavedVm& saved) {
    saved.heap->restore(arena_);
    last_image_ = saved.heap;
    budget_ = saved.budget;
    chunks_ = saved.chunks;
    fatal_error_ = saved.fatal_error;
}

Vm& Vm::of(lua_State* thread) {
    void* self = nullptr;
    lua_getallocf(thread, &self);
    return *static_cast<Vm*>(self);
}

/// Lua calls this every `instructions_per_hook` instructions. To stop a script that is over budget
/// the hook yields, and the coroutine is never resumed, because an error could be caught by
/// `pcall`. Where it cannot yield, it raises an error on every instruction until it can.
void Vm::hook(lua_State* thread, lua_Debug* /*activation*/) {
    Vm& vm = of(thread);
    vm.budget_.charge(instructions_per_hook);
    if (!vm.over_budget(thread)) {
        return;
    }
    lua_sethook(thread, hook, LUA_MASKCOUNT, 1);
    if (lua_isyieldable(thread) != 0) {
        lua_yield(thread, 0);
    } else {
        luaL_error(thread, "over budget");
    }
}

bool Vm::over_budget(lua_State* thread) {
    if (fatal_error_) {
        return true;
    }
    if (budget_.needs_collection()) {
        lua_gc(thread, LUA_GCCOLLECT);
        budget_.note_collection();
    }
    if (const auto problem = budget_.exceeded_limit()) {
        fail(thread, *problem);
    }
    return fatal_error_.has_value();
}

void Vm::fail(lua_State* thread, std::string_view problem) {
    fail(traced_error(thread, std::string(problem)));
}

void Vm::warn(lua_State* thread, std::string_view problem) {
    const files::Location here = where(thread);
    const auto is_here = [&](const files::Error& warning) {
        return warning.where().line == here.line && warning.where().file == here.file;
    };
    if (warnings_.size() < max_run_time_warnings && std::ranges::none_of(warnings_, is_here)) {
        warnings_.emplace_back(here, std::string(problem));
    }
}

bool Vm::compile(lua_State* thread, std::string_view text, const std::string& name,
                 Rewrites rewrites, std::optional<int> globals) {
    const auto push_chunk = [&](std::string_view code) {
        const bool was_strict = budget_.set_strict(true);
        const int status = luaL_loadbufferx(thread, code.data(), code.size(), name.c_str(), "t");
        budget_.set_strict(was_strict);
        if (status == LUA_OK && globals) {
            lua_pushvalue(thread, *globals);
            lua_setupvalue(thread, -2, 1); // A chunk's one upvalue is _ENV.
        }
        return status == LUA_OK;
    };
    // The text is compiled as it was written first, so that a syntax error quotes the script's own.
    if (!push_chunk(text)) {
        return false;
    }
    const std::optional<std::string> rewritten = rewrite(text, rewrites);
    if (!rewritten) {
        return true;
    }
    lua_pop(thread, 1);
    if (!push_chunk(*rewritten)) {
        return false;
    }
    push_power_base(thread);
    push_checked_length(thread);
    return lua_pcall(thread, 2, 1, 0) == LUA_OK;
}

void Vm::load(lua_State* thread, const content::Source& source, Rewrites rewrites,
              std::optional<int> globals) {
    if (!compile(thread, source.text, "=" + chunks_.name_for(source), rewrites, globals)) {
        std::string_view message = lua_tostring(thread, -1);
        const std::optional<Position> at = chunks_.take_position(message);
        throw files::Error({source.file, at ? at->line : 0},
                           budget_.exceeded_limit().value_or(with_advice(message)));
    }
}

std::optional<int> Vm::resume(lua_State* thread, int arguments) {
    // Setting the hook restarts its count. Otherwise a tick would be charged for instructions that
    // ran in earlier ones, and thousands of idle tasks would all be charged in the same tick.
    lua_sethook(thread, hook, LUA_MASKCOUNT, instructions_per_hook);
    int results = 0;
    budget_.set_strict(true);
    const int status = lua_resume(thread, nullptr, arguments, &results);
    budget_.set_strict(false);

    if (over_budget(thread)) {
        throw files::Error(*fatal_error_);
    }
    if (status == LUA_OK) {
        return std::nullopt;
    }
    if (status != LUA_YIELD) {
        throw error_from_stack(thread);
    }
    const auto ticks = static_cast<int>(lua_tointeger(thread, -1));
    lua_pop(thread, results);
    return ticks;
}

const content::Source& Vm::calling_source(lua_State* thread) const {
    const std::vector<Position> stack = chunks_.call_stack(thread, 1);
    return stack.empty() ? chunks_.newest() : *stack.front().source;
}

files::Location Vm::where(lua_State* thread) const {
    const std::vector<Position> stack = chunks_.call_stack(thread, 1);
    return stack.empty() ? files::Location{main_->file}
                         : files::Location{stack.front().source->file, stack.front().line};
}

files::Error Vm::traced_error(lua_State* thread, std::string problem,
                              std::optional<Position> at) const {
    std::vector<Position> stack = chunks_.call_stack(thread, max_callers_shown + 1);
    if (at && at->source->pack != content::no_pack) {
        // `error(message, 2)` blames a caller, and the frames within that one are then left out.
        const auto blamed = std::ranges::find(stack, *at);
        stack.erase(stack.begin(), blamed == stack.end() ? stack.begin() : blamed);
        stack.insert(stack.begin(), *at);
    }
    if (stack.empty()) {
        return {{main_->file}, std::move(problem)};
    }
    stack.erase(std::unique(stack.begin(), stack.end()), stack.end());
    for (const Position& caller : std::span(stack).subspan(1)) {
        problem += fmt::format("\n  called from {}:{}", caller.source->file, caller.line);
    }
    return {{stack.front().source->file, stack.front().line}, std::move(problem)};
}

files::Error Vm::error_from_stack(lua_State* thread) const {
    if (lua_isstring(thread, -1) == 0) {
        return traced_error(thread, "error() was called without a message; give it a string");
    }
    std::string_view message = lua_tostring(thread, -1);
    const std::optional<Position> at = chunks_.take_position(message);
    return traced_error(thread, with_advice(message), at);
}

} // namespace tractrix::script
