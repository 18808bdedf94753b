// One right answer to the exercise "options".

#include <glm/glm.hpp>

#include <cstddef>
#include <vector>

using glm::vec2;

vec2 along_trail(const std::vector<vec2>& path, float distance) {
    for (std::size_t i = 1; i < path.size(); ++i) {
        const float step = glm::distance(path[i - 1], path[i]);
        if (distance < step) {
            return path[i - 1] + (path[i] - path[i - 1]) * (distance / step);
        }
        distance -= step;
    }
    return path.back();
}
