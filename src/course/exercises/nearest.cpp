// Find the bug. A short laser hits ships that are far beyond its end.
//
// A segment is the part of a straight line that is between two points. The function should return
// the point of the segment that is nearest to `point`.
//
// Read first: docs/lessons/dot.md.

#include <glm/glm.hpp>

#include <algorithm>

using glm::vec2;

vec2 nearest_on_segment(vec2 from, vec2 to, vec2 point) {
    if (from == to) {
        return from;
    }
    const vec2 along = to - from;
    const float t = glm::dot(point - from, along) / glm::dot(along, along);
    return from + along * t;
}
