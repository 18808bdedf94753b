// Write the function. A point of a Verlet rope keeps no velocity. It knows where it is, and where
// it was one tick ago. Return where it will be one tick from now.
//
// It makes its last move again, but loses the fraction `friction` of it: 0 loses nothing, and 1
// stops it.
//
// Read first: docs/lessons/verlet.md.

#include <glm/glm.hpp>

using glm::vec2;

vec2 verlet_step(vec2 position, vec2 previous, float friction) {
    // Your code goes here.
    return {0, 0};
}
