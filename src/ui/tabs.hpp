// A row of tabs for screens that have several pages. Two small helpers for stepping through any
// list with a pair of keys are here too.

#pragma once

#include "draw/list.hpp"
#include "input/ui_input.hpp"

#include <string>
#include <vector>

namespace tractrix::ui {

/// A row of headings, of which one is open.
struct Tabs {
    math::Rect area;
    std::vector<std::string> names;
    int open = 0;

    /// Opens the tab `step` places away, wrapping round at the ends, or the tab that is clicked.
    /// Returns true if a different tab is open afterwards.
    bool update(int step, const input::Pointer& pointer);
    /// The names are translated here.
    void draw(const draw::TextMetrics& metrics, draw::List& list) const;
};

/// Returns `index + step`, wrapped round to stay from 0 to `count - 1`.
[[nodiscard]] inline int wrapped_index(int index, int step, int count) {
    return (index + step + count) % count;
}

} // namespace tractrix::ui
