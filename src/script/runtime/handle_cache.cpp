#include "script/runtime/handle_cache.hpp"

#include "script/runtime/handle.hpp"

namespace tractrix::script {

static_assert(no_reference == LUA_NOREF);

Handle& HandleCache::push_cached(lua_State* thread, HandleType type, sim::Id id) {
    Entry& entry = entries_[id];
    if (!entry.handle) {
        entry.handle = &push_handle(thread, {.type = type, .id = id});
        entry.reference = luaL_ref(thread, LUA_REGISTRYINDEX);
    }
    lua_rawgeti(thread, LUA_REGISTRYINDEX, entry.reference);
    return *entry.handle;
}

void HandleCache::push(lua_State* thread, const sim::World& world, HandleType type, sim::Id id) {
    refresh_handle(push_cached(thread, type, id), world);
}

void HandleCache::push_exploded(lua_State* thread, const sim::Event& death) {
    Handle& handle = push_cached(thread, HandleType::enemy, death.id);
    handle.kind = death.detail;
    handle.position = death.at;
    handle.hp = 0;
}

void HandleCache::push_enemy_of(lua_State* thread, const sim::World& world,
                                const sim::Event& event) {
    const bool known = entries_.contains(event.id);
    Handle& handle = push_cached(thread, HandleType::enemy, event.id);
    if (!known) {
        handle.kind = event.enemy_kind;
        handle.position = event.at;
    }
    refresh_handle(handle, world);
}

void HandleCache::push_lasting(lua_State* thread, HandleType type, std::size_t index) {
    lasting_.resize(handle_type_names.size());
    std::vector<Reference>& references = lasting_[static_cast<std::size_t>(type)];
    references.resize(std::max(references.size(), index + 1), no_reference);
    if (references[index] == no_reference) {
        const bool is_ship = type == HandleType::ship;
        push_handle(thread, {.type = type,
                             .id = static_cast<sim::Id>(is_ship ? index : index + 1),
                             .kind = is_ship ? 0 : static_cast<int>(index),
                             .player = static_cast<sim::PlayerIndex>(is_ship ? index : 0)});
        references[index] = luaL_ref(thread, LUA_REGISTRYINDEX);
    }
    lua_rawgeti(thread, LUA_REGISTRYINDEX, references[index]);
}

void HandleCache::refresh(lua_State* state, const sim::World& world) {
    for (auto next = entries_.begin(); next != entries_.end();) {
        const Entry& entry = next->second;
        refresh_handle(*entry.handle, world);
        if (entry.handle->alive) {
            ++next;
        } else {
            luaL_unref(state, LUA_REGISTRYINDEX, entry.reference);
            next = entries_.erase(next);
        }
    }
}

} // namespace tractrix::script
