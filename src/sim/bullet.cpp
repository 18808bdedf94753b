#include "sim/bullet.hpp"

#include "math/heading.hpp"
#include "math/homing.hpp"
#include "sim/world.hpp"

#include <utility>

namespace tractrix::sim {
namespace {

constexpr int most_cancels_reported = 400;

/// The bursts that splitting bullets ask for, fired once the loop over the bullets is over.
using Splits = std::vector<std::pair<glm::vec2, Burst>>;

float heading_in_burst(const Burst& burst, int spoke, int blade) {
    const auto fraction = [](int part, int whole) {
        return static_cast<float>(part) / static_cast<float>(whole);
    };
    const float across = burst.fan > 1 ? fraction(blade, burst.fan - 1) - 0.5f : 0;
    return burst.heading + math::tau * fraction(spoke, burst.ring) + burst.arc * across;
}

void start_step(const World& world, Bullet& bullet, const BulletStep& step, Splits& splits) {
    if (step.aim) {
        bullet.heading = math::aim(bullet.position, world.ship.position);
    }
    if (step.split) {
        splits.emplace_back(bullet.position, *step.split);
        splits.back().second.heading += bullet.heading;
    }
    if (step.vanish) {
        bullet.alive = false;
    }
}

/// A step keeps no state: each tick covers an equal share of whatever change is left to make.
void continue_step(const World& world, Bullet& bullet, const BulletStep& step) {
    const auto ticks_left = static_cast<float>(step.at + step.ticks - bullet.age);
    if (step.speed) {
        bullet.speed += (*step.speed - bullet.speed) / ticks_left;
    }
    if (step.heading) {
        bullet.heading += math::wrap_angle(*step.heading - bullet.heading) / ticks_left;
    }
    if (step.home > 0) {
        bullet.heading =
            math::home(bullet.position, bullet.heading, world.ship.position, step.home);
    }
    bullet.drift += step.gravity;
    set_course(bullet, bullet.heading + step.turn, bullet.speed);
}

void run_steps(const World& world, Bullet& bullet, Splits& splits) {
    std::optional<int> become;
    for (const BulletStep& step : kind_of(world, bullet).steps) {
        if (bullet.age == step.at) {
            start_step(world, bullet, step, splits);
            become = step.become ? step.become : become;
        }
        if (bullet.age >= step.at && bullet.age < step.at + step.ticks) {
            continue_step(world, bullet, step);
        }
    }
    ++bullet.age;
    if (become) {
        bullet.kind = *become;
        bullet.age = 0;
    }
}

} // namespace

void set_course(Bullet& bullet, float heading, float speed) {
    bullet.heading = math::wrap_angle(heading);
    bullet.speed = speed;
    if (bullet.age >= 0) {
        bullet.velocity = math::advance(bullet.drift, bullet.heading, speed);
    }
}

BulletGroup fire(World& world, glm::vec2 from, const Burst& burst) {
    const Id first = world.next_id;
    if (world.bullets.size() + static_cast<std::size_t>(burst.ring) * burst.fan > max_bullets) {
        world.overflowed = true;
        return {first, first};
    }
    for (int spoke = 0; spoke < burst.ring; ++spoke) {
        for (int blade = 0; blade < burst.fan; ++blade) {
            const float heading = heading_in_burst(burst, spoke, blade);
            Bullet bullet{.id = new_id(world),
                          .kind = burst.kind,
                          .position = math::advance(from, heading, burst.distance),
                          .age = -world.bullet_kinds[burst.kind].delay};
            set_course(bullet, heading, burst.speed);
            world.bullets.push_back(bullet);
        }
    }
    return {first, world.next_id};
}

void move_bullets(World& world) {
    Splits splits;
    for (Bullet& bullet : world.bullets) {
        const BulletKind& kind = kind_of(world, bullet);
        // Culled before it moves, so that its last path is still tested against the ship.
        if (!bullet.alive ||
            !math::contains(math::grown(field, kind.radius + kind.margin), bullet.position)) {
            bullet.alive = false;
            continue;
        }
        if (bullet.age == 0 && kind.delay > 0) {
            set_course(bullet, bullet.heading, bullet.speed);
        }
        run_steps(world, bullet, splits);
        bullet.position += bullet.velocity;
    }
    for (const auto& [from, burst] : splits) {
        if (math::contains(field, from)) {
            fire(world, from, burst);
        }
    }
}

void cancel_bullets(World& world) {
    int reported = 0;
    for (Bullet& bullet : world.bullets) {
        if (std::exchange(bullet.alive, false) && ++reported <= most_cancels_reported) {
            world.events.push_back({.kind = EventKind::bullet_cancelled, .at = bullet.position});
        }
    }
    for (Laser& laser : world.lasers) {
        laser.alive = false;
    }
}

} // namespace tractrix::sim
