// One right answer to the exercise "rects".

#include <glm/glm.hpp>

using glm::vec2;

bool rects_touch(vec2 centre_a, vec2 size_a, vec2 centre_b, vec2 size_b) {
    const vec2 gap = glm::abs(centre_a - centre_b);
    const vec2 reach = (size_a + size_b) / 2.0f;
    return gap.x <= reach.x && gap.y <= reach.y;
}
