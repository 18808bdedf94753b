#include "sim/collision/rect_grid.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <limits>
#include <numeric>

namespace tractrix::sim {

RectGrid::RectGrid(std::span<const math::Rect> rects) {
    if (rects.size() <= std::numeric_limits<Bits>::digits) {
        build_bits(rects);
    } else {
        build_lists(rects);
    }
}

const std::vector<int>& RectGrid::around(const math::Rect& area) {
    // Rounding must not put a rect that just touches another into the next cell.
    const math::Rect wanted = math::grown(area, 1);
    found_.clear();
    if (starts_.empty()) {
        search_bits(wanted);
    } else {
        search_lists(wanted);
    }
    return found_;
}

// This is a counting sort. We count the rects in each cell, take running totals to find where each
// cell's stretch of `entries_` ends, and then fill each stretch from its end.
void RectGrid::build_lists(std::span<const math::Rect> rects) {
    starts_.resize(Cells::count + 1);
    for (const math::Rect& rect : rects) {
        Cells::for_each_in(rect, [&](int cell) { ++starts_[cell]; });
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (int index = 0; index < std::ssize(rects); ++index) {
        Cells::for_each_in(rects[index], [&](int cell) { entries_[--starts_[cell]] = index; });
    }
}

void RectGrid::search_lists(const math::Rect& area) {
    Cells::for_each_in(area, [&](int cell) {
        found_.insert(found_.end(), entries_.begin() + starts_[cell],
                      entries_.begin() + starts_[cell + 1]);
    });
    visited_ += found_.size();
    std::ranges::sort(found_);
    found_.erase(std::unique(found_.begin(), found_.end()), found_.end());
}

void RectGrid::build_bits(std::span<const math::Rect> rects) {
    Bits bit = 1;
    for (const math::Rect& rect : rects) {
        starts_by_column_[Cells::column_of(rect.left())] |= bit;
        ends_from_column_[Cells::column_of(rect.right())] |= bit;
        starts_by_row_[Cells::row_of(rect.top())] |= bit;
        ends_from_row_[Cells::row_of(rect.bottom())] |= bit;
        bit <<= 1;
    }
    const auto carry_along = [](auto first, auto last) {
        std::partial_sum(first, last, first, std::bit_or{});
    };
    carry_along(starts_by_column_.begin(), starts_by_column_.end());
    carry_along(ends_from_column_.rbegin(), ends_from_column_.rend());
    carry_along(starts_by_row_.begin(), starts_by_row_.end());
    carry_along(ends_from_row_.rbegin(), ends_from_row_.rend());
}

void RectGrid::search_bits(const math::Rect& area) {
    const Bits across = starts_by_column_[Cells::column_of(area.right())] &
                        ends_from_column_[Cells::column_of(area.left())];
    const Bits down =
        starts_by_row_[Cells::row_of(area.bottom())] & ends_from_row_[Cells::row_of(area.top())];
    for (Bits left = across & down; left != 0; left &= left - 1) { // That clears the lowest bit.
        found_.push_back(std::countr_zero(left));
    }
    visited_ += found_.size();
}

} // namespace tractrix::sim
