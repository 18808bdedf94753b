#include "sim/collision/collision.hpp"

#include "math/heading.hpp"
#include "sim/collision/rect_grid.hpp"
#include "sim/terrain/projectiles.hpp"
#include "sim/world.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

namespace tractrix::sim {
namespace {

template <class Shape>
bool collides_with_enemy(const World& world, const Shape& shape, const Enemy& enemy) {
    const EnemyKind& kind = kind_of(world, enemy);
    if (!enemy.alive || kind.ghost) {
        return false;
    }
    const glm::vec2 move = enemy.position - enemy.previous;
    return kind.size
               ? collide(shape, MovingRect{{.centre = enemy.position, .size = *kind.size}, move})
               : collide(shape, MovingCircle{{enemy.position, kind.radius}, move});
}

struct Obstacle {
    Enemy* enemy = nullptr; ///< Null for a block.
    math::Rect bounds;
};

/// The broad phase for shots and missiles: each enemy's bounds, grown by the length of its move.
RectGrid grid_of_enemies(const World& world) {
    std::vector<RectGrid::Item> items;
    items.reserve(world.enemies.size());
    for (int index = 0; index < std::ssize(world.enemies); ++index) {
        const Enemy& enemy = world.enemies[index];
        if (!kind_of(world, enemy).ghost) {
            const float move = glm::distance(enemy.position, enemy.previous);
            items.push_back({index, math::grown(bounds_of(world, enemy), move)});
        }
    }
    return RectGrid(std::move(items));
}

/// Finds all that a projectile met in this tick, and returns the one nearest to where it started.
template <class Shape>
std::optional<Obstacle> first_obstacle(World& world, RectGrid& enemies, RectGrid& blocks,
                                       const Shape& projectile, std::span<const Id> ignored = {}) {
    const glm::vec2 start = projectile.shape.centre - projectile.move;
    std::optional<Obstacle> first;
    float nearest = std::numeric_limits<float>::max();
    const auto consider = [&](const Obstacle& obstacle) {
        const float gap =
            math::distance_squared(start, math::nearest_point(obstacle.bounds, start));
        if (gap < nearest) {
            nearest = gap;
            first = obstacle;
        }
    };
    const math::Rect flown = swept_bounds(projectile);
    enemies.for_each_around(flown, [&](int index) {
        Enemy& enemy = world.enemies[index];
        if (collides_with_enemy(world, projectile, enemy) && on_screen(world, enemy) &&
            std::ranges::count(ignored, enemy.id) == 0) {
            consider({&enemy, bounds_of(world, enemy)});
        }
    });
    blocks.for_each_around(flown, [&](int index) {
        if (const std::optional<math::Rect> met = first_meeting(world.terrain[index], projectile)) {
            consider({nullptr, *met});
        }
    });
    return first;
}

/// Tests the ship's move relative to the beam. The ship's last position is moved and turned along
/// with the beam, so a beam that swings across the ship within one tick still hits it.
bool burns_ship(const World& world, const Laser& laser, const Ship& ship) {
    const Enemy* owner = find(world.enemies, laser.owner);
    if (!laser.alive || !burning(laser) || !owner) {
        return false;
    }
    const glm::vec2 offset = ship.previous - (owner->previous + laser.offset);
    const glm::vec2 from =
        laser.origin + math::rotated(offset, laser.heading - laser.previous_heading);
    return math::touches(
        math::Capsule{.from = from, .to = ship.position, .radius = kind_of(world, ship).radius},
        beam_of(laser));
}

void resolve_shots(World& world, RectGrid& enemies, RectGrid& blocks) {
    for (Shot& shot : world.shots) {
        if (check_shot_tests(world, enemies.visited())) {
            return;
        }
        const ShotKind& kind = kind_of(world, shot);
        const MovingRect flight{bounds_of(world, shot), shot.velocity};
        while (const auto obstacle =
                   shot.alive ? first_obstacle(world, enemies, blocks, flight, shot.pierced)
                              : std::nullopt) {
            // Terrain and armour stop even a shot that pierces.
            shot.alive = std::ssize(shot.pierced) < kind.pierce && obstacle->enemy != nullptr &&
                         can_be_hurt(world, *obstacle->enemy);
            if (shot.alive) {
                shot.pierced.push_back(obstacle->enemy->id);
            }
            const auto overlap = math::intersection(swept_bounds(flight), obstacle->bounds);
            const glm::vec2 at = overlap.value_or(flight.shape).centre;
            strike(world, shot.owner, obstacle->enemy, at, kind.damage, DamageSource::weapon);
        }
    }
}

void resolve_missiles(World& world, RectGrid& enemies, RectGrid& blocks) {
    const Tuning& tuning = world.tuning;
    for (Missile& missile : world.missiles) {
        const MovingCircle flight{{missile.position, tuning.missile.radius},
                                  missile.position - missile.previous};
        const auto obstacle =
            missile.alive ? first_obstacle(world, enemies, blocks, flight) : std::nullopt;
        if (obstacle) {
            missile.alive = false;
            strike(world, missile.owner, obstacle->enemy, missile.position,
                   missile.volley ? tuning.volley.damage : tuning.missile.damage,
                   missile.volley ? DamageSource::volley : DamageSource::weapon);
        }
    }
}

} // namespace

void resolve_shots_and_missiles(World& world) {
    RectGrid enemies = grid_of_enemies(world);
    RectGrid blocks = grid_of_terrain(world);
    resolve_shots(world, enemies, blocks);
    resolve_missiles(world, enemies, blocks);
}

void resolve_hits_on_ship(World& world, Player& player, const CollisionCandidates& candidates) {
    const Ship& ship = player.ship;
    const MovingCircle hitbox{{ship.position, kind_of(world, ship).radius},
                              ship.position - ship.previous};
    const math::Rect flown = swept_bounds(hitbox);
    const auto shoots = [&](BulletStore::Slot slot) {
        return world.bullets.may_reach(slot, flown) && collide(bullet_in(world, slot), hitbox);
    };
    const auto burns = [&](const Laser& laser) { return burns_ship(world, laser, ship); };
    const auto lashes = [&](const CurvedLaser& laser) {
        return touches(world, laser, relative_path(hitbox, {}));
    };
    const auto rams = [&](const Enemy& enemy) { return collides_with_enemy(world, hitbox, enemy); };

    if (std::ranges::any_of(candidates, shoots) || std::ranges::any_of(world.lasers, burns) ||
        std::ranges::any_of(world.curved_lasers, lashes) ||
        std::ranges::any_of(world.enemies, rams)) {
        hit_ship(world, player);
    }
}

} // namespace tractrix::sim
