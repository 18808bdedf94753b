#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace tractrix::math {

/// Turns the uneven time between frames into whole ticks of equal length.
class Timestep {
public:
    /// After a stall, at most `catch_up` ticks are run and the rest of the time is let go.
    /// Without that bound, a slow frame would owe more ticks, which make the next one slower.
    explicit constexpr Timestep(int ticks_per_second = 60, int catch_up = 5)
        : ticks_per_second_(ticks_per_second), catch_up_(catch_up) {}

    /// Banks the time since the last frame, and returns how many ticks it pays for.
    [[nodiscard]] constexpr int advance(std::chrono::nanoseconds elapsed) {
        banked_ += std::max<std::int64_t>(elapsed.count(), 0) * ticks_per_second_;
        const std::int64_t ticks = banked_ / one_tick;
        banked_ %= one_tick;
        return static_cast<int>(std::min<std::int64_t>(ticks, catch_up_));
    }

    /// How far the frame is between the last tick and the next, from 0 to 1.
    [[nodiscard]] constexpr float alpha() const {
        return static_cast<float>(static_cast<double>(banked_) / one_tick);
    }

private:
    // Time is banked in billionths of a tick, because 1/60 s is no whole number of nanoseconds.
    static constexpr std::int64_t one_tick = 1'000'000'000;

    int ticks_per_second_;
    int catch_up_;
    std::int64_t banked_ = 0;
};

} // namespace tractrix::math
