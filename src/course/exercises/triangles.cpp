// Write the function. Return true if `point` is in the triangle, or on one of its edges. The
// corners `a`, `b` and `c` always go clockwise on the screen. You may call `math::cross`.
//
// Read first: docs/lessons/triangles.md.

#include "math/capsule.hpp"

#include <glm/glm.hpp>

using glm::vec2;
namespace math = tractrix::math;

bool in_triangle(vec2 a, vec2 b, vec2 c, vec2 point) {
    // Your code goes here.
    return false;
}
