#include "sim/hash/complete_hash.hpp"

#include <string_view>
#include <vector>

namespace tractrix::sim {

void hash_into(Hasher& hasher, const Tuning& tuning) {
    std::vector<double> defaults;
    const Tuning default_tuning;
    for_each_number(default_tuning,
                    [&](const TuningKey& /*key*/, double number) { defaults.push_back(number); });

    auto next_default = defaults.begin();
    for_each_number(tuning, [&](const TuningKey& key, double number) {
        if (number != *next_default++) {
            hasher.add(key.section, key.key, number);
        }
    });
}

void hash_into(Hasher& hasher, const math::Rect& rect) {
    hasher.add_struct(rect, rect.centre, rect.size);
}

void hash_into(Hasher& hasher, const Input& input) { hasher.add_struct(input, input.bits); }

// Kinds

void hash_into(Hasher& hasher, const ChainKind& kind) {
    hasher.add_struct(kind, kind.motion, kind.count, kind.leash, kind.pull, kind.reel_leash,
                      kind.reel_speed, kind.drag_speed, kind.rest_speed, kind.plant_ticks,
                      kind.friction, kind.weight, kind.sweeps, kind.plants, skip(kind.look),
                      skip(kind.tip_look), skip(kind.colour));
}

void hash_into(Hasher& hasher, const ShipKind& kind) {
    hasher.add_struct(kind, kind.id, skip(kind.name), skip(kind.description), skip(kind.look),
                      skip(kind.scale), skip(kind.tint), skip(kind.opacity), kind.speed,
                      kind.focus_speed, kind.radius, kind.hull, kind.shot_interval, kind.shot,
                      kind.option_shot, kind.scripted_weapon, kind.scripted_bomb, kind.chain);
}

void hash_into(Hasher& hasher, const ShotKind& kind) {
    hasher.add_struct(kind, kind.name, skip(kind.look), skip(kind.scale), skip(kind.tint),
                      skip(kind.opacity), kind.size, kind.speed, kind.damage, kind.pierce,
                      kind.home, kind.life);
}

void hash_into(Hasher& hasher, const PickupKind& kind) {
    hasher.add_struct(kind, kind.name, skip(kind.look), skip(kind.scale), skip(kind.tint),
                      skip(kind.opacity), skip(kind.glow), skip(kind.glow_radius), skip(kind.label),
                      kind.radius, kind.magnet, kind.magnet_speed, kind.drift, kind.points,
                      kind.charge, kind.bombs, kind.lives);
}

void hash_into(Hasher& hasher, const EnemyKind& kind) {
    hasher.add_struct(kind, kind.name, skip(kind.look), skip(kind.scale), skip(kind.tint),
                      skip(kind.opacity), kind.hp, kind.radius, kind.size, kind.points, kind.drop,
                      kind.ghost, kind.boss, kind.relay, skip(kind.behind), skip(kind.tether));
}

void hash_into(Hasher& hasher, const Burst& burst) {
    hasher.add_struct(burst, burst.kind, burst.heading, burst.speed, burst.ring, burst.fan,
                      burst.arc, burst.distance);
}

void hash_into(Hasher& hasher, const BulletStep& step) {
    hasher.add_struct(step, step.at, step.ticks, step.speed, step.heading, step.turn, step.home,
                      step.gravity, step.aim, step.split, step.become, step.vanish);
}

void hash_into(Hasher& hasher, const BulletKind& kind) {
    hasher.add_struct(kind, kind.name, skip(kind.look), skip(kind.scale), skip(kind.tint),
                      skip(kind.opacity), kind.radius, kind.speed, kind.soft, kind.margin,
                      kind.delay, kind.bounces, kind.tail, kind.steps);
}

// The players

void hash_into(Hasher& hasher, const Ship& ship) {
    hasher.add_struct(ship, ship.kind, ship.position, ship.previous, ship.state, ship.state_ticks,
                      ship.shield_ticks, ship.shock_ticks, ship.reload_ticks,
                      skip(ship.appearance));
}

void hash_into(Hasher& hasher, const Player& player) {
    hasher.add_struct(player, player.index, player.input, player.lives, player.bombs, player.ship,
                      player.chain, player.options, player.chosen_ship);
}

void hash_into(Hasher& hasher, const Option& option) {
    hasher.add_struct(option, option.position, option.previous, option.state, option.rest_ticks,
                      option.reload_ticks, option.place);
}

void hash_into(Hasher& hasher, const Chain& chain) {
    hasher.add_struct(chain, chain.owner, chain.partner, chain.options, chain.leash, chain.charge,
                      chain.reload_ticks, chain.missiles_launched, chain.path, chain.open_points);
}

void hash_into(Hasher& hasher, const Shot& shot) {
    hasher.add_struct(shot, shot.kind, shot.owner, shot.position, shot.velocity, shot.age,
                      shot.pierced, shot.alive);
}

void hash_into(Hasher& hasher, const Missile& missile) {
    hasher.add_struct(missile, missile.id, missile.owner, missile.position, missile.previous,
                      missile.heading, missile.target, missile.age, missile.volley, missile.alive);
}

void hash_into(Hasher& hasher, const Score& score) {
    hasher.add_struct(score, score.points, score.next_extend, score.multiplier, score.hold_ticks,
                      score.kills, score.deaths, score.swept, score.peak_bullets,
                      score.peak_multiplier, score.phase_bonuses);
}

// Enemies, and how they move

void hash_into(Hasher& hasher, const Still& still) { hasher.add_struct(still); }

void hash_into(Hasher& hasher, const Straight& straight) {
    hasher.add_struct(straight, straight.heading, straight.speed);
}

void hash_into(Hasher& hasher, const Wave& wave) {
    hasher.add_struct(wave, wave.axis, wave.heading, wave.speed, wave.amplitude, wave.phase,
                      wave.step);
}

void hash_into(Hasher& hasher, const Orbit& orbit) {
    hasher.add_struct(orbit, orbit.centre, orbit.drift, orbit.radius, orbit.growth, orbit.phase,
                      orbit.step);
}

void hash_into(Hasher& hasher, const Lissajous& figure) {
    hasher.add_struct(figure, figure.centre, figure.amplitude, figure.phase, figure.step);
}

void hash_into(Hasher& hasher, const Glide& glide) {
    hasher.add_struct(glide, glide.points, glide.ticks, glide.elapsed, glide.ease);
}

void hash_into(Hasher& hasher, const Chase& chase) {
    hasher.add_struct(chase, chase.heading, chase.speed, chase.turn, chase.ticks);
}

void hash_into(Hasher& hasher, const Follow& follow) {
    hasher.add_struct(follow, follow.leader, follow.leash, follow.pull);
}

void hash_into(Hasher& hasher, const Anchor& anchor) {
    hasher.add_struct(anchor, anchor.position, anchor.velocity);
}

void hash_into(Hasher& hasher, const Phase& phase) {
    hasher.add_struct(phase, phase.id, skip(phase.name), phase.number, phase.count, phase.hp,
                      phase.ticks, phase.ticks_left, phase.bonus, phase.flawless);
}

void hash_into(Hasher& hasher, const Enemy& enemy) {
    hasher.add_struct(enemy, enemy.id, enemy.kind, enemy.position, enemy.previous, enemy.parent,
                      enemy.first_part, enemy.last_part, enemy.local, enemy.motion, enemy.facing,
                      enemy.faces_motion, enemy.spin, enemy.hp, enemy.armoured, enemy.age,
                      enemy.entered, enemy.phase, enemy.phase_owner, skip(enemy.appearance),
                      enemy.alive);
}

// The rest of the field

/// A mod that only listens for grazes sets `grazed` too. If a graze earns anything, that is hashed.
void hash_into(Hasher& hasher, const Bullet& bullet) {
    hasher.add_struct(bullet, bullet.id, bullet.kind, bullet.position, bullet.velocity,
                      bullet.heading, bullet.speed, bullet.drift, bullet.age, bullet.bounces,
                      skip(bullet.grazed));
}

void hash_into(Hasher& hasher, const Laser& laser) {
    hasher.add_struct(laser, laser.id, laser.owner, laser.offset, laser.origin, laser.heading,
                      laser.previous_heading, laser.turn, laser.length, laser.radius, laser.warning,
                      laser.ticks, laser.age, laser.alive);
}

void hash_into(Hasher& hasher, const CurvedLaser& laser) {
    hasher.add_struct(laser, laser.head, laser.kind, laser.points);
}

void hash_into(Hasher& hasher, const Camera& camera) {
    hasher.add_struct(camera, camera.position, camera.velocity, camera.target, camera.ticks_left,
                      camera.first_tick);
}

void hash_into(Hasher& hasher, const std::shared_ptr<const Shape>& shape) {
    hasher.add(shape ? shape->digest() : 0);
}

void hash_into(Hasher& hasher, const Block& block) {
    hasher.add_struct(block, block.id, block.rect, block.velocity, block.alive, block.anchor,
                      block.shape, skip(block.scenery));
}

void hash_into(Hasher& hasher, const Pickup& pickup) {
    hasher.add_struct(pickup, pickup.id, pickup.kind, pickup.position, pickup.previous,
                      pickup.alive);
}

void hash_into(Hasher& hasher, const Prompt& prompt) {
    hasher.add_struct(prompt, skip(prompt.text), skip(prompt.speaker), skip(prompt.portrait),
                      skip(prompt.on_right), skip(prompt.choices), prompt.selected, prompt.age);
    hasher.add(prompt.choices.size());
}

void hash_into(Hasher& hasher, const World& world) {
    hasher.add_struct(world, world.rules, world.tuning, world.difficulty, world.invulnerable,
                      skip(world.reports_grazes), world.ship_kinds, world.shot_kinds,
                      world.pickup_kinds, world.enemy_kinds, world.bullet_kinds, world.tick,
                      world.next_id, world.score, world.players, world.chains, world.shots,
                      world.missiles, world.enemies, world.bullets, world.lasers,
                      world.curved_lasers, world.terrain, world.camera, world.pickups,
                      world.overflowed, world.overloaded, world.prompt, world.answer,
                      skip(world.scene), skip(world.events));
}

std::uint64_t complete_hash(const World& world) {
    Hasher hasher;
    hasher.add(world);
    return hasher.value();
}

} // namespace tractrix::sim
