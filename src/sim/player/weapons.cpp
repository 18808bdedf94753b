#include "sim/player/weapons.hpp"

#include "math/aim.hpp"
#include "math/heading.hpp"
#include "math/homing.hpp"
#include "sim/player/net.hpp"
#include "sim/world.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace tractrix::sim {
namespace {

/// Missiles leave at an angle, by turns up and down, so that the player can see them curve in.
constexpr float launch_angle = math::to_radians(65);

/// Counts a reload timer down. If the weapon is ready and `wanted`, it restarts the timer and
/// returns true.
bool trigger(int& reload_ticks, int interval, bool wanted) {
    reload_ticks = std::max(reload_ticks - 1, 0);
    if (reload_ticks > 0 || !wanted) {
        return false;
    }
    reload_ticks = interval;
    return true;
}

bool is_firing(const Player& player) {
    return player.ship.state == ShipState::flying && player.input.held(Button::fire);
}

/// The options hold their fire while they are reeled in.
bool fires_options(const Player& player) {
    return is_firing(player) && !player.input.held(Button::reel);
}

void fire_shots(World& world, const Player& player) {
    const auto fire_from = [&](int kind, glm::vec2 from) {
        world.shots.push_back(
            {.kind = kind,
             .owner = player.index,
             .position = from,
             .velocity = math::advance({}, facing(world), world.shot_kinds[kind].speed)});
    };
    const ShipKind& kind = kind_of(world, player.ship);
    if (kind.shot && !kind.scripted_weapon) {
        fire_from(*kind.shot, player.ship.position);
        report(world, EventKind::shot_fired, player);
    }
    const Chain& chain = chain_of(world, player);
    for (std::size_t i = 0; i < chain.options.size(); ++i) {
        if (kind.option_shot && fires_options(player) &&
            holder_of(world, chain, i) == player.index) {
            fire_from(*kind.option_shot, chain.options[i].position);
        }
    }
}

std::vector<const Enemy*> targets_in(const World& world) {
    std::vector<const Enemy*> targets;
    targets.reserve(world.enemies.size());
    for (const Enemy& enemy : world.enemies) {
        if (can_be_hurt(world, enemy)) {
            targets.push_back(&enemy);
        }
    }
    return targets;
}

/// A volley spreads its missiles over all the targets. With none, the chain keeps its charge.
void fire_volley(World& world, Chain& chain, bool firing) {
    const Tuning::Volley& tuning = world.tuning.volley;
    std::vector<const Enemy*> targets;
    if (firing && fully_planted(chain) && chain.charge >= tuning.cost) {
        targets = targets_in(world);
    }
    if (!trigger(chain.reload_ticks, tuning.interval, !targets.empty())) {
        return;
    }
    for (const Option& option : chain.options) {
        if (chain.charge >= tuning.cost) {
            chain.charge -= tuning.cost;
            const Enemy* target = targets[next_missile_number(world, chain) % targets.size()];
            launch_missile(world, chain, option.position, true, target->id);
        }
    }
}

const Enemy* nearest_of(const std::vector<const Enemy*>& targets, glm::vec2 point) {
    const auto nearest = std::ranges::min_element(targets, {}, [&](const Enemy* enemy) {
        return math::distance_squared(enemy->position, point);
    });
    return nearest == targets.end() ? nullptr : *nearest;
}

const Enemy* choose_target(const World& world, const Missile& missile,
                           const std::vector<const Enemy*>& targets) {
    const Enemy* kept = find(world.enemies, missile.target);
    return kept && can_be_hurt(world, *kept) ? kept : nearest_of(targets, missile.position);
}

void turn_shot_towards(Shot& shot, const Enemy* target, float max_turn) {
    if (target) {
        const float heading =
            math::home(shot.position, math::aim({}, shot.velocity), target->position, max_turn);
        shot.velocity = math::advance({}, heading, glm::length(shot.velocity));
    }
}

} // namespace

math::Rect bounds_of(const World& world, const Shot& shot) {
    const glm::vec2 size = kind_of(world, shot).size;
    if (shot.velocity.y == 0) {
        return {.centre = shot.position, .size = size};
    }
    const glm::vec2 along = glm::abs(shot.velocity) / (glm::length(shot.velocity) + 1e-20f);
    return {.centre = shot.position, .size = along * size.x + glm::vec2{along.y, along.x} * size.y};
}

void launch_missile(World& world, Chain& chain, glm::vec2 from, bool volley, Id target) {
    const bool downward = next_missile_number(world, chain) % 2 == 0;
    ++chain.missiles_launched;
    world.missiles.push_back(
        {.id = new_id(world),
         .owner = chain.owner,
         .position = from,
         .previous = from,
         .heading = math::wrap_angle(facing(world) + (downward ? launch_angle : -launch_angle)),
         .target = target,
         .volley = volley});
    world.events.push_back(
        {.kind = volley ? EventKind::volley_launched : EventKind::missile_launched,
         .at = from,
         .player = chain.owner});
}

void fire_weapons(World& world, Player& player) {
    Ship& ship = player.ship;
    if (trigger(ship.reload_ticks, kind_of(world, ship).shot_interval, is_firing(player))) {
        fire_shots(world, player);
    }

    Chain& chain = chain_of(world, player);
    if (player.index != chain.owner) {
        return; // A net launches its missiles once a tick, and not once for each player.
    }
    for (std::size_t i = 0; i < chain.options.size(); ++i) {
        Option& option = chain.options[i];
        const bool wanted = option.state == OptionState::planted &&
                            fires_options(world.players[holder_of(world, chain, i)]);
        if (trigger(option.reload_ticks, world.tuning.missile.interval, wanted)) {
            launch_missile(world, chain, option.position, false, no_id);
        }
    }
    const Player* far_end = far_end_of(world, chain);
    fire_volley(world, chain,
                fires_options(player) || (far_end != nullptr && fires_options(*far_end)));
}

void move_shots(World& world) {
    const auto homes = [&](const Shot& shot) { return kind_of(world, shot).home > 0; };
    const std::vector<const Enemy*> targets =
        std::ranges::any_of(world.shots, homes) ? targets_in(world) : std::vector<const Enemy*>{};
    std::size_t tests = 0;
    for (Shot& shot : world.shots) {
        const ShotKind& kind = kind_of(world, shot);
        if (kind.home > 0 && !check_shot_tests(world, tests)) {
            tests += targets.size();
            turn_shot_towards(shot, nearest_of(targets, shot.position), kind.home);
        }
        shot.alive =
            ++shot.age <= kind.life && !has_left_field(bounds_of(world, shot), shot.velocity);
        shot.position += shot.velocity;
    }
}

void steer_missiles(World& world) {
    if (world.missiles.empty()) {
        return;
    }
    const Tuning& tuning = world.tuning;
    const std::vector<const Enemy*> targets = targets_in(world);
    for (Missile& missile : world.missiles) {
        const float speed = missile.volley ? tuning.volley.speed : tuning.missile.speed;
        const float turn = missile.volley ? tuning.volley.turn : tuning.missile.turn;

        const Enemy* target = choose_target(world, missile, targets);
        missile.target = target ? target->id : no_id;
        if (target) {
            missile.heading = math::home(missile.position, missile.heading, target->position,
                                         math::to_radians(turn));
        }
        missile.previous = missile.position;
        missile.position = math::advance(missile.position, missile.heading, speed);
        missile.alive = ++missile.age <= tuning.missile.life;
    }
}

} // namespace tractrix::sim
