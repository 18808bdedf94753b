// Handles, which scripts hold in place of pointers to the game's objects. A handle is a Lua
// userdata that stores an id, so it cannot dangle when its entity is destroyed. Each type of handle
// has a metatable, whose `__index` and `__newindex` give it methods and properties.
#pragma once

#include "script/runtime/call.hpp"
#include "sim/id.hpp"

#include <glm/vec2.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

namespace tractrix::script {

enum class HandleType : std::uint8_t {
    ship,
    enemy,
    bullet,
    laser,
    block,
    map,
    group,
    task,
    enemy_kind,
    bullet_kind,
    ship_kind,
    shot_kind,
    pickup_kind,
    hud,
};

/// The name of each HandleType in docs/lua.md and in the editor annotations.
inline constexpr std::array<const char*, 14> handle_type_names{
    "Ship", "Enemy",     "Bullet",     "Laser",    "Block",    "Map",        "Group",
    "Task", "EnemyKind", "BulletKind", "ShipKind", "ShotKind", "PickupKind", "Hud"};

/// The types of kind, and the words by which scripts ask for them.
inline constexpr std::array kind_types{HandleType::enemy_kind, HandleType::bullet_kind,
                                       HandleType::ship_kind, HandleType::shot_kind,
                                       HandleType::pickup_kind};
inline constexpr std::array<const char*, 5> kind_sorts{"enemy", "bullet", "ship", "shot", "pickup"};

[[nodiscard]] inline const char* sort_of_kind(HandleType type) {
    return kind_sorts.at(static_cast<int>(type) - static_cast<int>(kind_types.front()));
}

/// A handle keeps a copy of its entity's last known state, so it stays safe to read after the
/// entity is gone.
struct Handle {
    HandleType type{};
    sim::Id id = sim::no_id;
    sim::Id end = sim::no_id; ///< For a group, one past the id of its last bullet.
    int kind = 0;
    sim::PlayerIndex player = 0; ///< Whose ship it is, if it is a ship.
    std::int64_t serial = 0;     ///< Orders the handles that have no id. See object_identity.hpp.
    std::uint32_t hint = 0;      ///< For `sim::find`: its entity's index, when last refreshed.

    bool alive = false;
    glm::vec2 position{};
    float angle = 0;
    float speed = 0;
    float hp = 0;
    int age = 0;
};

struct Property {
    const char* name = nullptr;
    std::function<void(Call&, const Handle&)> get;
    std::function<void(Call&, const Handle&, Value)> set; ///< Empty for a read-only property.
    Effect effect_of_set = Effect::play;
};

/// What scripts can do with one type of handle.
struct HandleClass {
    std::vector<Property> properties;
    std::vector<Binding> methods;
};

/// Copies the present state of its entity into a handle.
void refresh_handle(Handle& handle, const sim::World& world);

/// Pushes a handle that nothing keeps up to date: a group or a task.
Handle& push_handle(lua_State* thread, const Handle& handle);

/// The handle at this index of the Lua stack, or null if the value there is not a handle.
[[nodiscard]] Handle* handle_at(lua_State* thread, int index);

/// Checks that the value is a handle of this type, refreshes it and returns it.
[[nodiscard]] const Handle& handle_from(const Call& call, Value value, HandleType type);

/// Refreshes and returns the handle that a method was called on: the `e` of `e:fire()`.
[[nodiscard]] const Handle& self_of(const Call& call);
[[nodiscard]] const Handle& self_of(const Call& call, HandleType type);

/// The names of a type's properties and methods, sorted.
[[nodiscard]] std::vector<std::string> member_names(lua_State* thread, HandleType type);

/// Makes the metatable that lets scripts use `Context::classes[type]`.
void register_class(lua_State* state, HandleType type, const HandleClass& handle_class);

} // namespace tractrix::script
