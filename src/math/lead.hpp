// Leading a target means aiming at the place where it will be when the shot arrives. If the target
// keeps its velocity, the time until they meet is a root of a quadratic equation.

#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

#include <cmath>
#include <optional>

namespace tractrix::math {

/// The earliest time at which a shot can meet a target that is now at `offset` from the gun. There
/// is none if the target is too fast to catch.
[[nodiscard]] inline std::optional<float> intercept_time(glm::vec2 offset, glm::vec2 velocity,
                                                         float shot_speed) {
    // They meet when a t^2 + 2 b t + c = 0.
    const float a = glm::dot(velocity, velocity) - shot_speed * shot_speed;
    const float b = glm::dot(offset, velocity);
    const float c = glm::dot(offset, offset);
    if (c == 0) {
        return 0.0f;
    }
    const float discriminant = b * b - a * c;
    if (discriminant < 0) {
        return std::nullopt;
    }
    // This form of the quadratic formula does not divide by a, which is 0 if the speeds are equal.
    const float divisor = std::sqrt(discriminant) - b;
    return divisor > 0 ? std::optional(c / divisor) : std::nullopt;
}

/// The point to aim at. If no shot can meet the target, it is the place where the target is now.
[[nodiscard]] inline glm::vec2 lead(glm::vec2 gun, glm::vec2 target, glm::vec2 velocity,
                                    float shot_speed) {
    return target + velocity * intercept_time(target - gun, velocity, shot_speed).value_or(0.0f);
}

} // namespace tractrix::math
