// One right answer to the exercise "nearest".

#include <glm/glm.hpp>

#include <algorithm>

using glm::vec2;

vec2 nearest_on_segment(vec2 from, vec2 to, vec2 point) {
    if (from == to) {
        return from;
    }
    const vec2 along = to - from;
    const float t = glm::dot(point - from, along) / glm::dot(along, along);
    return from + along * std::clamp(t, 0.0f, 1.0f);
}
