#pragma once

#include "sim/id.hpp"

#include <glm/vec2.hpp>

#include <array>
#include <cstdint>
#include <string_view>

namespace tractrix::sim {

struct World;

enum class PickupKind : std::uint8_t { score, charge, bomb, life };

inline constexpr std::array<std::string_view, 4> pickup_names{"score", "charge", "bomb", "life"};

struct Pickup {
    Id id = no_id;
    PickupKind kind = PickupKind::score;
    glm::vec2 position{};
    glm::vec2 previous{};
    bool alive = true;
};

inline constexpr std::size_t max_pickups = 5'000;

void drop_pickup(World& world, PickupKind kind, glm::vec2 at);
void move_pickups(World& world);
void collect_pickups(World& world);

} // namespace tractrix::sim
