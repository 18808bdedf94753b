// The table of functions through which the lessons call their main techniques. Each entry is the
// game's own function from src/math, unless `tractrix lesson NAME --with LIBRARY` finds another in
// that shared library. This header needs only GLM, so a learner's library can include it.
//
// Angles are in radians and grow clockwise on the screen, because y points down.

#pragma once

#include "lessons/framework/technique.hpp"

/// Offers `function` as the table's `entry`. It exports a pointer called tractrix_ENTRY, and does
/// not compile if the function has the wrong type. Use it outside any function or namespace.
#define TRACTRIX_TECHNIQUE(entry, function)                                                        \
    extern "C" TRACTRIX_EXPORT const decltype(tractrix::lessons::Techniques::entry)::Pointer       \
        tractrix_##entry = function

#ifdef _WIN32
#define TRACTRIX_EXPORT __declspec(dllexport)
#else
#define TRACTRIX_EXPORT __attribute__((visibility("default")))
#endif

namespace tractrix::lessons {

struct Techniques {
    using vec2 = glm::vec2;
    using Points = std::vector<glm::vec2>;

    /// The vector of length 1 that points the same way, or (0, 0) for (0, 0).
    Technique<vec2(vec2 vector)> normalise;
    Technique<float(vec2 a, vec2 b)> dot;
    /// The number that is a fraction `t` of the way from `from` to `to`.
    Technique<float(float from, float to, float t)> lerp;
    /// Shapes that only just touch count as touching, here and for circles.
    Technique<bool(vec2 centre_a, vec2 size_a, vec2 centre_b, vec2 size_b)> rects_touch;
    Technique<bool(vec2 centre_a, float radius_a, vec2 centre_b, float radius_b)> circles_touch;
    Technique<vec2(vec2 from, vec2 to, vec2 point)> nearest_on_segment;
    Technique<float(float axis, float amplitude, float phase)> wave;
    Technique<vec2(vec2 centre, float radius, float phase)> orbit;
    Technique<vec2(vec2 position, float heading, float speed)> advance;
    Technique<float(vec2 from, vec2 to)> aim;
    /// `heading`, turned the short way towards `wanted` by at most `turn_rate`.
    Technique<float(float heading, float wanted, float turn_rate)> turn_towards;
    Technique<vec2(vec2 follower, vec2 parent, float leash)> drag;
    Technique<vec2(vec2 follower, vec2 parent, float leash, float pull)> drag_elastic;
    /// The followers, after each has been dragged behind the one before it.
    Technique<Points(Points followers, vec2 leader, float leash, float pull)> drag_rope;
    Technique<float(vec2 a, vec2 b)> cross;
    /// Whether the segment from a to b passes through the one from c to d. Touching does not count.
    Technique<bool(vec2 a, vec2 b, vec2 c, vec2 d)> segments_cross;
    /// The corners go clockwise on the screen. A point on an edge is inside.
    Technique<bool(vec2 a, vec2 b, vec2 c, vec2 point)> in_triangle;
    /// The point that is `distance` along a path from its first point, or else its last point.
    Technique<vec2(const Points& path, float distance)> along_trail;
    /// Where the middle of the camera goes in one tick. `dead_zone` is a width and a height.
    Technique<vec2(vec2 camera, vec2 target, vec2 dead_zone, float pull)> follow;
    /// The next position of a point that repeats its last move, less the share `friction`.
    Technique<vec2(vec2 position, vec2 previous, float friction)> verlet_step;
    Technique<bool(const Points& corners, vec2 point)> in_polygon;
    Technique<float(float first, int index, int count)> ring_heading;
    Technique<float(float middle, float arc, int index, int count)> fan_heading;
    /// The point at which a shot can meet the target, or `target` itself if there is none.
    Technique<vec2(vec2 gun, vec2 target, vec2 target_velocity, float shot_speed)> lead;
    /// The fraction of the way that is covered after a fraction `t` of the time.
    Technique<float(float t)> ease_in_out;
    Technique<vec2(const Points& points, float t)> spline;
    /// The column (or row) of a grid that holds a coordinate, from 0 to `count` - 1.
    Technique<int(float coordinate, float origin, float cell_size, int count)> grid_index;
};

/// The table with the game's own functions.
[[nodiscard]] Techniques shipped_techniques();

/// Calls `visit(name, entry)` for each entry of a table.
template <class Table, class Visit>
void for_each_technique(Table& table, Visit visit) {
    visit("normalise", table.normalise);
    visit("dot", table.dot);
    visit("lerp", table.lerp);
    visit("rects_touch", table.rects_touch);
    visit("circles_touch", table.circles_touch);
    visit("nearest_on_segment", table.nearest_on_segment);
    visit("wave", table.wave);
    visit("orbit", table.orbit);
    visit("advance", table.advance);
    visit("aim", table.aim);
    visit("turn_towards", table.turn_towards);
    visit("drag", table.drag);
    visit("drag_elastic", table.drag_elastic);
    visit("drag_rope", table.drag_rope);
    visit("cross", table.cross);
    visit("segments_cross", table.segments_cross);
    visit("in_triangle", table.in_triangle);
    visit("along_trail", table.along_trail);
    visit("follow", table.follow);
    visit("verlet_step", table.verlet_step);
    visit("in_polygon", table.in_polygon);
    visit("ring_heading", table.ring_heading);
    visit("fan_heading", table.fan_heading);
    visit("lead", table.lead);
    visit("ease_in_out", table.ease_in_out);
    visit("spline", table.spline);
    visit("grid_index", table.grid_index);
}

} // namespace tractrix::lessons
