// One right answer to the exercise "lasso".

#include <glm/glm.hpp>

#include <cstddef>
#include <vector>

using glm::vec2;

bool in_polygon(const std::vector<vec2>& corners, vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const vec2 a = corners[i];
        const vec2 b = corners[(i + 1) % corners.size()];
        if ((a.y > point.y) != (b.y > point.y)) {
            const float x = a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
            if (x > point.x) {
                inside = !inside;
            }
        }
    }
    return inside;
}
