// The stack of open screens, a pattern known as a state stack or pushdown automaton. Only the top
// screen is updated and drawn, and those under it wait unchanged. The game ends when the stack is
// empty.

#pragma once

#include "files/error.hpp"
#include "ui/screen.hpp"

#include <vector>

namespace tractrix::screens {

class ScreenStack {
public:
    void apply(ui::Transition transition);

    /// Runs one tick of the top screen, or opens a file that was dropped on the window.
    void update(const input::UiInput& input, ui::Context& context, draw::Cues& cues);

    /// Gives the top screen, if any, time for work that can wait.
    void use_spare_time(std::chrono::nanoseconds time);

    /// Closes every screen above the nearest menu and opens the error screen, unless the top screen
    /// shows the error itself.
    void show_error(const files::Error& error);

    /// Makes every screen save, without closing any.
    void save();

    [[nodiscard]] bool empty() const { return screens_.empty(); }
    [[nodiscard]] std::size_t size() const { return screens_.size(); }
    [[nodiscard]] const ui::Screen& top() const { return *screens_.back(); }

private:
    void use_translations_of_top(const ui::Context& context) const;

    std::vector<std::unique_ptr<ui::Screen>> screens_;
};

} // namespace tractrix::screens
