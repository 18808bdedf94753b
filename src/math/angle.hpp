#pragma once

#include <cmath>
#include <numbers>

namespace tractrix::math {

// Angles start at "right" and, because y points down, grow clockwise on screen.

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float tau = 2 * pi; ///< One whole turn.

[[nodiscard]] constexpr float to_radians(float degrees) { return degrees / 180 * pi; }
[[nodiscard]] constexpr float to_degrees(float radians) { return radians / pi * 180; }

/// The same direction, in [-pi, pi]. A remainder is exact, so every CPU agrees on it.
[[nodiscard]] inline float wrap_angle(float angle) {
    return std::abs(angle) <= pi ? angle : std::remainder(angle, tau);
}

} // namespace tractrix::math
