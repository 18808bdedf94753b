#include "sim/player/ship.hpp"

#include "math/vector.hpp"
#include "sim/enemy/boss.hpp"
#include "sim/world.hpp"

#include <glm/geometric.hpp>

#include <algorithm>

namespace tractrix::sim {
namespace {

void drop_bomb(World& world, Player& player) {
    Ship& ship = player.ship;
    --player.bombs;
    ship.state = ShipState::flying;
    ship.shock_ticks = world.tuning.bomb.shock_ticks;
    ship.shield_ticks = std::max(ship.shield_ticks, world.tuning.bomb.shield_ticks);
    report(world, EventKind::bombed, player);

    forfeit_phase_bonuses(world);
    if (kind_of(world, ship).scripted_bomb) {
        return;
    }
    for (Enemy& enemy : world.enemies) {
        // A part that relays damage is skipped, or its parent would be hurt once for each part.
        if (can_be_hurt(world, enemy) && !kind_of(world, enemy).relay) {
            hurt_enemy(world, enemy, world.tuning.bomb.damage, DamageSource::weapon, player.index);
        }
    }
}

void respawn(World& world, Player& player) {
    player.ship.state = ShipState::flying;
    player.ship.shield_ticks = world.tuning.ship.shield_ticks;
    player.bombs = std::max(player.bombs, world.tuning.bomb.stock);
    report(world, EventKind::respawned, player);
}

void run_countdowns(World& world, Player& player) {
    Ship& ship = player.ship;
    if (ship.shield_ticks > 0) {
        --ship.shield_ticks;
    }
    if (ship.shock_ticks > 0) {
        --ship.shock_ticks;
        if (!kind_of(world, ship).scripted_bomb) {
            cancel_bullets(world);
        }
    }
    if (ship.state == ShipState::hit && --ship.state_ticks <= 0) {
        lose_ship(world, player);
    } else if (ship.state == ShipState::lost && player.lives > 0 && --ship.state_ticks <= 0) {
        respawn(world, player);
    }
}

} // namespace

glm::vec2 kept_in_field(const ShipKind& kind, glm::vec2 position) {
    return math::nearest_point({.centre = field.centre, .size = field.size - kind.hull}, position);
}

glm::vec2 steering(Input input) {
    const auto axis = [input](Button less, Button more) {
        return static_cast<float>(input.held(more)) - static_cast<float>(input.held(less));
    };
    return math::normalised({axis(Button::left, Button::right), axis(Button::up, Button::down)});
}

void fly_ship(World& world, Player& player, Input input) {
    Ship& ship = player.ship;
    const bool bomb_pressed = input.pressed_since(player.input).held(Button::bomb);
    player.input = input;
    ship.previous = ship.position;

    if (bomb_pressed && player.bombs > 0 && ship.shock_ticks == 0 &&
        ship.state != ShipState::lost) {
        drop_bomb(world, player);
    }
    run_countdowns(world, player);

    if (ship.state == ShipState::flying) {
        const ShipKind& kind = kind_of(world, ship);
        const float speed = input.held(Button::focus) ? kind.focus_speed : kind.speed;
        ship.position = kept_in_field(kind, ship.position + steering(input) * speed);
    }
}

void lose_ship(World& world, Player& player) {
    if (player.ship.state == ShipState::lost) {
        return;
    }
    player.ship.state = ShipState::lost;
    player.ship.state_ticks = world.tuning.ship.respawn_ticks;
    --player.lives;
    ++world.score.deaths;
    world.score.multiplier = 1;
    chain_of(world, player).charge = 0;
    report(world, EventKind::ship_lost, player);

    forfeit_phase_bonuses(world);
    cancel_bullets(world);
}

void hit_ship(World& world, Player& player) {
    Ship& ship = player.ship;
    if (ship.state != ShipState::flying || ship.shield_ticks > 0) {
        return;
    }
    report(world, EventKind::touched, player);
    if (world.invulnerable) {
        return;
    }
    ship.state = ShipState::hit;
    ship.state_ticks = world.tuning.bomb.grace_ticks;
    report(world, EventKind::ship_hit, player);
}

} // namespace tractrix::sim
