// A handle that stands for the time. It slides to the right by itself, and the reader can drag it
// to any moment. A lesson that uses it makes it its first handle.

#pragma once

#include "lessons/framework/figure.hpp"
#include "lessons/framework/lesson.hpp"

namespace tractrix::lessons {

class Clock {
public:
    static constexpr float origin = 60;
    static constexpr float finish = 600;
    static constexpr vec2 start{origin, 104};

    [[nodiscard]] static Handle handle();

    explicit Clock(float pixels_per_tick) : pixels_per_tick_(pixels_per_tick) {}

    /// Moves the handle on by one tick. At the end it waits a moment, and starts again.
    void tick(Controls& controls);

    /// The time that the handle shows, which may be between two ticks.
    [[nodiscard]] float time(const Controls& controls) const;
    [[nodiscard]] int ticks(const Controls& controls) const;

    static void show(Figure& figure);

private:
    float pixels_per_tick_;
    int ticks_since_end_ = 0;
};

} // namespace tractrix::lessons
