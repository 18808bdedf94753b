// One right answer to the exercise "triangles".

#include "math/capsule.hpp"

#include <glm/glm.hpp>

using glm::vec2;
namespace math = tractrix::math;

bool in_triangle(vec2 a, vec2 b, vec2 c, vec2 point) {
    const float side_ab = math::cross(b - a, point - a);
    const float side_bc = math::cross(c - b, point - b);
    const float side_ca = math::cross(a - c, point - c);
    return side_ab >= 0 && side_bc >= 0 && side_ca >= 0;
}
