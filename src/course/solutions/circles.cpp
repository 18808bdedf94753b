// One right answer to the exercise "circles".

#include <glm/glm.hpp>

using glm::vec2;

bool circles_touch(vec2 centre_a, float radius_a, vec2 centre_b, float radius_b) {
    const float reach = radius_a + radius_b;
    return glm::distance(centre_a, centre_b) <= reach;
}
