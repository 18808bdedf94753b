// How terrain stops shots, missiles and bullets.
#pragma once

#include "sim/bullets/bullet.hpp"
#include "sim/collision/rect_grid.hpp"
#include "sim/collision/swept.hpp"

#include <optional>

namespace tractrix::sim {

struct World;

/// The broad phase for terrain, which the functions below take as `blocks`. Make it after the
/// terrain has moved.
[[nodiscard]] RectGrid grid_of_terrain(const World& world);

/// A box round the first piece of terrain that a shot or a missile met in this tick, if it met any.
[[nodiscard]] std::optional<math::Rect> terrain_in_the_way(const World& world, RectGrid& blocks,
                                                           const MovingRect& projectile);
[[nodiscard]] std::optional<math::Rect> terrain_in_the_way(const World& world, RectGrid& blocks,
                                                           const MovingCircle& projectile);

void stop_bullets_at_terrain(World& world, RectGrid& blocks, const CollisionCandidates& candidates);

} // namespace tractrix::sim
