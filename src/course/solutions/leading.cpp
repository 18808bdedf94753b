// One right answer to the exercise "leading".

#include <glm/glm.hpp>

#include <cmath>

using glm::vec2;

vec2 lead(vec2 gun, vec2 target, vec2 target_velocity, float shot_speed) {
    // They meet after t ticks if a t^2 + 2 b t + c = 0.
    const vec2 offset = target - gun;
    const float a = glm::dot(target_velocity, target_velocity) - shot_speed * shot_speed;
    const float b = glm::dot(offset, target_velocity);
    const float c = glm::dot(offset, offset);
    const float discriminant = b * b - a * c;
    if (discriminant < 0) {
        return target;
    }
    // The usual formula divides by a, which is 0 when the speeds are equal. This form of it does
    // not.
    const float divisor = std::sqrt(discriminant) - b;
    if (divisor <= 0) {
        return target;
    }
    return target + target_velocity * (c / divisor);
}
