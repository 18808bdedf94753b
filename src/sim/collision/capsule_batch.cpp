#include "sim/collision/capsule_batch.hpp"

#include <algorithm>

namespace tractrix::sim {

CapsuleBatch::CapsuleBatch(std::span<const math::Capsule> capsules)
    : groups_((capsules.size() + lanes - 1) / lanes) {
    constexpr float rounding_margin = 0.125f;
    for (std::size_t i = 0; i < groups_.size() * lanes; ++i) {
        // The last group is filled up with copies of the last capsule.
        const math::Capsule& capsule = capsules[std::min(i, capsules.size() - 1)];
        const glm::vec2 along = capsule.to - capsule.from;
        Group& group = groups_[i / lanes];
        const std::size_t lane = i % lanes;
        group.x[lane] = capsule.from.x;
        group.y[lane] = capsule.from.y;
        group.along_x[lane] = along.x;
        group.along_y[lane] = along.y;
        group.inverse_square[lane] = 1 / std::max(glm::dot(along, along), 1e-6f);
        const float radius = capsule.radius + rounding_margin;
        group.radius_squared[lane] = radius * radius;
    }
}

bool CapsuleBatch::may_contain(glm::vec2 point) const {
    int touching = 0;
    for (const Group& group : groups_) {
#pragma omp simd reduction(| : touching) simdlen(4)
        for (std::size_t i = 0; i < lanes; ++i) {
            const float x = point.x - group.x[i];
            const float y = point.y - group.y[i];
            const float t = (x * group.along_x[i] + y * group.along_y[i]) * group.inverse_square[i];
            const float ahead = t > 0 ? t : 0;
            const float clamped = ahead < 1 ? ahead : 1;
            const float gap_x = x - clamped * group.along_x[i];
            const float gap_y = y - clamped * group.along_y[i];
            touching |= static_cast<int>(gap_x * gap_x + gap_y * gap_y <= group.radius_squared[i]);
        }
    }
    return touching != 0;
}

} // namespace tractrix::sim
