#include "sim/tick.hpp"

#include "sim/collision/collision.hpp"
#include "sim/enemy/boss.hpp"
#include "sim/player/graze.hpp"
#include "sim/player/net.hpp"
#include "sim/terrain/projectiles.hpp"
#include "sim/terrain/push_ship.hpp"

#include <algorithm>

namespace tractrix::sim {

void remove_the_dead(World& world) {
    const auto dead = [](const auto& entity) { return !entity.alive; };
    std::erase_if(world.shots, dead);
    std::erase_if(world.missiles, dead);
    std::erase_if(world.enemies, dead);
    world.bullets.compact();
    std::erase_if(world.lasers, dead);
    std::erase_if(world.terrain, dead);
    std::erase_if(world.pickups, dead);
}

void begin_tick(World& world) {
    ++world.tick;
    world.events.clear();
}

void tick(World& world, Inputs inputs) {
    // The players move and fire.
    move_terrain(world);
    for (Player& player : world.players) {
        fly_ship(world, player, inputs.by_player.at(player.index));
    }
    for (Chain& chain : world.chains) {
        tug_ships(world, chain);
    }
    for (Player& player : world.players) {
        push_ship_out_of_terrain(world, player);
    }
    for (Chain& chain : world.chains) {
        drag_chain(world, chain);
    }
    for (Player& player : world.players) {
        fire_weapons(world, player);
    }

    // Everything else moves.
    move_enemies(world);
    move_shots(world);
    steer_missiles(world);
    const CollisionCandidates bullets = move_bullets(world);
    move_lasers(world);
    follow_heads(world);
    move_pickups(world);

    // Collisions. Hits come before sweeping, so the chain is never a shield.
    resolve_shots_and_missiles(world);
    stop_bullets_at_terrain(world, bullets);
    for (Player& player : world.players) {
        resolve_hits_on_ship(world, player, bullets);
        graze_bullets(world, player, bullets);
    }
    for (Chain& chain : world.chains) {
        sweep_bullets(world, chain, bullets);
    }
    cull_bullets(world, bullets);
    collect_pickups(world);

    // Timers and statistics.
    time_phases(world);
    decay_multiplier(world);
    remove_the_dead(world);
    world.score.peak_bullets =
        std::max(world.score.peak_bullets, static_cast<int>(world.bullets.size()));
}

} // namespace tractrix::sim
