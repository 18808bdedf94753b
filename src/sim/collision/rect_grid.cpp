#include "sim/collision/rect_grid.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <numeric>
#include <utility>

namespace tractrix::sim {

RectGrid::RectGrid(std::vector<Item> items) : items_(std::move(items)) {
    if (items_.size() > std::numeric_limits<Bits>::digits) {
        build_lists();
    } else if (!items_.empty()) {
        build_bits();
    }
}

// This is a counting sort. We count the rects in each cell, take running totals to find where each
// cell's stretch of `entries_` ends, and then fill each stretch from its end.
void RectGrid::build_lists() {
    starts_.resize(Cells::count + 1);
    for (const Item& item : items_) {
        Cells::for_each_in(item.rect, [&](int cell) { ++starts_[cell]; });
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    entries_.resize(starts_.back());
    for (int place = static_cast<int>(items_.size()) - 1; place >= 0; --place) {
        Cells::for_each_in(items_[place].rect,
                           [&](int cell) { entries_[--starts_[cell]] = place; });
    }
}

std::span<const int> RectGrid::search_lists(const math::Rect& area) {
    const int first = Cells::of(area.left(), area.top());
    if (first == Cells::of(area.right(), area.bottom())) { // One cell's list is in order already.
        visited_ += starts_[first + 1] - starts_[first];
        return std::span(entries_).subspan(starts_[first], starts_[first + 1] - starts_[first]);
    }
    found_.clear();
    Cells::for_each_in(area, [&](int cell) {
        found_.insert(found_.end(), entries_.begin() + starts_[cell],
                      entries_.begin() + starts_[cell + 1]);
    });
    visited_ += found_.size();
    std::ranges::sort(found_);
    found_.erase(std::unique(found_.begin(), found_.end()), found_.end());
    return found_;
}

void RectGrid::build_bits() {
    Bits bit = 1;
    for (const Item& item : items_) {
        starts_by_column_[Cells::column_of(item.rect.left())] |= bit;
        ends_from_column_[Cells::column_of(item.rect.right())] |= bit;
        starts_by_row_[Cells::row_of(item.rect.top())] |= bit;
        ends_from_row_[Cells::row_of(item.rect.bottom())] |= bit;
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

} // namespace tractrix::sim
