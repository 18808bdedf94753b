// The headings of bullets that are fired together. A ring spreads them evenly round a whole turn,
// and a fan spreads them over a part of one. A spiral is a ring whose first heading keeps changing.

#pragma once

#include "angle.hpp"

namespace tractrix::math {

/// The heading of bullet `index`, from 0, in a ring of `count`. A ring has as many gaps as bullets.
[[nodiscard]] constexpr float ring_heading(float first, int index, int count) {
    return first + tau * (static_cast<float>(index) / static_cast<float>(count));
}

/// The same for a fan that is `arc` wide. It has a bullet at each end, and so one gap fewer.
[[nodiscard]] constexpr float fan_heading(float middle, float arc, int index, int count) {
    const auto gaps = static_cast<float>(count - 1);
    const float across = count > 1 ? static_cast<float>(index) / gaps - 0.5f : 0;
    return middle + arc * across;
}

} // namespace tractrix::math
