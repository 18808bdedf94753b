#include "script/runtime/handle.hpp"

#include "script/runtime/context.hpp"

#include <fmt/format.h>

#include <new>

namespace tractrix::script {
namespace {

const char* type_name(HandleType type) { return handle_type_names.at(static_cast<int>(type)); }

void copy_state(Handle& handle, const sim::Ship& ship) {
    handle.alive = ship.state != sim::ShipState::lost;
    handle.position = ship.position;
}

void copy_state(Handle& handle, const sim::Enemy& enemy) {
    handle.kind = enemy.kind;
    handle.position = enemy.position;
    handle.angle = enemy.facing;
    handle.hp = enemy.hp;
    handle.age = enemy.age;
}

void copy_state(Handle& handle, const sim::Bullet& bullet) {
    handle.kind = bullet.kind;
    handle.position = bullet.position;
    handle.angle = bullet.heading;
    handle.speed = bullet.speed;
    handle.age = bullet.age;
}

void copy_state(Handle& handle, const sim::Laser& laser) {
    handle.position = laser.origin;
    handle.angle = laser.heading;
    handle.age = laser.age;
}

void copy_state(Handle& handle, const sim::Block& block) { handle.position = block.rect.centre; }

template <class Entities>
void refresh_from(Handle& handle, const Entities& entities) {
    const auto* entity = sim::find(entities, handle.id, handle.hint);
    handle.alive = entity != nullptr;
    if (entity) {
        copy_state(handle, *entity);
    }
}

void refresh_from(Handle& handle, const sim::BulletStore& bullets) {
    const bool in_place = handle.hint < bullets.slots() && bullets.id(handle.hint) == handle.id &&
                          bullets.alive(handle.hint);
    const auto slot = in_place ? handle.hint : bullets.find(handle.id);
    handle.alive = slot.has_value();
    if (slot) {
        handle.hint = static_cast<std::uint32_t>(*slot);
        copy_state(handle, bullets.at(*slot));
    }
}

/// Looks the second argument up in the handle's table of members, and pushes what is there: a
/// method, or the index of a property. Returns that property, or null for a method.
const Property* push_member(const Call& call) {
    lua_State* thread = call.thread();
    lua_pushvalue(thread, 2);
    const int found = lua_rawget(thread, binding_upvalue);
    if (found == LUA_TFUNCTION) {
        return nullptr;
    }
    const HandleType type = static_cast<const Handle*>(lua_touserdata(thread, 1))->type;
    if (found == LUA_TNUMBER) {
        return &call.context()
                    .classes.at(static_cast<int>(type))
                    .properties[lua_tointeger(thread, -1)];
    }
    if (type == HandleType::group && lua_type(thread, 2) == LUA_TNUMBER) {
        raise_error("a group is not a list; group:bullets() gives one");
    }
    raise_error(files::unknown(fmt::format("{} field", type_name(type)),
                               call.arg(2, "a field's name").text(), member_names(thread, type)));
}

void read_field(Call& call) {
    const Property* property = push_member(call);
    if (property == nullptr) {
        return call.use_top_as_result();
    }
    property->get(call, self_of(call));
}

void write_field(Call& call) {
    const Handle& handle = self_of(call);
    const Property* member = push_member(call);
    if (member == nullptr) {
        raise_error(fmt::format("{}.{} is a method, and cannot be set", type_name(handle.type),
                                call.arg(2, "a field's name").text()));
    }
    const Property& property = *member;
    if (!property.set) {
        raise_error(
            fmt::format("{}.{} can be read but not set", type_name(handle.type), property.name));
    }
    call.announce(property.effect_of_set);
    property.set(call, handle, call.arg(3, property.name));
}

void handle_to_string(Call& call) {
    const Handle& handle = self_of(call);
    call.push_result(fmt::format("{} {}", type_name(handle.type), handle.id));
}

} // namespace

void refresh_handle(Handle& handle, const sim::World& world) {
    switch (handle.type) {
    case HandleType::ship:
        return copy_state(handle, world.players[handle.player].ship);
    case HandleType::enemy:
        return refresh_from(handle, world.enemies);
    case HandleType::bullet:
        return refresh_from(handle, world.bullets);
    case HandleType::laser:
        return refresh_from(handle, world.lasers);
    case HandleType::block:
    case HandleType::map:
        return refresh_from(handle, world.terrain);
    default:
        return;
    }
}

Handle& push_handle(lua_State* thread, const Handle& handle) {
    // The one user value is an entity's `data` table.
    auto* pushed = new (lua_newuserdatauv(thread, sizeof(Handle), 1)) Handle(handle);
    pushed->serial = Vm::of(thread).budget().next_serial();
    luaL_setmetatable(thread, type_name(handle.type));
    return *pushed;
}

Handle* handle_at(lua_State* thread, int index) {
    // Handles are the only userdata that a script can get hold of.
    return lua_type(thread, index) == LUA_TUSERDATA
               ? static_cast<Handle*>(lua_touserdata(thread, index))
               : nullptr;
}

const Handle& handle_from(const Call& call, Value value, HandleType type) {
    Handle* handle = handle_at(value.thread(), value.index());
    if (!handle || handle->type != type) {
        value.reject(fmt::format("of type {}", type_name(type)));
    }
    refresh_handle(*handle, call.world());
    return *handle;
}

const Handle& self_of(const Call& call) {
    Handle* handle = call.arg_count() > 0 ? handle_at(call.thread(), 1) : nullptr;
    if (!handle) {
        raise_error("a method is called with a colon: write e:name(...), not e.name(...)");
    }
    refresh_handle(*handle, call.world());
    return *handle;
}

const Handle& self_of(const Call& call, HandleType type) {
    const Handle& handle = self_of(call);
    if (handle.type != type) {
        raise_error(
            fmt::format("this is a method of {}; call it with a colon: write e:name(...), not "
                        "e.name(...)",
                        type_name(type)));
    }
    return handle;
}

std::vector<std::string> member_names(lua_State* thread, HandleType type) {
    std::vector<std::string> names;
    luaL_getmetatable(thread, type_name(type));
    lua_getfield(thread, -1, "members");
    for (lua_pushnil(thread); lua_next(thread, -2) != 0; lua_pop(thread, 1)) {
        names.emplace_back(lua_tostring(thread, -2));
    }
    lua_pop(thread, 2);
    std::ranges::sort(names);
    return names;
}

void register_class(lua_State* state, HandleType type, const HandleClass& handle_class) {
    lua_newtable(state);
    const int members = lua_gettop(state);
    for (lua_Integer i = 0; i < std::ssize(handle_class.properties); ++i) {
        lua_pushinteger(state, i);
        lua_setfield(state, members, handle_class.properties[i].name);
    }
    set_bindings(state, handle_class.methods);

    luaL_newmetatable(state, type_name(type));
    set_binding_with_upvalue(state, {"__index", read_field}, members);
    set_binding_with_upvalue(state, {"__newindex", write_field}, members);
    set_bindings(state, std::array<Binding, 1>{{{"__tostring", handle_to_string}}});
    lua_pushstring(state, type_name(type));
    lua_setfield(state, -2, "__metatable"); // what getmetatable() gives in place of the real one
    lua_getfield(state, members, "spawn");  // kind(x, y) is short for kind:spawn(x, y)
    lua_setfield(state, -2, "__call");
    lua_pushvalue(state, members); // The prelude adds more methods to it.
    lua_setfield(state, -2, "members");
    lua_pop(state, 2);
}

} // namespace tractrix::script
