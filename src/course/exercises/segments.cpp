// Find the bug. A shot is stopped by a wall that is far to one side of it.
//
// The function should return true if the segment from `a` to `b` passes through the segment from
// `c` to `d`, like an X. Segments that only touch do not count.
//
// Read first: docs/lessons/segments.md.

#include "math/capsule.hpp"

#include <glm/glm.hpp>

using glm::vec2;
namespace math = tractrix::math;

/// Whether `p` and `q` are on opposite sides of the endless line through `from` and `to`.
bool on_opposite_sides(vec2 p, vec2 q, vec2 from, vec2 to) {
    return math::cross(to - from, p - from) * math::cross(to - from, q - from) < 0;
}

bool segments_cross(vec2 a, vec2 b, vec2 c, vec2 d) { return on_opposite_sides(a, b, c, d); }
