#include "lessons/topics/clock.hpp"

namespace tractrix::lessons {

Handle Clock::handle() {
    return {tr_noop("clock"), above, layout::between(start, {finish, start.y})};
}

void Clock::tick(Controls& controls) {
    float& x = controls.handles[0].x;
    if (controls.dragging || x < finish) {
        x = std::min(x + (controls.dragging ? 0 : pixels_per_tick_), finish);
        ticks_since_end_ = 0;
    } else if (++ticks_since_end_ > 45) {
        x = origin;
    }
}

float Clock::time(const Controls& controls) const {
    return (controls.handles[0].x - origin) / pixels_per_tick_;
}

int Clock::ticks(const Controls& controls) const { return static_cast<int>(time(controls)); }

void Clock::show(Figure& figure) { figure.line(start, {finish, start.y}, rule, 2); }

} // namespace tractrix::lessons
