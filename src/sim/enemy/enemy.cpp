#include "sim/enemy/enemy.hpp"

#include "math/aim.hpp"
#include "math/angle.hpp"
#include "sim/world.hpp"

#include <algorithm>
#include <span>

namespace tractrix::sim {
namespace {

/// An enemy that has been on screen is removed once it is this far off it.
constexpr float exit_margin = 48;
/// An enemy that has not yet been on screen is removed once it is this far off it.
constexpr float approach_margin = 2000;

glm::vec2 origin_of(const World& world, const Enemy& enemy) {
    const Enemy* parent = find(world.enemies, enemy.parent);
    return parent ? parent->position : glm::vec2{};
}

/// How far the enemy's parts reach from its centre. A formation is removed only when all of it has
/// left the screen.
float span_of_parts(const World& world, const Enemy& enemy) {
    float span = 0;
    const std::span candidates(first_from(world.enemies, enemy.first_part),
                               first_from(world.enemies, enemy.last_part + 1));
    for (const Enemy& part : candidates) {
        if (part.alive && part.parent == enemy.id) {
            span =
                std::max(span, glm::length(part.local) + glm::length(bounds_of(world, part).size));
        }
    }
    return span;
}

bool has_left(const World& world, const Enemy& enemy) {
    if (enemy.parent != no_id || kind_of(world, enemy).boss) {
        return false;
    }
    const float margin = enemy.entered ? exit_margin + excursion(enemy.motion) : approach_margin;
    const math::Rect bounds = bounds_of(world, enemy);
    return !math::touches(math::grown(field, margin), bounds) &&
           !math::touches(math::grown(field, margin + span_of_parts(world, enemy)), bounds);
}

/// An anchored enemy faces the way that it moves over the map, so scrolling does not turn it.
void face_motion(Enemy& enemy) {
    const auto* anchor = std::get_if<Anchor>(&enemy.motion);
    const glm::vec2 from = anchor ? glm::vec2{} : enemy.previous;
    const glm::vec2 to = anchor ? anchor->velocity : enemy.position;
    if (enemy.faces_motion && to != from) {
        enemy.facing = math::aim(from, to);
    }
}

void explode(World& world, const Enemy& enemy, std::int64_t points,
             std::optional<PlayerIndex> killer) {
    const glm::vec2 size = bounds_of(world, enemy).size;
    world.events.push_back({.kind = EventKind::enemy_killed,
                            .at = enemy.position,
                            .id = enemy.id,
                            .detail = enemy.kind,
                            .size = (size.x + size.y) / 4,
                            .points = points,
                            .phase = enemy.phase_owner,
                            .player = killer.value_or(0),
                            .by_player = killer.has_value()});
}

/// A part has a higher id than its parent, so one pass in order of id reaches parts of parts too.
void remove_with_parts(World& world, Enemy& enemy, bool exploding) {
    enemy.alive = false;
    Id last = enemy.last_part;
    for (auto part = first_from(world.enemies, enemy.first_part);
         part != world.enemies.end() && part->id <= last; ++part) {
        if (part->alive && part->parent != no_id && !find(world.enemies, part->parent)) {
            part->alive = false;
            last = std::max(last, part->last_part);
            if (exploding) {
                explode(world, *part, 0, std::nullopt);
            }
        }
    }
}

/// The enemy that takes the damage when this one is struck.
template <class AnyWorld, class AnyEnemy>
AnyEnemy& victim_of(AnyWorld& world, AnyEnemy& struck) {
    AnyEnemy* victim = &struck;
    while (kind_of(world, *victim).relay && find(world.enemies, victim->parent)) {
        victim = find(world.enemies, victim->parent);
    }
    return *victim;
}

} // namespace

Enemy& spawn_enemy(World& world, int kind, glm::vec2 at, Id parent) {
    Enemy enemy{.id = new_id(world),
                .kind = kind,
                .parent = parent,
                .facing = facing(world) + math::pi,
                .hp = world.enemy_kinds[kind].hp};
    place_enemy(world, enemy, at);
    if (Enemy* carrier = find(world.enemies, parent)) {
        carrier->first_part = carrier->first_part == no_id ? enemy.id : carrier->first_part;
        carrier->last_part = enemy.id;
    }
    return world.enemies.emplace_back(std::move(enemy));
}

void place_enemy(const World& world, Enemy& enemy, glm::vec2 local) {
    enemy.local = local;
    enemy.position = origin_of(world, enemy) + local;
    enemy.previous = enemy.position;
}

math::Rect bounds_of(const World& world, const Enemy& enemy) {
    const EnemyKind& kind = kind_of(world, enemy);
    return {.centre = enemy.position, .size = kind.size.value_or(glm::vec2{2 * kind.radius})};
}

bool on_screen(const World& world, const Enemy& enemy) {
    return math::touches(field, bounds_of(world, enemy));
}

bool can_be_hurt(const World& world, const Enemy& enemy) {
    if (!enemy.alive || enemy.armoured || kind_of(world, enemy).ghost || !on_screen(world, enemy)) {
        return false;
    }
    const Enemy& victim = victim_of(world, enemy);
    return !victim.armoured && (victim.phase || !kind_of(world, victim).boss);
}

bool may_fire(const World& world, const Enemy& enemy, glm::vec2 muzzle) {
    const Tuning::Enemies& tuning = world.tuning.enemies;
    const glm::vec2 size = bounds_of(world, enemy).size;
    const bool small = std::max(size.x, size.y) <= 2 * tuning.small_radius &&
                       !kind_of(world, enemy).boss && enemy.phase_owner == no_id;
    const bool point_blank =
        small && glm::distance(muzzle, aim_point(world, muzzle)) < tuning.point_blank;
    return math::contains(field, muzzle) && !point_blank;
}

void move_enemies(World& world) {
    for (Enemy& enemy : world.enemies) {
        if (!enemy.alive) {
            continue;
        }
        enemy.local = step_motion(world, enemy);
        enemy.previous = enemy.position;
        enemy.position = origin_of(world, enemy) + enemy.local;
        face_motion(enemy);
        if (enemy.spin != 0) {
            enemy.facing = math::wrap_angle(enemy.facing + enemy.spin);
        }
        ++enemy.age;
        enemy.entered = enemy.entered || on_screen(world, enemy);
        if (has_left(world, enemy)) {
            dismiss_enemy(world, enemy);
        }
    }
}

void hurt_enemy(World& world, Enemy& enemy, float damage, DamageSource source, PlayerIndex player) {
    Enemy& victim = victim_of(world, enemy);
    if (victim.phase && source == DamageSource::weapon) {
        damage *= world.tuning.enemies.boss_share;
    }
    victim.hp = std::max(victim.hp - damage, 0.0f);
    if (victim.hp == 0 && !victim.phase) {
        destroy_enemy(world, victim, source, player);
    }
}

void strike(World& world, PlayerIndex player, Enemy* enemy, glm::vec2 at, float damage,
            DamageSource source) {
    if (!enemy || !can_be_hurt(world, *enemy)) {
        world.events.push_back({.kind = EventKind::deflected, .at = at, .player = player});
        return;
    }
    world.events.push_back({.kind = EventKind::enemy_hit,
                            .at = at,
                            .id = enemy->id,
                            .detail = static_cast<int>(source),
                            .player = player,
                            .enemy_kind = enemy->kind,
                            .damage = damage});
    if (source == DamageSource::volley) {
        earn(world, world.tuning.volley.points);
        hold_multiplier(world);
    }
    hurt_enemy(world, *enemy, damage, source, player);
}

void destroy_enemy(World& world, Enemy& enemy, DamageSource source, PlayerIndex player) {
    const EnemyKind& kind = kind_of(world, enemy);
    std::int64_t points = 0;
    if (source != DamageSource::script) {
        ++world.score.kills;
        points = earn(world, kind.points);
        if (kind.drop) {
            drop_pickup(world, *kind.drop, enemy.position);
        }
    }
    if (source == DamageSource::volley) {
        raise_multiplier(world);
    }
    explode(world, enemy, points,
            source == DamageSource::script ? std::nullopt : std::optional(player));
    remove_with_parts(world, enemy, true);
}

void dismiss_enemy(World& world, Enemy& enemy) { remove_with_parts(world, enemy, false); }

} // namespace tractrix::sim
