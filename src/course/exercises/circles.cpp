// Write the function. Return true if two circles touch. Circles that meet at only one point count
// as touching, and so does a circle inside another.
//
// Read first: docs/course/07-collisions.md and docs/lessons/circles.md.

#include <glm/glm.hpp>

using glm::vec2;

bool circles_touch(vec2 centre_a, float radius_a, vec2 centre_b, float radius_b) {
    // Your code goes here.
    return false;
}
