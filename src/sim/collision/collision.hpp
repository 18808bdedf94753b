// The narrow phase of collision detection: the exact tests between pairs that a broad phase has
// picked out, and what follows from a hit. Every test is swept, which means that it covers the
// whole of a tick's move and not just its end. That stops tunnelling, where something fast jumps
// over something thin.
#pragma once

#include "sim/collision/swept.hpp"
#include "sim/world.hpp"

namespace tractrix::sim {

/// Each shot and each missile stops at the first enemy or block in its way.
void resolve_shots_and_missiles(World& world);

/// The bullet in this slot, and its move in this tick.
[[nodiscard]] inline MovingCircle bullet_in(const World& world, BulletStore::Slot slot) {
    const BulletStore& bullets = world.bullets;
    return {{bullets.position(slot), world.bullet_kinds[bullets.kind(slot)].radius},
            bullets.velocity(slot)};
}

/// Tests bullets, lasers and enemies against the hitbox of the player's ship.
void resolve_hits_on_ship(World& world, Player& player, const CollisionCandidates& candidates);

} // namespace tractrix::sim
