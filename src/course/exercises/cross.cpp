// Write the function. Return the 2D cross product of two vectors. It is positive if `b` points
// clockwise of `a` on the screen, and negative if anticlockwise. Its size is the area of the
// parallelogram that has `a` and `b` as sides. For (2, 0) and (0, 3) it is 6.
//
// Read first: docs/lessons/segments.md.

#include <glm/glm.hpp>

using glm::vec2;

float cross(vec2 a, vec2 b) {
    // Your code goes here.
    return 0;
}
