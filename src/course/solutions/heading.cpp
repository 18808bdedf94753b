// One right answer to the exercise "heading".

#include <glm/glm.hpp>

#include <cmath>

using glm::vec2;

vec2 advance(vec2 position, float heading, float speed) {
    const float step_x = std::cos(heading) * speed;
    const float step_y = std::sin(heading) * speed;
    return position + vec2(step_x, step_y);
}
