// One right answer to the exercise "leash".

#include <glm/glm.hpp>

using glm::vec2;

vec2 drag(vec2 follower, vec2 parent, float leash) {
    const vec2 offset = follower - parent;
    if (glm::length(offset) <= leash) {
        return follower;
    }
    return parent + glm::normalize(offset) * leash;
}
