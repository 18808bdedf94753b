#pragma once

#include "bulletml/actor.hpp"
#include "bulletml/movement.hpp"
#include "math/angle.hpp"
#include "sim/world.hpp"

#include <vector>

namespace tractrix::bulletml {

// The only place where patterns touch the World's bullets.

/// `looks` made fit for a pattern to fire. In BulletML a bullet stands still in the tick in which
/// it is fired, so that its actions have their say before it first moves.
[[nodiscard]] inline sim::BulletKind pattern_kind(sim::BulletKind looks) {
    looks.delay = 1;
    looks.steps.clear();
    return looks;
}

/// Returns `no_id` if the World has no room for it.
inline sim::Id fire_bullet(sim::World& world, int kind, glm::vec2 from, const Movement& movement) {
    const sim::BulletGroup fired = sim::fire(
        world, from, {.kind = kind, .heading = movement.heading, .speed = movement.speed});
    return fired.first == fired.end ? sim::no_id : fired.first;
}

/// The part of `sim::tick` that is left when there is nothing for bullets to hit.
inline void move_only_bullets(sim::World& world) {
    sim::move_bullets_in_open_space(world);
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

    /// Does the work of `sim::set_course`, with a velocity that is already known.
    void steer(const Movement& movement) {
        sim::change_bullet(world_, at_, [&](sim::Bullet& bullet) {
            bullet.heading = movement.heading;
            bullet.speed = movement.speed;
            bullet.drift = movement.drift;
            bullet.velocity = movement.velocity;
        });
    }

    void glide(Glide& glide) {
        glide.ahead = turned(glide.ahead, glide.rotation);
        sim::change_bullet(world_, at_, [&](sim::Bullet& bullet) {
            bullet.heading = math::wrap_angle(bullet.heading + glide.turn);
            bullet.speed += glide.speed;
            bullet.drift += glide.drift;
            bullet.velocity = bullet.drift + bullet.speed * glide.ahead;
        });
    }

    void remove() { world_.bullets.remove(at_); }

private:
    sim::World& world_;
    sim::BulletStore::Slot at_ = 0;
};

} // namespace tractrix::bulletml
