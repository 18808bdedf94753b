#pragma once

#include "math/heading.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace tractrix::bulletml {

inline constexpr double radians_per_degree = std::numbers::pi / 180;

/// The same direction, in [0, 360).
[[nodiscard]] inline double wrap_degrees(double degrees) {
    if (degrees >= 0 && degrees < 360) {
        return degrees;
    }
    if (degrees >= 360 && degrees < 720) {
        return degrees - 360;
    }
    // fmod is exact, so the same on every system, but slow enough to be worth the tests before it.
    const double rest = std::abs(degrees) < 360 ? degrees : std::fmod(degrees, 360);
    const double wrapped = rest < 0 ? rest + 360 : rest;
    return wrapped < 360 ? wrapped : 0;
}

/// The turn from one direction to another, the short way round. A half turn goes by way of 270,
/// and so does one that is within `doubt` of a half.
[[nodiscard]] inline double shortest_turn(double from, double to, double doubt = 0) {
    const double turn = to - from;
    if (std::abs(turn) < 180 - doubt) {
        return turn;
    }
    return turn > 0 ? turn - 360 : turn + 360;
}

/// `offset` turned by the angle whose cosine and sine are `rotation`.
[[nodiscard]] inline glm::vec2 turned(glm::vec2 offset, glm::vec2 rotation) {
    return {offset.x * rotation.x - offset.y * rotation.y,
            offset.x * rotation.y + offset.y * rotation.x};
}

inline const std::array<glm::vec2, 360> whole_degrees = [] {
    std::array<glm::vec2, 360> table{};
    for (int i = 0; i < 360; ++i) {
        table[i] = math::direction(static_cast<float>(shortest_turn(0, i) * radians_per_degree));
    }
    return table;
}();

/// `math::direction` of an angle in [0, 360), to within 1e-6 and several times as fast.
/// It looks up the whole degrees and then turns by what is left, which is so small that two terms
/// of each series are enough.
[[nodiscard]] inline glm::vec2 direction_of_degrees(double degrees) {
    const int whole = static_cast<int>(degrees);
    const auto rest = static_cast<float>((degrees - whole) * radians_per_degree);
    const float cosine = 1 - rest * rest * 0.5f;
    const float sine = rest - rest * rest * rest * (1.0f / 6);
    return turned(whole_degrees[whole], {cosine, sine});
}

} // namespace tractrix::bulletml
