// A uniform grid, which is the simplest spatial partition. It turns a position into the number of a
// square cell by one division on each axis. Both broad phases are built on it.
#pragma once

#include "math/grid.hpp"
#include "math/rect.hpp"
#include "sim/field.hpp"

namespace tractrix::sim {

/// Cuts the field into squares of `size` pixels, numbered row by row. There is one more ring of
/// cells round the field, and everything further out belongs to that ring.
template <int size>
struct UniformGrid {
    static constexpr int columns = static_cast<int>(field.size.x + size - 1) / size + 2;
    static constexpr int rows = static_cast<int>(field.size.y + size - 1) / size + 2;
    static constexpr int count = columns * rows;
    static constexpr float left = field.centre.x - field.size.x / 2 - size;
    static constexpr float top = field.centre.y - field.size.y / 2 - size;

    [[nodiscard]] static int column_of(float x) { return math::grid_index(x, left, size, columns); }
    [[nodiscard]] static int row_of(float y) { return math::grid_index(y, top, size, rows); }
    [[nodiscard]] static int of(float x, float y) { return row_of(y) * columns + column_of(x); }

    [[nodiscard]] static glm::vec2 centre_of(int cell) {
        return glm::vec2{left, top} +
               (glm::vec2{cell % columns, cell / columns} + 0.5f) * float{size};
    }

    /// Calls `visit(cell)` for each cell that the rect reaches into.
    template <class Visit>
    static void for_each_in(const math::Rect& rect, Visit visit) {
        const int first_column = column_of(rect.left());
        const int last_column = column_of(rect.right());
        const int last_row = row_of(rect.bottom());
        for (int row = row_of(rect.top()); row <= last_row; ++row) {
            for (int column = first_column; column <= last_column; ++column) {
                visit(row * columns + column);
            }
        }
    }
};

} // namespace tractrix::sim
