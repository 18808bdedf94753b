// A uniform grid cuts space into square cells of one size. One division finds the cell that holds a
// point, however many things there are. That makes it the simplest broad phase for collisions.

#pragma once

#include <algorithm>

namespace tractrix::math {

/// The column that holds an x, or the row that holds a y, in a grid that begins at `origin` and has
/// `count` of them. Anything outside the grid belongs to the nearest column or row.
[[nodiscard]] constexpr int grid_index(float coordinate, float origin, float cell_size, int count) {
    const float cells = (coordinate - origin) / cell_size;
    return static_cast<int>(std::clamp(cells, 0.0f, static_cast<float>(count - 1)));
}

} // namespace tractrix::math
