#pragma once

#include "bulletml/actor.hpp"
#include "math/angle.hpp"
#include "math/heading.hpp"
#include "sim/world.hpp"

#include <cmath>

namespace tractrix::bulletml {

// The only place where patterns touch the World's bullets.

/// `looks` made fit for a pattern to fire. In BulletML a bullet stands still in the tick in which
/// it is fired, so that its actions have their say before it first moves.
[[nodiscard]] inline sim::BulletKind pattern_kind(sim::BulletKind looks) {
    looks.delay = 1;
    looks.steps.clear();
    return looks;
}

/// The same direction, in [0, 360).
[[nodiscard]] inline double wrap_degrees(double degrees) {
    if (degrees >= 0 && degrees < 360) {
        return degrees;
    }
    const double rest = std::fmod(degrees, 360); // exact, so the same on every system
    const double wrapped = rest < 0 ? rest + 360 : rest;
    return wrapped < 360 ? wrapped : 0;
}

[[nodiscard]] inline float heading_of(const Course& course, const Setting& setting) {
    constexpr double radians_per_degree = std::numbers::pi / 180;
    const double degrees = wrap_degrees(course[direction] + setting.turn);
    return static_cast<float>((degrees > 180 ? degrees - 360 : degrees) * radians_per_degree);
}

[[nodiscard]] inline float speed_of(const Course& course, const Setting& setting) {
    return static_cast<float>(course[speed] * setting.scale);
}

[[nodiscard]] inline glm::vec2 drift_of(const Course& course, const Setting& setting) {
    const glm::vec2 given(course[horizontal] * setting.scale, course[vertical] * setting.scale);
    const glm::vec2 drift = setting.pattern->horizontal ? given : glm::vec2{-given.y, given.x};
    return setting.turn == 0
               ? drift
               : math::rotated(drift, math::to_radians(static_cast<float>(setting.turn)));
}

/// Returns `no_id` if the World has no room for it.
inline sim::Id fire_bullet(sim::World& world, int kind, glm::vec2 from, const Course& course,
                           const Setting& setting) {
    const sim::BulletGroup fired = sim::fire(
        world, from,
        {.kind = kind, .heading = heading_of(course, setting), .speed = speed_of(course, setting)});
    return fired.first == fired.end ? sim::no_id : fired.first;
}

/// The part of `sim::tick` that is left when there is nothing for bullets to hit.
inline void move_only_bullets(sim::World& world) {
    sim::move_bullets(world);
    world.bullets.tidy();
}

[[nodiscard]] inline std::vector<glm::vec2> bullet_positions(const sim::World& world) {
    std::vector<glm::vec2> positions;
    positions.reserve(world.bullets.size());
    for (const sim::Bullet& bullet : world.bullets) {
        positions.push_back(bullet.position);
    }
    return positions;
}

/// Finds bullets that are asked for in order of id, in one pass over the World's list.
/// It stays good while more are fired.
class BulletCursor {
public:
    explicit BulletCursor(sim::World& world) : world_(world) {}

    /// Moves on to that bullet. False if it is gone.
    bool seek(sim::Id id) {
        const sim::BulletStore& bullets = world_.bullets;
        while (at_ < bullets.slots() && bullets.id(at_) < id) {
            ++at_;
        }
        return at_ < bullets.slots() && bullets.id(at_) == id && bullets.alive(at_);
    }

    [[nodiscard]] glm::vec2 position() const { return world_.bullets.position(at_); }

    void steer(const Course& course, const Setting& setting) {
        sim::change_bullet(world_, at_, [&](sim::Bullet& bullet) {
            bullet.drift = drift_of(course, setting);
            sim::set_course(bullet, heading_of(course, setting), speed_of(course, setting));
        });
    }

    void remove() { world_.bullets.remove(at_); }

private:
    sim::World& world_;
    sim::BulletStore::Slot at_ = 0;
};

} // namespace tractrix::bulletml
