#include "script/api/api.hpp"

#include "script/events.hpp"
#include "script/library/sandbox.hpp"
#include "script/pack_globals.hpp"
#include "script/runtime/limits.hpp"

#include <fmt/format.h>

namespace tractrix::script {
namespace {

void append(std::vector<Binding>& bindings, std::initializer_list<Binding> more, Effect effect) {
    for (const Binding& binding : more) {
        bindings.push_back({binding.name, binding.function, effect});
    }
}

Api build_api() {
    Api api;
    add_task_api(api);
    add_module_api(api);
    add_globals_api(api);
    add_print_api(api);
    add_key_order_api(api);
    add_maths_api(api);
    add_entity_api(api);
    add_kind_api(api);
    add_enemy_api(api);
    add_motion_api(api);
    add_bullet_api(api);
    add_bulletml_api(api);
    add_field_api(api);
    add_area_api(api);
    add_terrain_api(api);
    add_map_api(api);
    add_effects_api(api);
    add_event_api(api);
    add_player_api(api);
    add_player_kind_api(api);
    add_kind_property_api(api);
    add_tuning_api(api);
    add_hud_api(api);
    add_prompt_api(api);
    return api;
}

} // namespace

void Api::add_globals(std::initializer_list<Binding> bindings, Effect effect) {
    append(globals, bindings, effect);
}
void Api::add_internal(std::initializer_list<Binding> bindings, Effect effect) {
    append(internal, bindings, effect);
}

void Api::add_methods(HandleType type, std::initializer_list<Binding> methods, Effect effect) {
    append(classes.at(static_cast<int>(type)).methods, methods, effect);
}

void Api::add_properties(HandleType type, std::initializer_list<Property> properties) {
    std::vector<Property>& all = classes.at(static_cast<int>(type)).properties;
    all.insert(all.end(), properties);
}

void open_api(Context& context) {
    lua_State* state = context.vm.state();
    attach_context(state, context);
    open_sandbox(state);

    const Api api = build_api();
    context.classes = api.classes;
    for (std::size_t type = 0; type < api.classes.size(); ++type) {
        register_class(state, static_cast<HandleType>(type), api.classes.at(type));
    }

    lua_pushglobaltable(state);
    set_bindings(state, api.globals);
    context.state.handles.push_lasting(state, HandleType::ship, 0);
    lua_setfield(state, -2, "ship");
    lua_newtable(state);
    for (const sim::Player& player : context.world.players) {
        context.state.handles.push_lasting(state, HandleType::ship, player.index);
        lua_rawseti(state, -2, player.index + 1);
    }
    lua_setfield(state, -2, "players");
    lua_pushstring(state, context.packs.mode.c_str());
    lua_setfield(state, -2, "mode");
    lua_pushstring(state, std::string(name_of(context.world.difficulty)).c_str());
    lua_setfield(state, -2, "difficulty");
    lua_getfield(state, -1, LUA_MATHLIBNAME);
    set_bindings(state, api.math);
    lua_pop(state, 2);

    lua_newtable(state);
    set_bindings(state, api.internal);
    push_coroutine_library(state);
    lua_setfield(state, -2, "coroutine");
}

sim::Id start_task(const Call& call, Owner owner, int arguments, int first_extra) {
    check_limit(call.context().state.tasks.all().size(), max_tasks, "tasks");
    call.charge(task_cost + call.arg_count());
    reserve_stack(call.thread(), call.arg_count());
    for (int extra = first_extra; extra <= call.arg_count(); ++extra, ++arguments) {
        lua_pushvalue(call.thread(), extra);
    }
    return call.context().state.tasks.start(call.thread(), arguments, owner);
}

Owner owner_for(const Call& call, const Handle& entity) {
    if (entity.type != HandleType::enemy && entity.type != HandleType::bullet) {
        raise_error("only an enemy or a bullet can own a task");
    }
    return {.type = entity.type == HandleType::enemy ? Owner::Type::enemy : Owner::Type::bullet,
            .id = entity.id,
            .phase = call.context().state.tasks.current_owner().phase,
            .pack = call.running_pack()};
}

void push_script(Context& context, lua_State* thread, const content::Source& source) {
    push_globals_of(context, thread, source);
    context.vm.load(thread, source, rewrites_for(context, source), lua_gettop(thread));
    lua_remove(thread, -2);
}

Rewrites rewrites_for(const Context& context, const content::Source& source) {
    if (source.pack == content::no_pack) {
        return {};
    }
    return {.powers = context.packs.in_order[source.pack].api >= 2,
            .lengths = context.vm.checking()};
}

sim::Enemy* self_enemy(const Call& call) {
    const Handle& self = self_of(call, HandleType::enemy);
    return self.alive ? &call.world().enemies[self.hint] : nullptr;
}

void push_entity_result(Call& call, HandleType type, sim::Id id) {
    call.context().state.handles.push(call.thread(), call.world(), type, id);
    call.use_top_as_result();
}

void push_lasting_result(Call& call, HandleType type, std::size_t index) {
    call.context().state.handles.push_lasting(call.thread(), type, index);
    call.use_top_as_result();
}

void push_new_kind(Call& call, HandleType type, std::size_t count) {
    Context& context = call.context();
    emit(context, call.thread(), "kind_declared", [&](lua_State* thread) {
        context.state.handles.push_lasting(thread, type, count - 1);
        lua_pushstring(thread, sort_of_kind(type));
    });
    push_lasting_result(call, type, count - 1);
}

sim::PlayerIndex read_player(const Call& call, Value ship) {
    return ship ? handle_from(call, ship, HandleType::ship).player : 0;
}

sim::Id push_idle_task(Call& call, Owner owner) {
    check_limit(call.context().state.tasks.all().size(), max_tasks, "tasks");
    call.charge(task_cost + call.arg_count());
    const sim::Id id = call.context().state.tasks.start_idle(owner);
    push_handle(call.thread(), {.type = HandleType::task, .id = id});
    call.use_top_as_result();
    return id;
}

std::vector<glm::vec2> read_points(Value points, std::size_t max_count) {
    lua_State* thread = points.thread();
    const std::vector<Value> list = points.list(max_count);
    std::vector<glm::vec2> read;
    read.reserve(list.size());
    for (const Value point : list) {
        if (!lua_istable(thread, point.index()) || lua_rawlen(thread, point.index()) != 2) {
            raise_error("each of the points must be two numbers, as in { 480, 270 }");
        }
        lua_rawgeti(thread, point.index(), 1);
        lua_rawgeti(thread, point.index(), 2);
        const float x = Value(thread, -2, "each item of the list").coordinate();
        read.emplace_back(x, Value(thread, -1, "each item of the list").coordinate());
        lua_pop(thread, 2);
    }
    return read;
}

void push_points(lua_State* thread, const std::vector<glm::vec2>& points) {
    reserve_stack(thread, 3);
    lua_createtable(thread, static_cast<int>(points.size()), 0);
    lua_Integer count = 0;
    for (const glm::vec2 point : points) {
        lua_createtable(thread, 2, 0);
        for (const int axis : {0, 1}) {
            lua_pushnumber(thread, point[axis]);
            lua_rawseti(thread, -2, axis + 1);
        }
        lua_rawseti(thread, -2, ++count);
    }
}

void check_limit(std::size_t count, std::size_t limit, std::string_view things) {
    if (count >= limit) {
        raise_error(fmt::format("there would be more than {} {}; make fewer", limit, things));
    }
}

} // namespace tractrix::script
