// The Lua API for sections, tasks and `wait`. A task is a coroutine, so a script reads as a plain
// sequence of steps even though it runs over many ticks. This file also has the internal functions
// that the prelude uses to add methods and check its arguments.

#include "script/api/api.hpp"
#include "script/runtime/limits.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tractrix::script {
namespace {

void declare_section(Call& call) {
    Context& context = call.context();
    const std::string name = call.arg(1, "the section's name").name();
    const Value function = call.arg(2, "the section's body").function();
    if (!context.state.loading) {
        raise_error("a section cannot be declared once play has begun; move it to the top level");
    }
    Sections& sections = *context.state.sections;
    if (std::ranges::find(sections.names, name) != sections.names.end()) {
        raise_error(
            fmt::format("there is already a section \"{}\"; give this one another name", name));
    }
    check_limit(sections.names.size(), max_sections, "sections");
    sections.names.push_back(name);
    sections.functions.push_back({function.function_reference(), call.running_pack()});
}

void wait_ticks(Call& call) {
    const int ticks = call.arg(1, "the wait").or_default(1).ticks();
    if (call.context().state.loading) {
        raise_error("there is no time to wait in before play begins; move this into a section");
    }
    if (lua_isyieldable(call.thread()) == 0) {
        raise_error("a function that a library function calls cannot wait; wait outside it");
    }
    call.sleep(ticks);
}

void push_new_task(Call& call, Owner owner, int function) {
    lua_pushvalue(call.thread(), call.arg(function, "the task's body").function().index());
    const sim::Id id = start_task(call, owner, 0, function + 1);
    push_handle(call.thread(), {.type = HandleType::task, .id = id});
    call.use_top_as_result();
}

void start_plain_task(Call& call) {
    push_new_task(call, call.context().state.tasks.current_owner(), 1);
}
void start_owned_task(Call& call) { push_new_task(call, owner_for(call, self_of(call)), 2); }

void stop_task(Call& call) { call.context().state.tasks.stop(self_of(call, HandleType::task).id); }

void get_task_alive(Call& call, const Handle& task) {
    call.push_result(call.context().state.tasks.running(call.world(), task.id));
}

void current_tick(Call& call) { call.push_result(call.world().tick); }

/// Lets the prelude write methods in Lua: add_method("Enemy", "every", function).
void add_method(Call& call) {
    const int type = call.arg(1, "the type").choice("type", as_strings(handle_type_names));
    const std::string name = call.arg(2, "the method's name").name();
    const Value function = call.arg(3, "the method").function();
    luaL_getmetatable(call.thread(), handle_type_names.at(type));
    lua_getfield(call.thread(), -1, "members");
    lua_pushvalue(call.thread(), function.index());
    lua_setfield(call.thread(), -2, name.c_str());
}

/// Lets the prelude check an argument as C++ does: check_ticks(value, name, min).
void check_ticks(Call& call) {
    const std::string name = call.arg(2, "the name").name();
    call.push_result(call.arg(1, name).ticks(call.arg(3, "the least").integer(0, 1)));
}

} // namespace

void add_task_api(Api& api) {
    api.add_globals({{"section", declare_section}});
    api.add_globals({{"wait", wait_ticks}, {"task", start_plain_task}}, Effect::schedule);
    api.add_globals({{"now", current_tick}}, Effect::none);
    api.add_methods(HandleType::enemy, {{"task", start_owned_task}}, Effect::schedule);
    api.add_methods(HandleType::bullet, {{"task", start_owned_task}}, Effect::schedule);
    api.add_methods(HandleType::task, {{"stop", stop_task}}, Effect::schedule);
    api.add_properties(HandleType::task, {{"alive", get_task_alive}});
    api.add_internal({{"add_method", add_method}, {"check_ticks", check_ticks}});
}

} // namespace tractrix::script
