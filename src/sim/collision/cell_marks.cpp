#include "sim/collision/cell_marks.hpp"

#include <algorithm>

namespace tractrix::sim {
namespace {

/// A word whose lowest `count` bits are set. The count may be below 0 or above 64.
std::uint64_t lowest_bits(int count) {
    const int bits = std::clamp(count, 0, 64);
    // Shifting by 64 at once is undefined, so it is done in two halves.
    return ~(~std::uint64_t{0} << bits / 2 << (bits + 1) / 2);
}

} // namespace

void CellMarks::add(const math::Rect& area, unsigned marks) {
    add({Grid::column_of(area.left()), Grid::column_of(area.right())},
        {Grid::row_of(area.top()), Grid::row_of(area.bottom())}, marks);
}

void CellMarks::add_outside(unsigned marks) {
    constexpr Range columns{0, Grid::columns - 1};
    constexpr Range rows{0, Grid::rows - 1};
    add(columns, {rows.first, rows.first}, marks);
    add(columns, {rows.last, rows.last}, marks);
    add({columns.first, columns.first}, rows, marks);
    add({columns.last, columns.last}, rows, marks);
}

void CellMarks::add(Range columns, Range rows, unsigned marks) {
    const std::uint64_t in_every_cell = marks * std::uint64_t{0x5555'5555'5555'5555};
    for (int word = columns.first / cells_per_word; word <= columns.last / cells_per_word; ++word) {
        const int start = word * cells_per_word;
        const std::uint64_t bits = in_every_cell & lowest_bits(2 * (columns.last + 1 - start)) &
                                   ~lowest_bits(2 * (columns.first - start));
        for (int row = rows.first; row <= rows.last; ++row) {
            words_[row * words_per_row + word] |= bits;
        }
    }
}

} // namespace tractrix::sim
