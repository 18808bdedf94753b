// One right answer to the exercise "diagonal".

#include <glm/glm.hpp>

using glm::vec2;

vec2 ship_velocity(vec2 keys, float speed) {
    if (glm::length(keys) == 0) {
        return {0, 0};
    }
    return glm::normalize(keys) * speed;
}
