#include "replay/recorder.hpp"

#include "replay/playback.hpp"

#include <algorithm>

namespace tractrix::replay {

Recorder::Recorder(run::RunSpec spec)
    : run_(std::move(spec)), replay_{.spec = run_.spec(), .assisted = run_.spec().invulnerable} {}

Recorder::Recorder(Replay replay, Keyframes keyframes, int ticks)
    : run_(*keyframes.latest_up_to(ticks)), replay_(std::move(replay)),
      keyframes_(std::move(keyframes)) {
    go_back_to(ticks);
}

void Recorder::tick(sim::Inputs inputs, run::Shown shown) {
    if (run_.result() != run::Result::running) {
        return;
    }
    before_continue_.reset();
    replay_.inputs.push_back(inputs);
    run_.tick(inputs, shown);
    if (run_.ticks() == run_.stage_start().ticks + 1) {
        keyframes_ = keyframes_for_rewinding();
        keyframes_.add(run::Snapshot(run_));
    }
    if (run_.ticks() % ticks_per_hash == 0) {
        replay_.hashes.push_back(run_.hash());
    }
}

void Recorder::continue_game() {
    if (run_.result() == run::Result::game_over) {
        before_continue_ = ending_of(run_);
        run_.continue_game();
    }
}

void Recorder::rewind(int ticks) {
    // Before a stage's first tick, the World is still that of the stage before.
    const int target = std::max(run_.ticks() - ticks, run_.stage_start().ticks + 1);
    replay_.assisted = true;
    if (target < run_.ticks()) {
        go_back_to(target);
    }
}

void Recorder::go_back_to(int tick) {
    keyframes_.drop_after(tick);
    // A keyframe from before is better, since the tick of one that is there may not have been
    // shown.
    const run::Snapshot* before = keyframes_.latest_up_to(tick - 1);
    run_.restore(before ? *before : *keyframes_.latest_up_to(tick));
    while (run_.ticks() < tick) {
        play_towards(replay_, run_, tick);
        prepare_to_rewind(tick - run_.ticks());
    }
    replay_.inputs.resize(tick);
    replay_.hashes.resize(tick / ticks_per_hash);
    replay_.assisted = true;
    before_continue_.reset();
}

void Recorder::mark_game_speed(int per_cent) {
    replay_.game_speed = std::min(replay_.game_speed, per_cent);
}

Replay Recorder::replay() const {
    Replay replay = replay_;
    // A tick that threw recorded no hash, so pad the list.
    replay.hashes.resize(replay.ticks() / ticks_per_hash);
    replay.ending = before_continue_.value_or(ending_of(run_));
    return replay;
}

} // namespace tractrix::replay
