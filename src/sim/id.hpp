// Entity ids. Entities refer to each other by id and never by pointer, because the lists that hold
// them move in memory and entities die. Every list is sorted by id, so a lookup is a binary search.
#pragma once

#include <algorithm>
#include <cstdint>

namespace tractrix::sim {

/// Ids count up from 1 and are never reused, so the id of a dead entity finds nothing.
using Id = std::uint32_t;
inline constexpr Id no_id = 0;

/// An index into `World::players`. Players are never removed, so they need no id.
using PlayerIndex = int;
inline constexpr int max_players = 2;

/// The first entity whose id is at least `id`.
template <class Entities>
[[nodiscard]] auto first_from(Entities& entities, Id id) {
    return std::partition_point(entities.begin(), entities.end(),
                                [id](const auto& entity) { return entity.id < id; });
}

/// The living entity with this id, or null. The pointer is valid until the list next changes.
template <class Entities>
[[nodiscard]] auto* find(Entities& entities, Id id) {
    const auto found = id == no_id ? entities.end() : first_from(entities, id);
    return found != entities.end() && found->id == id && found->alive ? &*found : nullptr;
}

/// The same, for an entity that is looked up again and again. `hint` remembers its index, which
/// seldom changes, so there is usually no need to search.
template <class Entities>
[[nodiscard]] auto* find(Entities& entities, Id id, std::uint32_t& hint) {
    if (hint >= entities.size() || entities[hint].id != id) {
        hint = static_cast<std::uint32_t>(first_from(entities, id) - entities.begin());
    }
    const bool found = hint < entities.size() && entities[hint].id == id && entities[hint].alive;
    return found ? &entities[hint] : nullptr;
}

} // namespace tractrix::sim
