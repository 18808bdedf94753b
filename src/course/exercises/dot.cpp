// Write the function. Return the dot product of two vectors, without calling `glm::dot`. It is
// positive if they point roughly the same way, 0 if they are at right angles, and negative if they
// point roughly opposite ways. For (2, 3) and (4, 5) it is 23.
//
// Read first: docs/lessons/dot.md.

#include <glm/glm.hpp>

using glm::vec2;

float dot(vec2 a, vec2 b) {
    // Your code goes here.
    return 0;
}
