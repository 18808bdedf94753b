// How terrain stops shots, missiles and bullets.
#pragma once

#include "sim/bullets/bullet.hpp"
#include "sim/collision/rect_grid.hpp"
#include "sim/collision/swept.hpp"

#include <optional>

namespace tractrix::sim {

struct Block;
struct World;

/// The broad phase for shots and missiles against terrain. Make it after the terrain has moved.
[[nodiscard]] RectGrid grid_of_terrain(const World& world);

/// A box round the first piece of the block that a projectile met in this tick, if it met any.
[[nodiscard]] std::optional<math::Rect> first_meeting(const Block& block,
                                                      const MovingRect& projectile);
[[nodiscard]] std::optional<math::Rect> first_meeting(const Block& block,
                                                      const MovingCircle& projectile);

/// Only a block that is on the field stops bullets.
void stop_bullets_at_terrain(World& world, const CollisionCandidates& candidates);

} // namespace tractrix::sim
