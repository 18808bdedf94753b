#pragma once

#include <algorithm>
#include <cstdint>

namespace tractrix::sim {

/// Names one entity. Ids count up from 1 and are never reused, so a stale one finds nothing.
using Id = std::uint32_t;

inline constexpr Id no_id = 0;

/// The first entity whose id is at least `id`. Every list in the World is in order of id.
template <class Entities>
[[nodiscard]] auto first_from(Entities& entities, Id id) {
    return std::partition_point(entities.begin(), entities.end(),
                                [id](const auto& entity) { return entity.id < id; });
}

/// The living entity with this id, or null. The pointer is good until the list next changes.
template <class Entities>
[[nodiscard]] auto* find(Entities& entities, Id id) {
    const auto found = first_from(entities, id);
    return found != entities.end() && found->id == id && found->alive ? &*found : nullptr;
}

} // namespace tractrix::sim
