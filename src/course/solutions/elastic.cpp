// One right answer to the exercise "elastic".

#include "math/leash.hpp"

#include <glm/glm.hpp>

using glm::vec2;
namespace math = tractrix::math;

vec2 drag_elastic(vec2 follower, vec2 parent, float leash, float pull) {
    const vec2 goal = math::drag(follower, parent, leash);
    return follower + (goal - follower) * pull;
}
