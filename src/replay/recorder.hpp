// Records a run as it is played, by storing each tick's input and a hash of the state every second.
// Rewinding uses the same record: it restores a keyframe, and plays the input from there up to an
// earlier tick.

#pragma once

#include "replay/keyframes.hpp"
#include "replay/replay.hpp"

#include <optional>

namespace tractrix::replay {

/// A Run together with its recording. It throws files::Error when a Run would.
class Recorder {
public:
    explicit Recorder(run::RunSpec spec);

    /// Plays `replay` up to tick `ticks`, and records from there on. The keyframes come from
    /// `Playback::hand_over`.
    Recorder(Replay replay, Keyframes keyframes, int ticks);

    void tick(sim::Inputs inputs, run::Shown shown = run::Shown::yes);
    void continue_game();

    /// Undoes the last `ticks` ticks, but goes no further back than the start of this stage.
    void rewind(int ticks);

    /// Call it after a tick, to keep a keyframe now and then. Without those, rewinding has to play
    /// from the start of the stage. If more ticks are sure to follow at once, say how many.
    void prepare_to_rewind(int ticks_to_go = 0) { keyframes_.add_if_due(run_, ticks_to_go); }

    void mark_assisted() { replay_.assisted = true; }
    void mark_game_speed(int per_cent);

    [[nodiscard]] const run::Run& run() const { return run_; }
    [[nodiscard]] bool assisted() const { return replay_.assisted; }

    /// The run so far. If a script failed, the replay ends with that tick and fails the same way.
    [[nodiscard]] Replay replay() const;

private:
    void go_back_to(int tick);

    run::Run run_;
    Replay replay_;
    Keyframes keyframes_ = keyframes_for_rewinding();
    /// A continue shows in a replay only once a tick follows it. Until then, this is the ending.
    std::optional<Ending> before_continue_;
};

} // namespace tractrix::replay
