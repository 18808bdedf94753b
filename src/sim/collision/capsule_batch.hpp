// A quick test of one point against many capsules, to make before the exact tests. It measures the
// distance to each segment as `math::nearest_on_segment` does, but with the capsules stored as a
// structure of arrays and with no branch, so that the compiler handles several at once (SIMD).
#pragma once

#include "math/capsule.hpp"

#include <array>
#include <span>
#include <vector>

namespace tractrix::sim {

class CapsuleBatch {
public:
    CapsuleBatch() = default;
    explicit CapsuleBatch(std::span<const math::Capsule> capsules);

    /// True if the point is in any of the capsules, and perhaps if it is only very close to one.
    [[nodiscard]] bool may_contain(glm::vec2 point) const;

private:
    static constexpr std::size_t lanes = 8;

    struct Group {
        using Lanes = std::array<float, lanes>;
        Lanes x, y, along_x, along_y, inverse_square, radius_squared;
    };

    std::vector<Group> groups_;
};

} // namespace tractrix::sim
