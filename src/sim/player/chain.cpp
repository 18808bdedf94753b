#include "sim/player/chain.hpp"

#include "math/lasso.hpp"
#include "math/lerp.hpp"
#include "math/rope.hpp"
#include "math/trail.hpp"
#include "math/verlet.hpp"
#include "sim/player/net.hpp"
#include "sim/world.hpp"

#include <algorithm>

namespace tractrix::sim {
namespace {

/// How hard a rope's extra weight pulls it taut, in pixels a tick per tick.
constexpr float push_per_weight = 0.04f;

/// Shortens the leash while the reel button is held, and lets it out again afterwards.
void reel(World& world, Chain& chain) {
    const ChainKind& kind = kind_of(world, chain);
    const Player& owner = owner_of(world, chain);
    const Player* far_end = far_end_of(world, chain);
    const bool reeling =
        owner.input.held(Button::reel) || (far_end != nullptr && far_end->input.held(Button::reel));
    if (reeling && chain.leash == kind.leash && !chain.options.empty()) {
        report(world, EventKind::reeled, owner);
    }
    chain.leash = std::clamp(chain.leash + (reeling ? -kind.reel_speed : kind.reel_speed),
                             std::min(kind.reel_leash, kind.leash), kind.leash);
}

void follow_path(Chain& chain, const ChainKind& kind, glm::vec2 ship) {
    math::extend_trail(chain.path, ship, kind.leash * static_cast<float>(chain.options.size()));
    float distance = 0;
    for (Option& option : chain.options) {
        distance += chain.leash;
        option.position = math::along_trail(chain.path, distance);
    }
}

void move_options(Chain& chain, const ChainKind& kind, glm::vec2 ship) {
    if (kind.motion == ChainMotion::rope) {
        math::keep_taut(chain.options, ship, (kind.weight - 1) * push_per_weight);
        return math::swing_rope(chain.options, ship, chain.leash, kind.friction, kind.weight);
    }
    for (Option& option : chain.options) {
        option.previous = option.position;
    }
    if (kind.motion == ChainMotion::leash) {
        math::drag_rope(chain.options, ship, chain.leash, kind.pull, &Option::position);
    } else if (kind.motion == ChainMotion::trail || kind.motion == ChainMotion::lasso) {
        follow_path(chain, kind, ship);
    } else {
        for (Option& option : chain.options) { // Reeling in shrinks the whole formation.
            const glm::vec2 goal = ship + option.place * (chain.leash / kind.leash);
            option.position = math::lerp(option.position, goal, kind.pull);
        }
    }
}

/// The part of the path that has made one loop cannot be part of another.
void close_lasso(World& world, Chain& chain) {
    const Ship& ship = owner_of(world, chain).ship;
    if (ship.position == ship.previous) {
        return;
    }
    chain.open_points = std::min(chain.open_points + 1, static_cast<int>(chain.path.size()));
    const math::Polygon loop = math::closed_loop(math::Polygon(chain.path).first(chain.open_points),
                                                 loop_reach, min_loop_area);
    if (!loop.empty()) {
        chain.open_points = 0;
        world.events.push_back({.kind = EventKind::looped,
                                .at = ship.position,
                                .player = chain.owner,
                                .outline = {loop.begin(), loop.end()}});
    }
}

/// A stretched elastic leash gets ever closer to its length but never reaches it, so we cannot ask
/// whether it is taut. We go by the option's speed instead. It must be faster to start being
/// dragged than to stay dragged, so the state cannot flicker. This is called hysteresis.
void update_state(World& world, const Chain& chain, Option& option) {
    const ChainKind& kind = kind_of(world, chain);
    const float moved = glm::distance(option.position, option.previous);
    if (moved > (option.state == OptionState::dragged ? kind.rest_speed : kind.drag_speed)) {
        option.state = OptionState::dragged;
        option.rest_ticks = 0;
    } else if (!kind.plants) {
        option.state = OptionState::resting;
    } else if (option.rest_ticks < kind.plant_ticks) {
        option.state = OptionState::resting;
        ++option.rest_ticks;
    } else if (option.state != OptionState::planted) {
        option.state = OptionState::planted;
        world.events.push_back(
            {.kind = EventKind::option_planted, .at = option.position, .player = chain.owner});
    }
}

/// A bullet close to any ship is left alone, so that a chain never works as a shield.
bool is_close_to_a_ship(const World& world, glm::vec2 point) {
    return std::ranges::any_of(world.players, [&](const Player& player) {
        return player.lives > 0 &&
               math::touches(math::Circle{point, 0},
                             math::Circle{player.ship.position, world.tuning.sweep.clearance});
    });
}

/// A bullet is worth more when more of the chain is being dragged: `dragged` options of `count`.
void sweep(World& world, Chain& chain, BulletStore::Slot slot, int dragged, int count) {
    const float share = static_cast<float>(dragged) / static_cast<float>(count);
    world.bullets.remove(slot);
    ++world.score.swept;
    add_charge(world, chain, world.tuning.sweep.charge * share);
    const std::int64_t points = earn(world, world.tuning.sweep.points * dragged / count);
    world.events.push_back({.kind = EventKind::swept,
                            .at = world.bullets.position(slot),
                            .points = points,
                            .player = chain.owner});
}

} // namespace

int count_in_state(const Chain& chain, OptionState state) {
    return static_cast<int>(std::ranges::count(chain.options, state, &Option::state));
}

bool fully_planted(const Chain& chain) {
    return !chain.options.empty() &&
           count_in_state(chain, OptionState::planted) == std::ssize(chain.options);
}

std::vector<math::Capsule> sweepers_of(const World& world, const Chain& chain) {
    const Tuning::Sweep& tuning = world.tuning.sweep;
    std::vector<math::Capsule> sweepers;
    sweepers.reserve(2 * chain.options.size() + 1);
    glm::vec2 parent = owner_of(world, chain).ship.position;
    for (const Option& option : chain.options) {
        if (option.state == OptionState::dragged && kind_of(world, chain).sweeps) {
            sweepers.push_back(
                {.from = option.previous, .to = option.position, .radius = tuning.option_radius});
            sweepers.push_back(
                {.from = parent, .to = option.position, .radius = tuning.link_radius});
        }
        parent = option.position;
    }
    const Player* far_end = far_end_of(world, chain);
    if (far_end && !sweepers.empty() && chain.options.back().state == OptionState::dragged) {
        sweepers.push_back(
            {.from = parent, .to = far_end->ship.position, .radius = tuning.link_radius});
    }
    return sweepers;
}

void set_charge(World& world, Chain& chain, float charge) {
    const float capacity = world.tuning.volley.capacity;
    if (chain.charge < capacity && charge >= capacity) {
        report(world, EventKind::charge_full, owner_of(world, chain));
    }
    chain.charge = std::min(charge, capacity);
}

void add_charge(World& world, Chain& chain, float charge) {
    set_charge(world, chain, chain.charge + charge);
}

void drag_chain(World& world, Chain& chain) {
    const Player& owner = owner_of(world, chain);
    const bool was_planted = fully_planted(chain);
    const bool was_still = count_in_state(chain, OptionState::dragged) == 0;

    reel(world, chain);
    if (chain.partner) {
        haul_net(world, chain);
    } else {
        move_options(chain, kind_of(world, chain), owner.ship.position);
    }
    for (Option& option : chain.options) {
        update_state(world, chain, option);
    }
    if (kind_of(world, chain).motion == ChainMotion::lasso && !chain.partner) {
        close_lasso(world, chain);
    }

    if (!was_planted && fully_planted(chain)) {
        report(world, EventKind::chain_planted, owner);
    }
    if (was_still && count_in_state(chain, OptionState::dragged) > 0) {
        report(world, EventKind::chain_dragged, owner);
    }
}

void sweep_bullets(World& world, Chain& chain, const CollisionCandidates& candidates) {
    const int dragged = count_in_state(chain, OptionState::dragged);
    if (dragged == 0 || candidates.empty() || !kind_of(world, chain).sweeps) {
        return;
    }
    const std::vector<math::Capsule> sweepers = sweepers_of(world, chain);
    math::Rect bounds = math::bounds(sweepers.front());
    for (const math::Capsule& sweeper : sweepers) {
        bounds = math::enclosing(bounds, math::bounds(sweeper));
    }
    const BulletStore& bullets = world.bullets;
    for (const BulletStore::Slot slot : candidates) {
        if (!bullets.may_reach(slot, bounds)) {
            continue;
        }
        const BulletKind& kind = world.bullet_kinds[bullets.kind(slot)];
        const glm::vec2 position = bullets.position(slot);
        const math::Capsule path{
            .from = position - bullets.velocity(slot), .to = position, .radius = kind.radius};
        // The whole path is within this circle, which is cheaper to test first.
        const math::Circle reach{position, kind.radius + glm::length(bullets.velocity(slot))};
        const auto is_crossed = [&](const math::Capsule& sweeper) {
            return math::touches(reach, sweeper) && math::touches(path, sweeper);
        };
        if (kind.soft && std::ranges::any_of(sweepers, is_crossed) &&
            !is_close_to_a_ship(world, position)) {
            sweep(world, chain, slot, dragged, static_cast<int>(chain.options.size()));
        }
    }
}

int sweep_area(World& world, Chain& chain, const Area& area, bool hard_too) {
    const BulletStore& bullets = world.bullets;
    int swept = 0;
    for (BulletStore::Slot slot = 0; slot < bullets.slots(); ++slot) {
        const BulletKind& kind = world.bullet_kinds[bullets.kind(slot)];
        if (bullets.alive(slot) && (kind.soft || hard_too) &&
            area.touches(math::Circle{bullets.position(slot), kind.radius})) {
            sweep(world, chain, slot, 1, 1);
            ++swept;
        }
    }
    return swept;
}

} // namespace tractrix::sim
