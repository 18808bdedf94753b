// A follow camera with a dead zone, which is a box in the middle of the view. While the target is
// in the box, the camera stays still. When the target leaves it, the camera moves smoothly after.

#pragma once

#include "rect.hpp"

#include <glm/vec2.hpp>

namespace tractrix::math {

/// Where the middle of the view is one tick later. It moves by a fraction `pull` of the distance by
/// which the target is outside the dead zone. `dead_zone` is the width and height of that box.
[[nodiscard]] inline glm::vec2 follow(glm::vec2 camera, glm::vec2 target, glm::vec2 dead_zone,
                                      float pull) {
    const glm::vec2 outside = target - nearest_point({.centre = camera, .size = dead_zone}, target);
    return camera + outside * pull;
}

} // namespace tractrix::math
