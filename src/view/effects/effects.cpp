#include "view/effects/effects.hpp"

#include "i18n/tr.hpp"
#include "view/effects/explosions.hpp"
#include "view/text_format.hpp"

#include <algorithm>
#include <array>

namespace tractrix::view {
namespace {

using draw::palette::brass;
using draw::palette::cyan;
using draw::palette::ember;
using draw::palette::mint;
using draw::palette::paper;

/// Only this many events of one kind get an effect in a tick. More would cost time but not be seen.
constexpr int max_events_of_a_kind = 16;
constexpr int max_cancelled_bullets = 200;
/// Just below the HUD's multiplier, where a number hides nothing that the ship must dodge.
constexpr glm::vec2 under_multiplier{160, 72};

/// The data that is needed to start an effect, and the systems that the effect is added to.
struct EffectContext {
    const content::PackList& packs;
    const BuiltInLooks& built_in;
    const sim::World& world;
    Particles& particles;
    Notifications& notifications;
    ScreenEffects& screen_effects;
    int& ticks_to_burst;
};

void ripple_options(const EffectContext& context, const sim::Player& player, float from, float to,
                    draw::Colour colour) {
    const auto& options = chain_of(context.world, player).options;
    for (std::size_t i = 0; i < options.size(); i += options.size() / 12 + 1) {
        emit_ripple(context.particles, options[i].position, from, to, colour);
    }
}

void show_hit(const EffectContext& context, const sim::Event& event) {
    if (event.detail == static_cast<int>(sim::DamageSource::volley)) {
        emit_glint(context.particles, event.at, 34, mint);
        emit_ripple(context.particles, event.at, 5, 24, mint);
        emit_sparks(context.particles, event.at, 4, 6, mint);
    } else {
        emit_glint(context.particles, event.at, 13, draw::rgb(0xffe0a0));
        emit_sparks(context.particles, event.at, 1, 5, ember);
    }
}

void show_kill(const EffectContext& context, const sim::Event& event) {
    const sim::EnemyKind& kind = context.world.enemy_kinds[event.detail];
    const LookRef look = find_look(context.packs, kind.look);
    if (kind.boss) {
        emit_boss_explosion(context.particles, context.built_in, event.at, event.size, look,
                            kind.scale);
        context.ticks_to_burst = boss_explosion_ticks;
    } else if (kind.ghost && look) {
        emit_explosion(context.particles, context.built_in, event.at,
                       look->size.y * kind.scale / 4);
    } else if (!kind.ghost) {
        emit_explosion(context.particles, context.built_in, event.at, event.size);
    }
    context.screen_effects.shake(std::min((event.size - 12) / 5, 6.0f));
    if (event.points > 0) {
        const bool multiplied = context.world.score.multiplier > 1;
        context.notifications.pop_up(
            group_digits(event.points), event.at - glm::vec2{0, 22 + event.size},
            multiplied ? mint : paper, std::clamp(event.size * 0.6f, 14.0f, 26.0f));
    }
}

void show_pickup(const EffectContext& context, const sim::Event& event) {
    const sim::PickupKind& kind = context.world.pickup_kinds[event.detail];
    emit_ripple(context.particles, event.at, 8, 30, paper);
    emit_glint(context.particles, event.at, 28, paper);
    const glm::vec2 above = event.at - glm::vec2{0, 26};
    if (!kind.label.empty()) {
        context.notifications.pop_up(kind.label, above, mint, 15);
    } else if (event.points > 0) {
        context.notifications.pop_up(group_digits(event.points), above, brass, 13);
    }
}

void show_phase_end(const EffectContext& context, const sim::Event& event) {
    if (event.kind == sim::EventKind::phase_timed_out) {
        context.notifications.show_card(tr_noop("TIME UP"), tr_noop("No bonus"),
                                        draw::palette::muted);
        return;
    }
    if (event.points > 0) {
        context.notifications.show_card(tr_noop("FLAWLESS PHASE"), "+" + group_digits(event.points),
                                        mint);
    } else {
        context.notifications.show_card(tr_noop("PHASE BEATEN"), tr_noop("No bonus"), brass);
    }
    emit_explosion(context.particles, context.built_in, event.at, 52);
    context.particles.add({.shape = Shape::dial,
                           .position = event.at,
                           .size = 60,
                           .end_size = 700,
                           .colour = paper,
                           .end_colour = brass,
                           .life = 50,
                           .spin = 0.004f});
    context.screen_effects.shake(7);
    context.screen_effects.flash(brass);
}

void show_ship_event(const EffectContext& context, const sim::Event& event) {
    using enum sim::EventKind;
    if (event.kind == bombed) {
        emit_bomb_shock(context.particles, context.world, context.world.players[event.player]);
        context.screen_effects.shake(9);
        context.screen_effects.flash(cyan);
    } else if (event.kind == ship_hit) {
        emit_glint(context.particles, event.at, 70, draw::palette::red);
        context.screen_effects.shake(4);
    } else if (event.kind == ship_lost) {
        emit_ship_explosion(context.particles, event.at);
        context.screen_effects.shake(13);
        context.screen_effects.flash(paper);
    } else {
        emit_glint(context.particles, event.at, 60, cyan);
        emit_ripple(context.particles, event.at, 14, 70, cyan);
    }
}

void show_event(const EffectContext& context, const sim::Event& event) {
    using enum sim::EventKind;
    Particles& particles = context.particles;
    const sim::Player& player = context.world.players[event.player];
    const glm::vec2 ship = player.ship.position;
    switch (event.kind) {
    case shot_fired:
        particles.add({.shape = Shape::flare,
                       .position = math::advance(ship, facing(context.world), 30),
                       .velocity = ship - player.ship.previous,
                       .size = 15,
                       .end_size = 8,
                       .colour = cyan,
                       .end_colour = cyan,
                       .life = 4});
        break;
    case missile_launched:
        emit_glint(particles, event.at, 24, mint);
        break;
    case volley_launched:
        emit_glint(particles, event.at, 40, mint);
        break;
    case reeled:
        emit_ripple(particles, ship, 70, 16, faded(cyan, 0.7f));
        break;
    case chain_dragged:
        emit_glint(particles, event.at, 28, cyan);
        break;
    case option_planted:
        emit_ripple(particles, event.at, 34, 17, mint);
        break;
    case chain_planted:
        ripple_options(context, player, 16, 32, faded(mint, 0.6f));
        break;
    case swept:
        emit_swept_charge(particles, event.at);
        break;
    case looped:
        emit_glint(particles, event.at, 60,
                   draw::rgb(kind_of(context.world, player.ship).chain.colour));
        break;
    case touched:
        emit_sparks(particles, ship, 3, 4, draw::palette::red);
        break;
    case grazed:
        particles.add({.shape = Shape::flare,
                       .position = (ship + event.at) / 2.0f,
                       .size = 12,
                       .end_size = 3,
                       .colour = draw::palette::white,
                       .end_colour = cyan,
                       .life = 10});
        break;
    case charge_full:
        ripple_options(context, player, 14, 56, paper);
        context.notifications.pop_up(tr_noop("FULL CHARGE"), ship - glm::vec2{0, 34}, mint, 15);
        break;
    case multiplier_raised:
        context.notifications.pop_up("×" + std::to_string(context.world.score.multiplier),
                                     under_multiplier, mint, 28);
        break;
    case bombed:
    case ship_hit:
    case ship_lost:
    case respawned:
        show_ship_event(context, event);
        break;
    case picked_up:
        show_pickup(context, event);
        break;
    case extended:
        emit_ripple(particles, ship, 20, 110, mint);
        context.notifications.pop_up(tr_noop("EXTRA SHIP"), ship - glm::vec2{0, 56}, mint, 22);
        break;
    case enemy_fired:
        particles.add({.shape = Shape::glow,
                       .position = event.at,
                       .size = 24,
                       .end_size = 14,
                       .colour = draw::rgb(0xff7090),
                       .end_colour = ember,
                       .life = 7});
        break;
    case enemy_hit:
        show_hit(context, event);
        break;
    case deflected:
        emit_sparks(particles, event.at, 2, 4, draw::palette::muted);
        break;
    case enemy_killed:
        show_kill(context, event);
        break;
    case bullet_blocked:
        emit_sparks(particles, event.at, 2, 2.5f, ember);
        break;
    case bullet_cancelled:
        particles.add({.shape = Shape::flare,
                       .position = event.at,
                       .velocity = {0, -1.2f},
                       .size = 17,
                       .end_size = 7,
                       .colour = paper,
                       .end_colour = cyan,
                       .life = 26});
        break;
    case laser_warned:
        emit_ripple(particles, event.at, 56, 6, draw::palette::red);
        break;
    case laser_fired:
        emit_glint(particles, event.at, 70, ember);
        context.screen_effects.shake(2);
        break;
    case phase_started:
        particles.add({.shape = Shape::dial,
                       .position = event.at,
                       .size = 300,
                       .end_size = 90,
                       .colour = brass,
                       .end_colour = ember,
                       .life = 44,
                       .spin = -0.015f});
        break;
    case phase_beaten:
    case phase_timed_out:
        show_phase_end(context, event);
        break;
    case explosion:
        emit_explosion(particles, context.built_in, event.at, event.size);
        break;
    case shake:
        context.screen_effects.shake(event.size);
        break;
    case flash:
        context.screen_effects.flash(paper);
        break;
    case warning:
        context.notifications.warn();
        break;
    case alert:
        context.notifications.alert(event.at, event.detail, event.phase);
        break;
    case sound:
    case choice_moved:
    case prompt_closed:
        break;
    }
}

/// How many events of this kind may have an effect in one tick. A boss's death and an alert are
/// always shown.
int max_shown(const sim::World& world, const sim::Event& event) {
    const bool boss_died =
        event.kind == sim::EventKind::enemy_killed && world.enemy_kinds[event.detail].boss;
    if (boss_died || event.kind == sim::EventKind::alert) {
        return static_cast<int>(world.events.size());
    }
    return event.kind == sim::EventKind::bullet_cancelled ? max_cancelled_bullets
                                                          : max_events_of_a_kind;
}

} // namespace

void step_effects(Effects& effects) {
    effects.particles.step();
    effects.notifications.step();
    effects.screen_effects.step();
    if (effects.ticks_to_burst == 0) {
        return;
    }
    effects.screen_effects.shake(3);
    if (--effects.ticks_to_burst == 0) {
        effects.screen_effects.shake(14);
        effects.screen_effects.flash(draw::palette::white);
    }
}

void show_events(const content::PackList& packs, const BuiltInLooks& built_in,
                 const sim::World& world, Effects& effects) {
    const EffectContext context{packs,
                                built_in,
                                world,
                                effects.particles,
                                effects.notifications,
                                effects.screen_effects,
                                effects.ticks_to_burst};
    std::array<int, 256> shown{}; // A count for each EventKind, which is one byte.
    for (const sim::Event& event : world.events) {
        if (shown.at(static_cast<std::size_t>(event.kind))++ < max_shown(world, event)) {
            show_event(context, event);
        }
    }
    effects.notifications.drop_stale_alerts(world);
    effects.particles.attract(world.chains);
}

} // namespace tractrix::view
