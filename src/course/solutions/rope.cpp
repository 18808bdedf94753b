// One right answer to the exercise "rope".

#include "math/elastic.hpp"

#include <glm/glm.hpp>

#include <vector>

using glm::vec2;
namespace math = tractrix::math;

std::vector<vec2> drag_rope(std::vector<vec2> followers, vec2 leader, float leash, float pull) {
    vec2 parent = leader;
    for (vec2& follower : followers) {
        follower = math::drag_elastic(follower, parent, leash, pull);
        parent = follower;
    }
    return followers;
}
