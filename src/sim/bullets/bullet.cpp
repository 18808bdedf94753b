#include "sim/bullets/bullet.hpp"

#include "math/heading.hpp"
#include "math/homing.hpp"
#include "math/pattern.hpp"
#include "sim/collision/bullet_broad_phase.hpp"
#include "sim/world.hpp"

#include <utility>

namespace tractrix::sim {
namespace {

constexpr int max_cancels_reported = 400;

/// The bursts of bullets that split. They are fired after the loop, which must not add to the
/// store.
using Splits = std::vector<std::pair<glm::vec2, Burst>>;

void start_step(const World& world, Bullet& bullet, const BulletStep& step, Splits& splits) {
    if (step.aim || step.speed || step.heading || step.home > 0) {
        absorb_drift(bullet);
    }
    if (step.aim) {
        bullet.heading = math::aim(bullet.position, aim_point(world, bullet.position));
    }
    if (step.split) {
        splits.emplace_back(bullet.position, *step.split);
        splits.back().second.heading += bullet.heading;
    }
}

/// A step needs no memory of where it began: with n ticks left, we make 1/n of the remaining
/// change.
void continue_step(const World& world, Bullet& bullet, const BulletStep& step) {
    const auto ticks_left = static_cast<float>(step.at + step.ticks - bullet.age);
    if (step.speed) {
        bullet.speed += (*step.speed - bullet.speed) / ticks_left;
    }
    if (step.heading) {
        bullet.heading += math::wrap_angle(*step.heading - bullet.heading) / ticks_left;
    }
    if (step.home > 0) {
        const glm::vec2 target = aim_point(world, bullet.position);
        bullet.heading = math::home(bullet.position, bullet.heading, target, step.home);
    }
    bullet.drift += step.gravity;
    set_course(bullet, bullet.heading + step.turn, bullet.speed);
}

/// Returns false if a step makes the bullet vanish.
bool run_steps(const World& world, Bullet& bullet, Splits& splits) {
    const BulletKind& kind = kind_of(world, bullet);
    if (bullet.age == 0 && kind.delay > 0) {
        set_course(bullet, bullet.heading, bullet.speed);
    }
    std::optional<int> become;
    bool vanish = false;
    for (const BulletStep& step : kind.steps) {
        if (bullet.age == step.at) {
            start_step(world, bullet, step, splits);
            become = step.become ? step.become : become;
            vanish = vanish || step.vanish;
        }
        if (bullet.age >= step.at && bullet.age < step.at + step.ticks) {
            continue_step(world, bullet, step);
        }
    }
    if (become) {
        bullet.kind = *become;
        bullet.age = -1; // 0 once it has made this tick's move
    }
    return !vanish;
}

Splits steer_bullets(World& world) {
    Splits splits;
    for (const BulletStore::Slot slot : world.bullets.steered()) {
        bool survives = true;
        change_bullet(world, slot,
                      [&](Bullet& bullet) { survives = run_steps(world, bullet, splits); });
        if (!survives) {
            world.bullets.remove(slot);
        }
    }
    return splits;
}

/// Reflects a bullet that has just crossed an edge of the field, as a mirror would.
void bounce(Bullet& bullet) {
    const glm::vec2 inside = math::nearest_point(field, bullet.position);
    if (inside == bullet.position ||
        !math::contains(math::grown(field, 1), bullet.position - bullet.velocity)) {
        return;
    }
    const glm::vec2 flip{inside.x == bullet.position.x ? 1 : -1,
                         inside.y == bullet.position.y ? 1 : -1};
    bullet.position = 2.0f * inside - bullet.position;
    bullet.drift *= flip;
    set_course(bullet, math::aim({}, math::direction(bullet.heading) * flip), bullet.speed);
    ++bullet.bounces;
}

} // namespace

float heading_in_burst(const Burst& burst, int ring_index, int fan_index) {
    const float middle = math::ring_heading(burst.heading, ring_index, burst.ring);
    return math::fan_heading(middle, burst.arc, fan_index, burst.fan);
}

void set_course(Bullet& bullet, float heading, float speed) {
    bullet.heading = math::wrap_angle(heading);
    bullet.speed = speed;
    if (bullet.age >= 0) {
        bullet.velocity = math::advance(bullet.drift, bullet.heading, speed);
    }
}

void absorb_drift(Bullet& bullet) {
    if (bullet.drift != glm::vec2{}) {
        const glm::vec2 velocity = math::advance(bullet.drift, bullet.heading, bullet.speed);
        bullet.drift = {};
        set_course(bullet, math::aim({}, velocity), glm::length(velocity));
    }
}

BulletGroup fire(World& world, glm::vec2 from, const Burst& burst) {
    const Id first = world.next_id;
    const BulletKind& kind = world.bullet_kinds[burst.kind];
    if (world.bullets.size() + static_cast<std::size_t>(burst.ring) * burst.fan > max_bullets) {
        world.overflowed = true;
        return {.first = first, .end = first};
    }
    for (int ring_index = 0; ring_index < burst.ring; ++ring_index) {
        for (int fan_index = 0; fan_index < burst.fan; ++fan_index) {
            const float heading = math::wrap_angle(heading_in_burst(burst, ring_index, fan_index));
            Bullet bullet{.id = new_id(world),
                          .kind = burst.kind,
                          .position = burst.distance == 0
                                          ? from
                                          : math::advance(from, heading, burst.distance),
                          .age = -kind.delay};
            set_course(bullet, heading, burst.speed);
            world.bullets.add(bullet, kind);
            if (kind.tail > 0) {
                add_curved_laser(world, bullet);
            }
        }
    }
    return {.first = first, .end = world.next_id};
}

CollisionCandidates move_bullets(World& world) {
    if (world.bullets.empty()) {
        return {};
    }
    const Splits splits = steer_bullets(world);
    CollisionCandidates candidates = world.bullets.move(make_bullet_broad_phase(world));

    for (const auto& [from, burst] : splits) {
        const BulletStore::Slot first = world.bullets.slots();
        if (math::contains(field, from)) {
            fire(world, from, burst);
        }
        for (BulletStore::Slot slot = first; slot < world.bullets.slots(); ++slot) {
            candidates.push_back(slot);
        }
    }
    return candidates;
}

void move_bullets_without_collision(World& world) {
    static const BulletBroadPhase nothing{.inside = {.centre = {0, 0}, .size = {1e38f, 1e38f}}};
    const Splits splits = steer_bullets(world);
    world.bullets.move(nothing);
    for (const auto& [from, burst] : splits) {
        fire(world, from, burst);
    }
}

void cull_bullets(World& world, const CollisionCandidates& candidates) {
    BulletStore& bullets = world.bullets;
    for (const BulletStore::Slot slot : candidates) {
        if (math::contains(math::grown(field, -1), bullets.position(slot))) {
            continue;
        }
        const BulletKind& kind = world.bullet_kinds[bullets.kind(slot)];
        if (kind.bounces > 0 && bullets.alive(slot) && bullets.at(slot).bounces < kind.bounces) {
            change_bullet(world, slot, bounce);
        }
        if (!math::contains(math::grown(field, kind.radius + kind.margin),
                            bullets.position(slot))) {
            bullets.remove(slot);
        }
    }
}

void cancel_bullets(World& world) {
    int reported = 0;
    for (const Bullet& bullet : world.bullets) {
        if (++reported > max_cancels_reported) {
            break;
        }
        world.events.push_back({.kind = EventKind::bullet_cancelled, .at = bullet.position});
    }
    world.bullets.remove_all();
    world.curved_lasers.clear();
    for (Laser& laser : world.lasers) {
        laser.alive = false;
    }
}

int cancel_bullets_in(World& world, const math::Circle& area) {
    BulletStore& bullets = world.bullets;
    int cancelled = 0;
    for (BulletStore::Slot slot = 0; slot < bullets.slots(); ++slot) {
        if (bullets.alive(slot) && math::touches(area, math::Circle{bullets.position(slot), 0})) {
            bullets.remove(slot);
            if (++cancelled <= max_cancels_reported) {
                world.events.push_back(
                    {.kind = EventKind::bullet_cancelled, .at = bullets.position(slot)});
            }
        }
    }
    return cancelled;
}

} // namespace tractrix::sim
