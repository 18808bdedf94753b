// One right answer to the exercise "verlet".

#include <glm/glm.hpp>

using glm::vec2;

vec2 verlet_step(vec2 position, vec2 previous, float friction) {
    const vec2 last_move = position - previous;
    return position + last_move * (1 - friction);
}
