// A vector is a pair of numbers, x and y. GLM adds, scales and measures vectors for us. This file
// adds a way to normalise one that is safe for every vector, which `glm::normalize` is not.

#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace tractrix::math {

/// The vector of length 1 that points the same way. (0, 0) points nowhere, so it stays (0, 0).
[[nodiscard]] inline glm::vec2 normalised(glm::vec2 vector) {
    const float length = glm::length(vector);
    return length == 0 ? vector : vector / length;
}

} // namespace tractrix::math
