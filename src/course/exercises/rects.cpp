// Find the bug. Shots hit enemies that they clearly miss.
//
// Each rectangle has a centre, and a size, which is its full width and height. The function should
// return true if the two touch. Rectangles that share only an edge count as touching.
//
// Read first: docs/course/07-collisions.md and docs/lessons/rects.md.

#include <glm/glm.hpp>

using glm::vec2;

bool rects_touch(vec2 centre_a, vec2 size_a, vec2 centre_b, vec2 size_b) {
    const vec2 gap = glm::abs(centre_a - centre_b);
    const vec2 reach = size_a + size_b;
    return gap.x <= reach.x && gap.y <= reach.y;
}
