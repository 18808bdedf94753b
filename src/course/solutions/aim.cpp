// One right answer to the exercise "aim".

#include <glm/glm.hpp>

#include <cmath>

using glm::vec2;

float aim(vec2 from, vec2 to) {
    const vec2 offset = to - from;
    return std::atan2(offset.y, offset.x);
}
