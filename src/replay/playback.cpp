#include "replay/playback.hpp"

#include "files/error.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tractrix::replay {
namespace {

constexpr std::size_t max_index_bytes = std::size_t{256} << 20;
/// The index's keyframes are this far apart, in the time that it takes to play from one to the
/// next, so crowded scenes get more of them than quiet ones. Once memory is full, all gaps widen.
constexpr std::chrono::milliseconds work_between_keyframes{12};
/// They are further apart if they are so large that taking them would be most of the work.
constexpr std::size_t keyframe_bytes_per_millisecond = std::size_t{512} << 10;
/// Indexing ahead saves and restores the run twice, which is too slow for a frame above this size.
constexpr std::size_t max_size_to_index_ahead = std::size_t{32} << 20;

[[noreturn]] void throw_desync(const Replay& replay, int tick) {
    const int second = std::max(tick - 1, 0) / ticks_per_hash + 1;
    throw files::Error(
        {replay.file},
        fmt::format("the replay diverges in second {} (ticks {} to {}): play no longer matches "
                    "what was recorded; either the file was edited, or a script does not behave "
                    "the same in every run, which `tractrix mod check` can find",
                    second, (second - 1) * ticks_per_hash + 1,
                    std::min(second * ticks_per_hash, replay.ticks())));
}

void check_against_record(const Replay& replay, const run::Run& run) {
    const int tick = run.ticks();
    const bool hashed = tick > 0 && tick % ticks_per_hash == 0;
    if ((hashed && run.hash() != replay.hashes.at(tick / ticks_per_hash - 1)) ||
        (tick == replay.ticks() && ending_of(run) != replay.ending)) {
        throw_desync(replay, tick);
    }
}

} // namespace

void play_tick(const Replay& replay, run::Run& run, run::Shown shown) {
    // This does nothing unless the game is over. Input after a game over means that the player
    // continued.
    run.continue_game();
    if (run.result() != run::Result::running) {
        throw_desync(replay, run.ticks());
    }
    run.tick(replay.inputs.at(run.ticks()), shown);
    check_against_record(replay, run);
}

/// A replay's last tick is always shown, since the recording may have ended there with an error in
/// a HUD.
void play_towards(const Replay& replay, run::Run& run, int target) {
    const bool arrives = run.ticks() + 1 == std::min(target, replay.ticks());
    play_tick(replay, run, arrives ? run::Shown::yes : run::Shown::no);
}

run::Run verify(const Replay& replay) {
    run::Run run(replay.spec);
    check_against_record(replay, run);
    while (run.ticks() < replay.ticks()) {
        play_towards(replay, run, replay.ticks());
    }
    return run;
}

Playback::Playback(std::shared_ptr<const Replay> replay)
    : replay_(std::move(replay)), run_(replay_->spec),
      index_(Keyframes::Spread::even, max_index_bytes) {
    index_.add(run::Snapshot(run_));
}

void Playback::tick() {
    if (!at_end()) {
        play_and_index(run_.ticks() + 1);
    }
}

void Playback::play_and_index(int target) {
    const auto start = std::chrono::steady_clock::now();
    spoilt_ = true;
    play_towards(*replay_, run_, target);
    spoilt_ = false;
    if (run_.ticks() <= timeline_.ticks) {
        return;
    }
    extend(timeline_, run_);
    work_since_keyframe_ += std::chrono::steady_clock::now() - start;
    const std::chrono::milliseconds worth_of_keyframe(run_.snapshot_size() /
                                                      keyframe_bytes_per_millisecond);
    if (work_since_keyframe_ >= std::max(work_between_keyframes, worth_of_keyframe)) {
        run_.collect_garbage();
        index_.add(run::Snapshot(run_));
        work_since_keyframe_ = {};
    }
}

/// Restores the keyframe that is nearest before the target, unless the run is nearer already. One
/// that is at the target will not do, since that tick may not have been shown.
void Playback::jump_towards(int target) {
    const int latest = std::max(target - 1, 0);
    const run::Snapshot* best = index_.latest_up_to(latest);
    const run::Snapshot* frontier = frontier_ ? &*frontier_ : nullptr;
    for (const run::Snapshot* other : {recent_.latest_up_to(latest), frontier}) {
        if (other && other->ticks() <= latest && other->ticks() > best->ticks()) {
            best = other;
        }
    }
    if (spoilt_ || run_.ticks() > target || run_.ticks() < best->ticks()) {
        run_.restore(*best);
        spoilt_ = false;
    }
}

bool Playback::seek(int target, const std::function<bool()>& time_left) {
    jump_towards(target);
    for (bool goes_on = true; goes_on && run_.ticks() < target;) {
        goes_on = time_left();
        play_and_index(goes_on ? target : run_.ticks() + 1);
        const run::Snapshot& indexed = *index_.latest_up_to(run_.ticks());
        if (run_.ticks() - indexed.ticks() >= target - run_.ticks()) {
            recent_.add_if_due(run_, target - run_.ticks());
        }
    }
    return run_.ticks() == target;
}

void Playback::index_ahead(const std::function<bool()>& time_left) {
    const auto is_small = [this] { return run_.snapshot_size() <= max_size_to_index_ahead; };
    if (!can_index_ahead_ || timeline_.ticks == replay_->ticks() || !is_small()) {
        return;
    }
    const run::Snapshot here(run_);
    const bool was_spoilt = spoilt_;
    try {
        jump_towards(timeline_.ticks + 1);
        do {
            play_and_index(replay_->ticks());
        } while (!at_end() && is_small() && time_left());
        can_index_ahead_ = is_small();
        frontier_ = can_index_ahead_ ? std::optional(run::Snapshot(run_)) : std::nullopt;
    } catch (const files::Error&) {
        can_index_ahead_ = false;
    }
    run_.restore(here);
    spoilt_ = was_spoilt;
}

Keyframes Playback::hand_over() {
    Keyframes keyframes = index_.for_rewinding_from(run_.ticks() - (spoilt_ ? 1 : 0));
    if (!std::exchange(spoilt_, true)) {
        keyframes.add(run::Snapshot(run_));
    }
    return keyframes;
}

} // namespace tractrix::replay
