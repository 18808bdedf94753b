// Write the function. A target flies in a straight line, and moves by `target_velocity` in each
// tick. A shot leaves `gun` now, and flies `shot_speed` pixels in each tick. Return the first point
// at which the two can meet. If the shot can never catch the target, return `target`.
//
// This is the hardest exercise: it needs a quadratic equation.
//
// Read first: docs/lessons/leading.md.

#include <glm/glm.hpp>

#include <cmath>

using glm::vec2;

vec2 lead(vec2 gun, vec2 target, vec2 target_velocity, float shot_speed) {
    // Your code goes here.
    return {0, 0};
}
