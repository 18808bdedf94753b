// Helpers that the lessons about followers share. They move the ship, lay out its options,
// record trails and draw the chain.

#pragma once

#include "lessons/framework/figure.hpp"
#include "lessons/framework/lesson.hpp"

#include <span>
#include <vector>

namespace tractrix::lessons {

/// Where a ship that flies at `speed` towards `goal` is a tick later.
[[nodiscard]] vec2 flown_towards(vec2 ship, vec2 goal, float speed);

/// A ship that flies towards the first handle. Until the reader takes that handle, the ship follows
/// a route by itself, and starts it again at the end.
class TouringShip {
public:
    /// The route's points are measured from where the ship starts. It waits `pause` ticks at each.
    TouringShip(const Controls& controls, std::vector<vec2> route, int pause);

    /// Moves the ship by one tick. Returns false if the route is over, and the lesson must restart.
    [[nodiscard]] bool fly(Controls& controls, float speed);

    [[nodiscard]] vec2 start() const { return start_; }
    [[nodiscard]] vec2 position() const { return position_; }

private:
    vec2 start_;
    vec2 position_;
    std::vector<vec2> route_;
    int pause_;
    std::size_t waypoint_ = 0;
    int ticks_waited_ = 0;
};

/// A route of short moves, such as a player makes to avoid bullets.
[[nodiscard]] std::vector<vec2> dodging_route();

/// `count` options in a straight line behind the ship, each `gap` from the last.
[[nodiscard]] std::vector<vec2> laid_out(vec2 ship, int count, vec2 gap);

/// Adds a point to a trail unless it equals the last one. If the trail then has more than
/// `max_length` points, the oldest is dropped.
void extend_trail(std::vector<vec2>& trail, vec2 point, std::size_t max_length);

/// Draws the options from last to first, and the ship on top. An option that has not moved from its
/// `previous` position is drawn as planted.
void show_chain(vec2 ship, std::span<const vec2> options, std::span<const vec2> previous,
                Figure& figure);

} // namespace tractrix::lessons
