#include "sim/enemy/boss.hpp"

#include "sim/world.hpp"

#include <algorithm>

namespace tractrix::sim {
namespace {

void clear_up_after(World& world, Id phase) {
    cancel_bullets(world);
    for (Enemy& enemy : world.enemies) {
        if (enemy.alive && enemy.phase_owner == phase) {
            destroy_enemy(world, enemy, DamageSource::script);
        }
    }
}

} // namespace

void begin_phase(World& world, Enemy& boss, Phase phase) {
    phase.id = new_id(world);
    phase.ticks_left = phase.ticks;
    boss.hp = phase.hp;
    world.events.push_back({.kind = EventKind::phase_started,
                            .at = boss.position,
                            .id = boss.id,
                            .detail = phase.number,
                            .enemy_kind = boss.kind});
    boss.phase = std::move(phase);
}

bool phase_running(const World& world, Id phase) {
    std::uint32_t hint = 0;
    return phase_running(world, phase, hint);
}

bool phase_running(const World& world, Id phase, std::uint32_t& hint) {
    const auto is_in_phase = [phase](const Enemy& enemy) {
        return enemy.phase && enemy.phase->id == phase && enemy.alive;
    };
    if (hint >= world.enemies.size() || !is_in_phase(world.enemies[hint])) {
        hint = static_cast<std::uint32_t>(std::ranges::find_if(world.enemies, is_in_phase) -
                                          world.enemies.begin());
    }
    return hint < world.enemies.size();
}

void end_phase(World& world, Enemy& boss, bool beaten) {
    const Phase phase = *boss.phase;
    boss.phase.reset();

    const int bonus = beaten && phase.flawless ? phase.bonus : 0;
    add_points(world, bonus);
    world.score.phase_bonuses += bonus > 0 ? 1 : 0;
    world.events.push_back({.kind = beaten ? EventKind::phase_beaten : EventKind::phase_timed_out,
                            .at = boss.position,
                            .id = boss.id,
                            .detail = phase.number,
                            .points = bonus,
                            .enemy_kind = boss.kind});

    clear_up_after(world, phase.id);
}

void time_phases(World& world) {
    for (Enemy& boss : world.enemies) {
        if (boss.alive && boss.phase && (boss.hp <= 0 || --boss.phase->ticks_left <= 0)) {
            end_phase(world, boss, boss.hp <= 0);
        }
    }
    clear_up_after_removed_bosses(world);
}

void clear_up_after_removed_bosses(World& world) {
    for (const Enemy& boss : world.enemies) {
        if (!boss.alive && boss.phase) {
            clear_up_after(world, boss.phase->id);
        }
    }
}

void forfeit_phase_bonuses(World& world) {
    for (Enemy& enemy : world.enemies) {
        if (enemy.phase) {
            enemy.phase->flawless = false;
        }
    }
}

} // namespace tractrix::sim
