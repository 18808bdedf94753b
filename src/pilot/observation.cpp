#include "pilot/observation.hpp"

#include "math/angle.hpp"
#include "sim/terrain/footprint.hpp"

namespace tractrix::pilot {
namespace {

/// A laser's warning line visibly brightens for about this many ticks before the laser fires.
constexpr int bright_warning_ticks = 20;

/// Every bullet is written to both lists, and each list moves on past it only if it belongs there.
/// That needs no branch, and branches here would often be predicted wrongly.
void observe_bullets(Observation& observation, const sim::World& world) {
    const sim::BulletStore& bullets = world.bullets;
    observation.bullets.resize(bullets.size() + 1);
    observation.soft.resize(bullets.size() + 1);
    std::size_t seen = 0;
    std::size_t soft = 0;
    for (sim::BulletStore::Slot slot = 0; slot < bullets.slots(); ++slot) {
        const sim::BulletKind& kind = world.bullet_kinds[bullets.kind(slot)];
        const MovingCircle circle{bullets.position(slot), bullets.velocity(slot), kind.radius};
        const auto on_screen = static_cast<std::size_t>(bullets.alive(slot)) &
                               static_cast<std::size_t>(math::touches(
                                   math::Circle{circle.position, circle.radius}, sim::field));
        observation.bullets[seen] = observation.soft[soft] = circle;
        seen += on_screen;
        soft += on_screen & static_cast<std::size_t>(kind.soft);
    }
    observation.bullets.resize(seen);
    observation.soft.resize(soft);
}

void observe_enemy(Observation& observation, const sim::World& world, const sim::Enemy& enemy) {
    const sim::EnemyKind& kind = kind_of(world, enemy);
    const glm::vec2 velocity = enemy.position - enemy.previous;
    const math::Rect bounds = bounds_of(world, enemy);
    const MovingCircle circle{
        .position = enemy.position, .velocity = velocity, .radius = bounds.size.y / 2};
    if (kind.size) {
        observation.rect_enemies.push_back({bounds, velocity});
    } else {
        observation.round_enemies.push_back(circle);
    }
    if (enemy.phase) {
        observation.boss = {.hp = enemy.hp, .ticks_left = enemy.phase->ticks_left};
    }
    if (can_be_hurt(world, enemy)) {
        observation.targets.push_back(circle);
    }
}

} // namespace

Observation observe(const sim::World& world) {
    Observation observation;
    observe_bullets(observation, world);
    for (const sim::Enemy& enemy : world.enemies) {
        if (on_screen(world, enemy) && !kind_of(world, enemy).ghost) {
            observe_enemy(observation, world, enemy);
        }
    }
    for (const sim::Block& block : world.terrain) {
        for (const math::Rect& rect : footprint(block, sim::field)) {
            if (const auto visible = math::intersection(rect, sim::field)) {
                observation.terrain.push_back({*visible, block.velocity});
            }
        }
    }
    for (const sim::Laser& laser : world.lasers) {
        observation.beams.push_back({beam_of(laser),
                                     math::wrap_angle(laser.heading - laser.previous_heading),
                                     laser.age + bright_warning_ticks > laser.warning});
    }
    for (const sim::CurvedLaser& laser : world.curved_lasers) {
        for (std::size_t i = 0; i + 1 < laser.points.size(); ++i) {
            const math::Capsule segment = segment_of(world, laser, i);
            observation.bullets.push_back({.position = segment.to, .radius = segment.radius + 2});
        }
    }
    for (const sim::Pickup& pickup : world.pickups) {
        if (math::contains(sim::field, pickup.position)) {
            observation.pickups.push_back(
                {.position = pickup.position, .velocity = pickup.position - pickup.previous});
        }
    }
    return observation;
}

void extrapolate(Observation& observation, int ticks) {
    const auto time = static_cast<float>(ticks);
    for (auto* circles : {&observation.bullets, &observation.soft, &observation.round_enemies,
                          &observation.targets, &observation.pickups}) {
        for (MovingCircle& circle : *circles) {
            circle.position += circle.velocity * time;
        }
    }
    for (auto* rects : {&observation.rect_enemies, &observation.terrain}) {
        for (MovingRect& moving_rect : *rects) {
            moving_rect.rect.centre += moving_rect.velocity * time;
        }
    }
}

} // namespace tractrix::pilot
