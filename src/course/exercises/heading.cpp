// Find the bug. Bullets fly a little too slowly, and miss what they were aimed at. Very slow
// bullets do not move at all.
//
// The function should return where a bullet is after one tick, if it flies `speed` pixels at the
// angle `heading`, in radians.
//
// Read first: docs/course/09-homing.md and docs/lessons/heading.md.

#include <glm/glm.hpp>

#include <cmath>

using glm::vec2;

vec2 advance(vec2 position, float heading, float speed) {
    const int step_x = std::cos(heading) * speed;
    const int step_y = std::sin(heading) * speed;
    return position + vec2(step_x, step_y);
}
