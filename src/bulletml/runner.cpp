#include "bulletml/runner.hpp"

#include "bulletml/bullets.hpp"
#include "bulletml/interpreter.hpp"

#include <algorithm>
#include <iterator>

namespace tractrix::bulletml {
namespace {

/// One tick of one bullet. Returns the next tick at which it has anything to do.
int act(Actor& actor, BulletCursor& bullet, const math::Rect& firing_range, Scope& scope) {
    Thread& thread = actor.thread;
    const int tick = scope.world.tick;
    if (thread.ramping != 0) {
        advance_ramps(thread, actor.course, *actor.setting, tick);
        bullet.steer(actor.course, *actor.setting);
    }
    if (thread.wake <= tick) {
        Body body{actor.setting, actor.course, bullet.position(),
                  math::contains(firing_range, bullet.position())};
        run_commands(thread, body, scope);
        if (body.vanished) {
            bullet.remove();
            return never;
        }
    }
    return thread.ramping != 0 ? tick + 1 : thread.wake;
}

} // namespace

Emitter make_emitter(std::shared_ptr<const Setting> setting, int tick, double facing) {
    Emitter emitter{.setting = std::move(setting), .course = {facing}};
    const Pattern& pattern = *emitter.setting->pattern;
    for (const int top : pattern.tops) {
        emitter.threads.push_back(start_thread(pattern, top, tick));
    }
    return emitter;
}

bool finished(const Emitter& emitter) {
    return std::ranges::all_of(emitter.threads,
                               [](const Thread& thread) { return thread.wake == never; });
}

void Runner::run_emitter(sim::World& world, Dice dice, Emitter& emitter, glm::vec2 muzzle,
                         bool may_fire) {
    const Setting& setting = *emitter.setting;
    const glm::vec2 position = muzzle + emitter.offset;
    Scope scope{world, dice, steps_, roles_.size(), newborn_};
    Body body{emitter.setting, emitter.course, position,
              may_fire && math::contains(firing_range_, position)};
    for (Thread& thread : emitter.threads) {
        advance_ramps(thread, emitter.course, setting, world.tick);
        run_commands(thread, body, scope);
    }
    if (body.vanished) {
        emitter.threads.clear();
    }
    emitter.offset +=
        math::advance(drift_of(emitter.course, setting), heading_of(emitter.course, setting),
                      speed_of(emitter.course, setting));
}

void Runner::run_bullets(sim::World& world, Dice dice) {
    Scope scope{world, dice, steps_, roles_.size(), newborn_};
    BulletCursor bullet(world);
    for (Role& role : roles_) {
        if (!bullet.seek(role.bullet)) {
            role.wake = never;
        } else if (role.wake <= world.tick) {
            role.wake = act(*role.actor, bullet, firing_range_, scope);
        }
    }
    // A bullet whose actions have ended flies on as an ordinary one, at no cost here.
    std::erase_if(roles_, [](const Role& role) { return role.wake == never; });
    std::ranges::move(newborn_, std::back_inserter(roles_));
    newborn_.clear();
    steps_ = 0;
}

} // namespace tractrix::bulletml
