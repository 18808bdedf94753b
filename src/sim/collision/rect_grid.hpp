// The broad phase for enemies and for terrain. Each rect is listed under the grid cells that it
// overlaps, so finding the rects near a point costs the same however many are elsewhere.
#pragma once

#include "math/rect.hpp"
#include "sim/collision/uniform_grid.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace tractrix::sim {

class RectGrid {
public:
    explicit RectGrid(std::span<const math::Rect> rects);

    /// The indices, in rising order, of every rect that touches `area`, and of some near it.
    /// The result is valid until the next call.
    [[nodiscard]] const std::vector<int>& around(const math::Rect& area);

    /// How many entries `around` has gone through so far, which is a measure of the work done.
    [[nodiscard]] std::size_t visited() const { return visited_; }

private:
    using Cells = UniformGrid<32>;
    using Bits = std::uint64_t; ///< A set of rects, with one bit for each.

    void build_bits(std::span<const math::Rect> rects);
    void build_lists(std::span<const math::Rect> rects);
    void search_bits(const math::Rect& area);
    void search_lists(const math::Rect& area);

    // Up to 64 rects, which is the usual case, need no lists. A rect reaches into a range of cells
    // if, along both axes, it starts by the range's end and ends no sooner than the range's start.
    // So the bitwise AND of four sets finds them all.
    std::array<Bits, Cells::columns> starts_by_column_{};
    std::array<Bits, Cells::columns> ends_from_column_{};
    std::array<Bits, Cells::rows> starts_by_row_{};
    std::array<Bits, Cells::rows> ends_from_row_{};

    // These two are empty if the bits are used.
    std::vector<int> starts_; ///< Cell c's rects are entries_[starts_[c]] up to starts_[c + 1].
    std::vector<int> entries_;
    std::vector<int> found_;
    std::size_t visited_ = 0;
};

} // namespace tractrix::sim
