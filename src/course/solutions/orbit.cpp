// One right answer to the exercise "orbit".

#include <glm/glm.hpp>

#include <cmath>

using glm::vec2;

vec2 orbit(vec2 centre, float radius, float phase) {
    return centre + vec2(std::cos(phase), std::sin(phase)) * radius;
}
