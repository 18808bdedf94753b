// Plays a replay as a video player would, with pause, speed control and seeking. Between frames it
// indexes the replay, which makes seeking quick. All its work is time-sliced: each update runs for
// a few milliseconds at most, so a long seek takes several frames and the window never freezes.

#pragma once

#include "replay/playback.hpp"
#include "ui/context.hpp"

#include <chrono>
#include <optional>
#include <string>

namespace tractrix::session {

class ReplayPlayer {
public:
    explicit ReplayPlayer(std::shared_ptr<const replay::Replay> replay);

    void update(draw::Cues& cues);
    /// Indexes more of the replay for about this long, unless a seek is under way.
    void index(std::chrono::nanoseconds time);
    /// `footer` is the height of the controls that will be drawn over the bottom of the picture.
    void draw(const ui::Context& context, float alpha, bool xray, float footer,
              draw::List& list) const;

    void toggle_pause();
    void step(int ticks); ///< Pauses, and moves by `ticks`, which may be negative.
    void change_speed(int doublings);
    void seek(int tick);

    /// Like `seek`, but the picture follows as closely as it can, instead of waiting for the end.
    void scrub(int tick);

    /// Pauses, and gives the keyframes from which a Recorder can take over at `position()`. Do not
    /// update this player again until that Recorder has been finished with.
    [[nodiscard]] replay::Keyframes hand_over();

    /// The current tick, or during a seek the tick that is being sought.
    [[nodiscard]] int position() const { return seek_target_.value_or(playback_.run().ticks()); }
    [[nodiscard]] bool seeking() const { return seek_target_.has_value(); }
    /// Whether the last update was part of a seek, or played at more than normal speed.
    [[nodiscard]] bool ran_many_ticks() const { return ran_many_ticks_; }
    [[nodiscard]] bool stopped() const;
    [[nodiscard]] float speed() const;
    [[nodiscard]] const replay::Playback& playback() const { return playback_; }

    /// The error that stopped playback. It is empty if there was none.
    [[nodiscard]] const std::string& problem() const { return problem_; }

private:
    void play(draw::Cues& cues);
    void aim_at(int tick);
    void continue_seek(draw::Cues& cues);

    replay::Playback playback_;
    view::View view_;
    std::optional<int> seek_target_;
    /// A copy of the World from when the seek began. If set, it is drawn until the seek ends.
    std::optional<sim::World> frozen_world_;
    bool paused_ = false;
    bool ran_many_ticks_ = false;
    int quarters_per_update_ = 4; ///< The speed, in quarters of a tick.
    int pending_quarters_ = 0;    ///< Accumulates the time that is less than a whole tick.
    std::string problem_;
};

} // namespace tractrix::session
