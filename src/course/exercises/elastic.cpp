// Write the function. This leash stretches. `math::drag(follower, parent, leash)` says where a
// leash that does not stretch would put the follower. Return the point that is only a fraction
// `pull` of the way there.
//
// Read first: docs/course/10-chain.md and docs/lessons/elastic.md.

#include "math/leash.hpp"

#include <glm/glm.hpp>

using glm::vec2;
namespace math = tractrix::math;

vec2 drag_elastic(vec2 follower, vec2 parent, float leash, float pull) {
    // Your code goes here.
    return {0, 0};
}
