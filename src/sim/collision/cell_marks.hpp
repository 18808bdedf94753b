// Two bits for each small cell of the field, packed into 64-bit words. One bitwise OR marks
// up to 32 cells of a row, and the whole field fits in 2 KB, which stays in the processor's cache.
#pragma once

#include "math/rect.hpp"
#include "sim/collision/uniform_grid.hpp"

#include <array>
#include <cstdint>

namespace tractrix::sim {

class CellMarks {
public:
    static constexpr int cell_size = 8;
    using Grid = UniformGrid<cell_size>;

    /// The number of the cell that holds a point, for `at`.
    [[nodiscard]] static int cell_of(float x, float y) {
        return Grid::row_of(y) * cells_per_row + Grid::column_of(x);
    }

    /// The cell's marks, from 0 to 3.
    [[nodiscard]] unsigned at(unsigned cell) const {
        return words_[cell / cells_per_word] >> (2 * (cell % cells_per_word)) & 3;
    }

    /// Adds `marks` to each cell that the area reaches into.
    void add(const math::Rect& area, unsigned marks);

    /// Adds them to the ring of cells round the field.
    void add_outside(unsigned marks);

private:
    static constexpr int cells_per_word = 32;
    static constexpr int words_per_row = (Grid::columns + cells_per_word - 1) / cells_per_word;
    static constexpr int cells_per_row = words_per_row * cells_per_word;

    struct Range {
        int first = 0;
        int last = 0;
    };

    void add(Range columns, Range rows, unsigned marks);

    std::array<std::uint64_t, std::size_t{Grid::rows} * words_per_row> words_{};
};

} // namespace tractrix::sim
