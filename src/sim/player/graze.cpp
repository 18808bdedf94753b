#include "sim/player/graze.hpp"

#include "sim/world.hpp"

namespace tractrix::sim {

bool grazing_matters(const World& world) {
    return world.reports_grazes || world.tuning.graze.points > 0 || world.tuning.graze.charge > 0;
}

void graze_bullets(World& world, Player& player, const CollisionCandidates& candidates) {
    // A shielded ship runs no risk, so it earns nothing.
    if (!grazing_matters(world) || player.ship.state != ShipState::flying ||
        player.ship.shield_ticks > 0) {
        return;
    }
    const Tuning::Graze& tuning = world.tuning.graze;
    const math::Circle zone{player.ship.position, tuning.radius};
    for (const BulletStore::Slot slot : candidates) {
        if (!world.bullets.may_reach(slot, math::grown({zone.centre}, zone.radius))) {
            continue;
        }
        const Bullet bullet = world.bullets.at(slot);
        const math::Capsule path{.from = bullet.position - bullet.velocity,
                                 .to = bullet.position,
                                 .radius = kind_of(world, bullet).radius};
        if (bullet.grazed || !math::touches(zone, path)) {
            continue;
        }
        change_bullet(world, slot, [](Bullet& changed) { changed.grazed = true; });
        add_charge(world, chain_of(world, player), tuning.charge);
        const std::int64_t points = tuning.points > 0 ? earn(world, tuning.points) : 0;
        world.events.push_back({.kind = EventKind::grazed,
                                .at = bullet.position,
                                .points = points,
                                .player = player.index});
    }
}

} // namespace tractrix::sim
