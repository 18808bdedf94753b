// One right answer to the exercise "camera".

#include <glm/glm.hpp>

using glm::vec2;

vec2 follow(vec2 camera, vec2 target, vec2 dead_zone, float pull) {
    const vec2 half = dead_zone / 2.0f;
    const vec2 nearest = glm::clamp(target, camera - half, camera + half);
    return camera + (target - nearest) * pull;
}
