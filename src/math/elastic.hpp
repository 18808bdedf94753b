#pragma once

#include "leash.hpp"
#include "lerp.hpp"

#include <glm/vec2.hpp>

namespace tractrix::math {

/// Like `drag`, but the follower goes only a fraction `pull` of the way in each tick,
/// so the leash stretches. A pull of 1 is a leash that does not stretch at all.
[[nodiscard]] inline glm::vec2 drag_elastic(glm::vec2 follower, glm::vec2 parent, float leash,
                                            float pull) {
    return lerp(follower, drag(follower, parent, leash), pull);
}

} // namespace tractrix::math
