// One right answer to the exercise "vectors".

#include <glm/glm.hpp>

#include <cmath>

using glm::vec2;

vec2 normalise(vec2 v) {
    const float length = std::sqrt(v.x * v.x + v.y * v.y);
    if (length == 0) {
        return {0, 0};
    }
    return v / length;
}
