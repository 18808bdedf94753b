// Circular motion from the parametric equation of a circle. The cosine of the phase gives x, and
// its sine gives y.

#pragma once

#include "trig.hpp"

#include <glm/vec2.hpp>

namespace tractrix::math {

/// The point `phase` radians round a circle. It is calculated again from the phase on every
/// tick, so no error builds up and the path always closes.
[[nodiscard]] inline glm::vec2 orbit(glm::vec2 centre, float radius, float phase) {
    return centre + radius * glm::vec2{math::cos(phase), math::sin(phase)};
}

} // namespace tractrix::math
