// Keeps a single handle for each entity that scripts know of, which is called an identity map.
// Because the same entity always gives the same handle, scripts can compare handles with `==` and
// use them as table keys.
#pragma once

#include "script/runtime/reference.hpp"
#include "sim/world.hpp"

#include <cstdint>
#include <map>
#include <vector>

namespace tractrix::script {

struct Handle;
enum class HandleType : std::uint8_t;

class HandleCache {
public:
    /// Pushes the handle of a living entity.
    void push(lua_State* thread, const sim::World& world, HandleType type, sim::Id id);

    /// Pushes the handle of an enemy that exploded in this tick.
    void push_exploded(lua_State* thread, const sim::Event& death);

    /// Pushes the handle of the enemy that an event is about, which may be gone by now.
    void push_enemy_of(lua_State* thread, const sim::World& world, const sim::Event& event);

    /// Pushes the handle of a kind or of a player's ship, which lasts as long as the stage.
    void push_lasting(lua_State* thread, HandleType type, std::size_t index);

    /// Brings every handle up to date, and forgets those whose entities are gone.
    void refresh(lua_State* state, const sim::World& world);

private:
    Handle& push_cached(lua_State* thread, HandleType type, sim::Id id);

    struct Entry {
        Handle* handle = nullptr;
        Reference reference = no_reference;
    };
    std::map<sim::Id, Entry> entries_;
    std::vector<std::vector<Reference>> lasting_; ///< By type, and then by index.
};

} // namespace tractrix::script
