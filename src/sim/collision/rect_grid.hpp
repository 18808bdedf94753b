// The broad phase for enemies and for terrain. Each rect is listed under the grid cells that it
// overlaps, so finding the rects near a point costs the same however many are elsewhere.
#pragma once

#include "math/rect.hpp"
#include "sim/collision/uniform_grid.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace tractrix::sim {

class RectGrid {
public:
    struct Item {
        int index = 0; ///< Of the enemy or the block.
        math::Rect rect;
    };

    /// The items must be in rising order of index.
    explicit RectGrid(std::vector<Item> items);

    /// Calls `visit(index)`, in rising order, for every item that touches `area`, and for some near
    /// it.
    template <class Visit>
    void for_each_around(const math::Rect& area, Visit visit) {
        if (items_.empty()) {
            return;
        }
        // Rounding must not put a rect that just touches another into the next cell.
        const math::Rect wanted = math::grown(area, 1);
        if (!starts_.empty()) {
            for (const int place : search_lists(wanted)) {
                visit(items_[place].index);
            }
            return;
        }
        for (Bits left = search_bits(wanted); left != 0;
             left &= left - 1) { // Drops the lowest bit.
            ++visited_;
            visit(items_[std::countr_zero(left)].index);
        }
    }

    /// How many entries the searches have gone through so far, which is a measure of the work done.
    [[nodiscard]] std::size_t visited() const { return visited_; }

private:
    using Cells = UniformGrid<32>;
    using Bits = std::uint64_t; ///< A set of items, with one bit for each.

    void build_bits();
    void build_lists();
    [[nodiscard]] std::span<const int> search_lists(const math::Rect& area);

    [[nodiscard]] Bits search_bits(const math::Rect& area) const {
        return starts_by_column_[Cells::column_of(area.right())] &
               ends_from_column_[Cells::column_of(area.left())] &
               starts_by_row_[Cells::row_of(area.bottom())] &
               ends_from_row_[Cells::row_of(area.top())];
    }

    std::vector<Item> items_;

    // Up to 64 items, which is the usual case, need no lists. A rect reaches into a range of cells
    // if, along both axes, it starts by the range's end and ends no sooner than the range's start.
    // So the bitwise AND of four sets finds them all.
    std::array<Bits, Cells::columns> starts_by_column_{};
    std::array<Bits, Cells::columns> ends_from_column_{};
    std::array<Bits, Cells::rows> starts_by_row_{};
    std::array<Bits, Cells::rows> ends_from_row_{};

    // These are empty if the bits are used. An entry is a place in `items_`.
    std::vector<int> starts_; ///< Cell c has entries_[starts_[c]] up to starts_[c + 1].
    std::vector<int> entries_;
    std::vector<int> found_;
    std::size_t visited_ = 0;
};

} // namespace tractrix::sim
