#include "sim/terrain/projectiles.hpp"

#include "sim/collision/collision.hpp"
#include "sim/world.hpp"

#include <algorithm>
#include <limits>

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

template <class Projectile>
std::optional<math::Rect> first_terrain_met(const World& world, RectGrid& blocks,
                                            const Projectile& projectile) {
    const glm::vec2 start = projectile.shape.centre - projectile.move;
    std::optional<math::Rect> first;
    float nearest = std::numeric_limits<float>::max();
    const auto consider = [&](const math::Rect& met) {
        const float gap = math::distance_squared(start, math::nearest_point(met, start));
        if (gap < nearest) {
            nearest = gap;
            first = met;
        }
    };
    for (const int index : blocks.around(swept_bounds(projectile))) {
        for_each_meeting(world.terrain[index], projectile, consider);
    }
    return first;
}

bool stops_bullet(const Block& block, const MovingCircle& bullet) {
    bool met = false;
    if (math::touches(swept_bounds(MovingRect{bounds_of(block), block.velocity}), field)) {
        for_each_meeting(block, bullet, [&](const math::Rect& /*where*/) { met = true; });
    }
    return met;
}

} // namespace

RectGrid grid_of_terrain(const World& world) {
    std::vector<math::Rect> rects;
    rects.reserve(world.terrain.size());
    for (const Block& block : world.terrain) {
        rects.push_back(math::grown(bounds_of(block), glm::length(block.velocity)));
    }
    return RectGrid(rects);
}

std::optional<math::Rect> terrain_in_the_way(const World& world, RectGrid& blocks,
                                             const MovingRect& projectile) {
    return first_terrain_met(world, blocks, projectile);
}

std::optional<math::Rect> terrain_in_the_way(const World& world, RectGrid& blocks,
                                             const MovingCircle& projectile) {
    return first_terrain_met(world, blocks, projectile);
}

void stop_bullets_at_terrain(World& world, RectGrid& blocks,
                             const CollisionCandidates& candidates) {
    if (world.terrain.empty()) {
        return;
    }
    for (const BulletStore::Slot slot : candidates) {
        const MovingCircle bullet = bullet_in(world, slot);
        const auto stops = [&](int index) { return stops_bullet(world.terrain[index], bullet); };
        if (world.bullets.alive(slot) &&
            std::ranges::any_of(blocks.around(swept_bounds(bullet)), stops)) {
            world.bullets.remove(slot);
            world.events.push_back({.kind = EventKind::bullet_blocked, .at = bullet.shape.centre});
        }
    }
}

} // namespace tractrix::sim
