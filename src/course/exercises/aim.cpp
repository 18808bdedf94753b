// Write the function. Return the angle, in radians, that points from `from` to `to`. An angle of 0
// points right, and angles grow clockwise on the screen. The two points are never the same.
//
// Read first: docs/course/09-homing.md and docs/lessons/aim.md.

#include <glm/glm.hpp>

#include <cmath>

using glm::vec2;

float aim(vec2 from, vec2 to) {
    // Your code goes here.
    return 0;
}
