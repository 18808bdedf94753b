// Write the function. A follower is tied to its parent by a leash. Return where the follower must
// be.
//
// If it is within `leash` pixels of the parent, it stays where it is. If not, it is pulled straight
// towards the parent, until it is exactly `leash` pixels away.
//
// Read first: docs/course/10-chain.md and docs/lessons/leash.md.

#include <glm/glm.hpp>

using glm::vec2;

vec2 drag(vec2 follower, vec2 parent, float leash) {
    // Your code goes here.
    return {0, 0};
}
