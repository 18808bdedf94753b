// Where bullets will be over the next second or so, as a grid for each moment. A cell holds one bit
// for each bullet, so a planner gathers all that a path meets with a bitwise OR, and counts no
// bullet twice.
#pragma once

#include "pilot/observation.hpp"

#include <cstdint>
#include <vector>

namespace tractrix::pilot {

class Forecast {
public:
    using Bullets = std::uint64_t; ///< A set of bullets.

    static constexpr int steps = 16;
    static constexpr float ticks_per_step = 5;

    /// If there are more bullets than bits, it follows an even sample of them.
    explicit Forecast(const std::vector<MovingCircle>& bullets);

    /// The bullets that are near `point` at the end of a step. Steps count from 0.
    [[nodiscard]] Bullets around(glm::vec2 point, int step) const {
        return math::contains(sim::field, point) ? cells_[cell_of(point, step)] : 0;
    }

    /// How many bullets a set stands for.
    [[nodiscard]] float count(Bullets bullets) const;

private:
    static constexpr float cell_size = 32;
    static constexpr int columns = static_cast<int>(sim::field.size.x / cell_size) + 1;
    static constexpr int rows = static_cast<int>(sim::field.size.y / cell_size) + 1;

    /// The point must be in the field.
    [[nodiscard]] static int cell_of(glm::vec2 point, int step) {
        const int column = static_cast<int>((point.x - sim::field.left()) / cell_size);
        const int row = static_cast<int>((point.y - sim::field.top()) / cell_size);
        return (step * rows + row) * columns + column;
    }

    std::vector<Bullets> cells_;
    std::size_t bullets_per_bit_;
};

} // namespace tractrix::pilot
