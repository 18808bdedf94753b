// Plays a replay by feeding its recorded input to a new run. The run's state hash is compared with
// the recorded one every second, which detects a desync (the run no longer matching the recording).
// Everything here throws files::Error on a desync, or if a script fails.

#pragma once

#include "replay/keyframes.hpp"
#include "replay/replay.hpp"
#include "replay/timeline.hpp"

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

namespace tractrix::replay {

/// Gives `run` its next tick from the replay, and checks the result against what was recorded.
void play_tick(const Replay& replay, run::Run& run, run::Shown shown = run::Shown::yes);

/// The same, for a run that is on its way to tick `target`. Only that tick is shown.
void play_towards(const Replay& replay, run::Run& run, int target);

/// Plays the whole replay, and returns the run as it ended.
[[nodiscard]] run::Run verify(const Replay& replay);

/// A position in a replay, which can be moved forwards and backwards. The first time that it plays
/// a tick, it adds to the timeline and now and then keeps a keyframe. That is called indexing.
class Playback {
public:
    explicit Playback(std::shared_ptr<const Replay> replay);

    /// Plays one tick. It does nothing at the end of the replay.
    void tick();

    /// Moves towards `target` for as long as `time_left` returns true, and by a tick at least.
    /// Returns whether it has arrived. If not, call it again, with the same target or another.
    bool seek(int target, const std::function<bool()>& time_left = always);

    /// Indexes more of the replay for as long as `time_left` returns true, and comes back. It does
    /// not throw: it stops at a tick that fails, which is reported if the playback gets there.
    void index_ahead(const std::function<bool()>& time_left = always);

    /// Keyframes from which a Recorder can take over here. That changes `run()`, so `seek` before
    /// using it again.
    [[nodiscard]] Keyframes hand_over();

    [[nodiscard]] bool at_end() const { return run_.ticks() == replay_->ticks(); }
    [[nodiscard]] const run::Run& run() const { return run_; }
    [[nodiscard]] const Replay& replay() const { return *replay_; }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const Keyframes& index() const { return index_; }

private:
    static bool always() { return true; }

    void jump_towards(int target);
    void play_and_index(int target);

    std::shared_ptr<const Replay> replay_;
    Timeline timeline_;
    run::Run run_;
    bool spoilt_ = false; ///< A tick threw or the run was handed over, so it must be restored.

    Keyframes index_;
    Keyframes recent_ = keyframes_for_rewinding();
    std::optional<run::Snapshot> frontier_; ///< Where `index_ahead` last stopped.
    bool can_index_ahead_ = true;
    std::chrono::nanoseconds work_since_keyframe_{};
};

} // namespace tractrix::replay
