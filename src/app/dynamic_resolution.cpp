#include "app/dynamic_resolution.hpp"

#include <algorithm>
#include <bit>

namespace tractrix::app {
namespace {

/// A frame has 16.7 ms. It is slow if its work takes longer than `slow_work`, and fast if it takes
/// less than `fast_work`.
constexpr std::chrono::milliseconds slow_work{12};
constexpr std::chrono::milliseconds fast_work{6};
/// The backdrop is worth more than a margin of safety, so it stays until frames are really late.
constexpr std::chrono::milliseconds slow_work_for_scenery{16};
/// Fading, loading and seeking soon end, so meanwhile a frame is slow only if it is very late.
constexpr std::chrono::milliseconds slow_work_when_busy{40};

/// One or two slow frames may only be due to another program, or to a new backdrop.
constexpr int slow_frames_to_lower = 3;
constexpr int score_penalty = 10; ///< Taken off the score by a frame that is not fast.
constexpr int max_score_to_raise = 36'000;

/// The largest pixel size, in display pixels, at which the picture still has at least `min_scale`
/// times the logical resolution.
int max_coarseness(float scale, float min_scale) {
    return std::max(static_cast<int>(scale / min_scale + 0.01f), 1);
}

int max_level(float scale) { return max_coarseness(scale, 2 / 3.0f); }

/// The quality at `level` steps below full. The first steps lower the resolution as far as the
/// logical size. The next turns off the scenery, and the rest lower the resolution for as long as
/// text stays readable. Pixels stay square and equal in size, so nothing shimmers as it moves.
render::Quality quality_at(int level, float scale) {
    const bool scenery = level < max_coarseness(scale, 1);
    return {.pixel_size = scenery ? level + 1 : level, .scenery = scenery};
}

/// The lowest level that keeps the scenery.
int medium_level(float scale) { return max_coarseness(scale, 1) - 1; }

/// In a window much larger than 1080p, just copying the pixels takes much of a frame.
int first_level(float scale) { return scale > 2.5f ? medium_level(scale) : 0; }

int fixed_level(profile::PictureQuality setting, float scale) {
    if (setting == profile::PictureQuality::high) {
        return 0;
    }
    return setting == profile::PictureQuality::medium ? medium_level(scale) : max_level(scale);
}

} // namespace

render::Quality DynamicResolution::after_frame(const DrawnFrame& frame,
                                               profile::PictureQuality setting) {
    if (setting != profile::PictureQuality::automatic) {
        *this = {};
        return quality_at(fixed_level(setting, frame.scale), frame.scale);
    }
    if (frame.scale == scale_) {
        judge(frame);
    } else {
        *this = {};
        scale_ = frame.scale;
        change_level(first_level(scale_));
    }
    return quality_at(level_, scale_);
}

bool DynamicResolution::is_slow(const DrawnFrame& frame) const {
    if (frame.busy || fade_frames_left_ > 0) {
        return frame.work > slow_work_when_busy;
    }
    return frame.work > (level_ < medium_level(scale_) ? slow_work : slow_work_for_scenery);
}

void DynamicResolution::judge(const DrawnFrame& frame) {
    const bool slow = is_slow(frame);
    fade_frames_left_ = std::max(fade_frames_left_ - 1, 0);
    slow_frame_bits_ = static_cast<std::uint16_t>(slow_frame_bits_ << 1 | (slow ? 1 : 0));
    if (frame.in_play || !only_play_scores_) {
        const int points = frame.work < fast_work ? 1 : -score_penalty;
        fast_frame_score_ = std::clamp(fast_frame_score_ + points, 0, score_to_raise_);
    }
    if (std::popcount(slow_frame_bits_) >= slow_frames_to_lower && level_ < max_level(scale_)) {
        if (last_change_was_a_rise_) {
            score_to_raise_ = std::min(4 * score_to_raise_, max_score_to_raise);
        }
        only_play_scores_ = only_play_scores_ || frame.in_play;
        change_level(1);
    } else if (fast_frame_score_ == score_to_raise_ && level_ > 0 && !frame.in_play) {
        change_level(-1);
    }
}

void DynamicResolution::change_level(int step) {
    level_ += step;
    last_change_was_a_rise_ = step < 0;
    slow_frame_bits_ = 0;
    fast_frame_score_ = 0;
    fade_frames_left_ = render::Quality::frames_to_fade;
}

} // namespace tractrix::app
