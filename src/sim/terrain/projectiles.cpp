#include "sim/terrain/projectiles.hpp"

#include "sim/collision/collision.hpp"
#include "sim/world.hpp"

#include <limits>
#include <utility>

namespace tractrix::sim {
namespace {

/// All that a projectile covered in this tick, as seen from a block and measured from it.
math::Capsule sweep_past(const Block& block, MovingCircle projectile) {
    projectile.shape.centre -= block.rect.centre;
    return relative_path(projectile, block.velocity);
}

math::Rect sweep_past(const Block& block, MovingRect projectile) {
    projectile.shape.centre -= block.rect.centre;
    return relative_area(projectile, block.velocity);
}

/// Calls `met(rect)` with a box round each place where the projectile met the block.
template <class Projectile, class Met>
void for_each_meeting(const Block& block, const Projectile& projectile, Met met) {
    if (!block.shape) {
        if (block.alive && collide(projectile, MovingRect{block.rect, block.velocity})) {
            met(block.rect);
        }
        return;
    }
    const auto sweep = sweep_past(block, projectile);
    const glm::vec2 start =
        projectile.shape.centre - projectile.move + block.velocity - block.rect.centre;
    const auto met_at = [&](glm::vec2 point) { met({block.rect.centre + point, {2, 2}}); };
    const math::Rect area = math::grown(swept_bounds(projectile), glm::length(block.velocity));
    for_each_polygon_near(block, area, [&](math::Polygon polygon) {
        if (math::contains(polygon, start)) {
            return met_at(start);
        }
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            if (const math::Capsule edge = math::edge_of(polygon, i); math::touches(edge, sweep)) {
                met_at(math::nearest_on_segment(edge.from, edge.to, start));
            }
        }
    });
}

/// A grid of the blocks that are `wanted`, each grown by the length of its move.
template <class Wanted>
RectGrid grid_of_blocks(const World& world, Wanted wanted) {
    std::vector<RectGrid::Item> items;
    items.reserve(world.terrain.size());
    for (int index = 0; index < std::ssize(world.terrain); ++index) {
        const Block& block = world.terrain[index];
        const math::Rect bounds = bounds_of(block);
        if (wanted(MovingRect{bounds, block.velocity})) {
            items.push_back({index, math::grown(bounds, glm::length(block.velocity))});
        }
    }
    return RectGrid(std::move(items));
}

template <class Projectile>
std::optional<math::Rect> nearest_meeting(const Block& block, const Projectile& projectile) {
    const glm::vec2 start = projectile.shape.centre - projectile.move;
    std::optional<math::Rect> first;
    float nearest = std::numeric_limits<float>::max();
    for_each_meeting(block, projectile, [&](const math::Rect& met) {
        const float gap = math::distance_squared(start, math::nearest_point(met, start));
        if (gap < nearest) {
            nearest = gap;
            first = met;
        }
    });
    return first;
}

} // namespace

RectGrid grid_of_terrain(const World& world) {
    return grid_of_blocks(world, [](const MovingRect& /*block*/) { return true; });
}

std::optional<math::Rect> first_meeting(const Block& block, const MovingRect& projectile) {
    return nearest_meeting(block, projectile);
}

std::optional<math::Rect> first_meeting(const Block& block, const MovingCircle& projectile) {
    return nearest_meeting(block, projectile);
}

void stop_bullets_at_terrain(World& world, const CollisionCandidates& candidates) {
    if (world.terrain.empty() || candidates.empty()) {
        return;
    }
    RectGrid blocks = grid_of_blocks(
        world, [](const MovingRect& block) { return math::touches(swept_bounds(block), field); });
    for (const BulletStore::Slot slot : candidates) {
        const MovingCircle bullet = bullet_in(world, slot);
        blocks.for_each_around(swept_bounds(bullet), [&](int index) {
            if (world.bullets.alive(slot) && first_meeting(world.terrain[index], bullet)) {
                world.bullets.remove(slot);
                world.events.push_back(
                    {.kind = EventKind::bullet_blocked, .at = bullet.shape.centre});
            }
        });
    }
}

} // namespace tractrix::sim
