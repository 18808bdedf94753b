// A rope that swings, by Verlet integration. A point keeps no velocity: it makes its last move
// again, which is inertia. Then each link that has become too long is pulled back to length,
// several times over, which is called constraint relaxation.

#pragma once

#include "leash.hpp"

#include <glm/vec2.hpp>

#include <utility>

namespace tractrix::math {

/// Where a point goes next if it makes its last move again. `friction`, from 0 to 1, is the share
/// of its speed that it loses.
[[nodiscard]] inline glm::vec2 verlet_step(glm::vec2 position, glm::vec2 previous, float friction) {
    return position + (position - previous) * (1 - friction);
}

/// Shortens each link of a rope that is longer than `link_length`. The rope hangs from `anchor`,
/// and its last point is `tip_weight` times as heavy as the others.
template <class Points>
void relax_rope(Points& points, glm::vec2 anchor, float link_length, float tip_weight = 1) {
    constexpr int passes = 8;
    for (int pass = 1; pass <= passes; ++pass) {
        glm::vec2* parent = &anchor;
        for (auto& point : points) {
            const glm::vec2 excess = point.position - drag(point.position, *parent, link_length);
            // The two ends of a link share the correction, and the lighter one moves further. But
            // the anchor cannot move, and in the last pass no parent does, so that no link is left
            // too long.
            const float weight = &point == &points.back() ? tip_weight : 1;
            const float parents_share =
                parent == &anchor || pass == passes ? 0 : weight / (1 + weight);
            *parent += excess * parents_share;
            point.position -= excess * (1 - parents_share);
            parent = &point.position;
        }
    }
}

/// Moves a rope that hangs from `anchor` by one tick. Each of its points has a `position` and a
/// `previous` position. A heavy tip loses less of its speed, which is what makes a flail.
template <class Points>
void swing_rope(Points& points, glm::vec2 anchor, float link_length, float friction,
                float tip_weight = 1) {
    for (auto& point : points) {
        const float weight = &point == &points.back() ? tip_weight : 1;
        const glm::vec2 next = verlet_step(point.position, point.previous, friction / weight);
        point.previous = std::exchange(point.position, next);
    }
    relax_rope(points, anchor, link_length, tip_weight);
}

/// Gravity keeps a real flail's chain taut, so that any move of the hand swings it. With no gravity
/// the chain would go slack, so call this before `swing_rope` to push the tip away from the anchor.
/// A point's velocity is its last move, so it is changed by changing where that move began.
template <class Points>
void keep_taut(Points& points, glm::vec2 anchor, float push) {
    if (!points.empty() && glm::distance(points.back().position, anchor) > 0) {
        auto& tip = points.back();
        tip.previous -= (tip.position - anchor) / glm::distance(tip.position, anchor) * push;
    }
}

} // namespace tractrix::math
