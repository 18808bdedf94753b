// Write the function. Return the point that is `phase` radians round a circle. At 0 it is to the
// right of the centre. A quarter of a turn later it is below the centre.
//
// Read first: docs/course/08-waves.md and docs/lessons/orbit.md.

#include <glm/glm.hpp>

#include <cmath>

using glm::vec2;

vec2 orbit(vec2 centre, float radius, float phase) {
    // Your code goes here.
    return {0, 0};
}
