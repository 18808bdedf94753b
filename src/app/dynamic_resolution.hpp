// Dynamic resolution scaling, which keeps a machine with no GPU at sixty frames a second. When
// frames come close to being late it lowers the quality, and after enough fast frames it tries
// raising it again. It never raises it during play, so there the picture cannot flip between two
// levels. The gap between "slow" and "fast" (hysteresis) and a longer wait after each failed try
// (exponential backoff) make failed tries rare.

#pragma once

#include "profile/settings.hpp"
#include "render/renderer.hpp"

#include <chrono>
#include <cstdint>

namespace tractrix::app {

/// What DynamicResolution is told about a frame.
struct DrawnFrame {
    std::chrono::nanoseconds work{};
    float scale = 1;      ///< The number of display pixels to one logical pixel.
    bool in_play = false; ///< False for a menu, a pause or a lesson.
    bool busy = false;    ///< Other threads were loading looks, or the screen was seeking.
};

/// Chooses the quality of each frame. It is told how long frames took and never reads a clock.
class DynamicResolution {
public:
    /// Returns the quality for the next frame. Any `setting` but `automatic` fixes it.
    [[nodiscard]] render::Quality after_frame(const DrawnFrame& frame,
                                              profile::PictureQuality setting);

private:
    [[nodiscard]] bool is_slow(const DrawnFrame& frame) const;
    void judge(const DrawnFrame& frame);
    void change_level(int step);

    float scale_ = 0;
    int level_ = 0;                     ///< How many levels below full quality we are drawing.
    std::uint16_t slow_frame_bits_ = 0; ///< A bit for each of the last 16 frames, set if slow.
    int fade_frames_left_ = 0;
    /// Goes up by one for each fast frame, and down by a penalty for any other frame.
    int fast_frame_score_ = 0;
    int score_to_raise_ = 300; ///< The score at which we try a higher quality.
    bool last_change_was_a_rise_ = false;
    /// Menus are cheap to draw. Once play has been too slow, only play can show that it has eased.
    bool only_play_scores_ = false;
};

} // namespace tractrix::app
