// Find the bug. The lasso misses some bullets that are inside it, and takes some that are outside.
//
// The function should return true if `point` is inside the polygon that has these corners. It walks
// from the point to the right, and counts the edges that it crosses. An odd count means inside. The
// point is never exactly on an edge.
//
// Read first: docs/lessons/lasso.md.

#include <glm/glm.hpp>

#include <cstddef>
#include <vector>

using glm::vec2;

bool in_polygon(const std::vector<vec2>& corners, vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i + 1 < corners.size(); ++i) {
        const vec2 a = corners[i];
        const vec2 b = corners[i + 1];
        if ((a.y > point.y) != (b.y > point.y)) {
            const float x = a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
            if (x > point.x) {
                inside = !inside;
            }
        }
    }
    return inside;
}
