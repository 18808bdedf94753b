// A vertical menu that works with the keyboard, a gamepad or the mouse. Each row carries callbacks
// that say what it does, so a screen builds its menu as a plain list of `MenuItem`s.

#pragma once

#include "ui/screen.hpp"

#include <functional>
#include <string>
#include <vector>

namespace tractrix::ui {

/// How many ticks a screen that follows play ignores input for. The player is probably still
/// firing, and would otherwise choose something by accident.
inline constexpr int input_delay_ticks = 30;

/// One row of a menu: a command if it has `choose`, and a setting if it has `adjust`. The label and
/// the value are translated when they are drawn, so a literal needs only `tr_noop`.
struct MenuItem {
    std::string label;
    std::function<Transition(Context&)> choose;
    std::function<void(Context&, int step)> adjust; ///< `step` is -1 or 1.
    std::function<std::string(const Context&)> value;
    /// Draws anything else that the row has. It is given the row's area.
    std::function<void(const Context&, const math::Rect&, draw::List&)> decorate;
};

/// The row that sets `Context::difficulty`.
[[nodiscard]] MenuItem difficulty_item();

/// A column of rows with one selected. It scrolls if the rows do not all fit in its area.
class Menu {
public:
    static constexpr float row_height = 32;

    // Widths for the column of values, which include the arrows on either side of a value.
    static constexpr float narrow_values = 132;
    static constexpr float wide_values = 260;

    Menu(const math::Rect& area, std::vector<MenuItem> items, float value_width = narrow_values);

    /// Moves the selection, and does what the user picks.
    Transition update(const input::UiInput& input, Context& context, draw::Cues& cues);
    void draw(const Context& context, float alpha, draw::List& list) const;

    /// Changes the rows. The selection keeps its index, or moves to the last row if there are too
    /// few.
    void replace_items(std::vector<MenuItem> items);

    /// Moves the selection to a row at once, with no sound.
    void jump_to(int index);

    [[nodiscard]] int selected() const { return selected_; }
    [[nodiscard]] MenuItem& item(int index) { return items_.at(index); }

private:
    [[nodiscard]] int count() const { return static_cast<int>(items_.size()); }
    [[nodiscard]] int rows_shown() const;
    [[nodiscard]] math::Rect row_at(float index) const;
    [[nodiscard]] std::optional<int> row_under(glm::vec2 point) const;
    [[nodiscard]] int requested_step(const input::UiInput& input, bool clicked) const;
    void select(int index, draw::Cues& cues);
    void scroll_by_arrows(glm::vec2 click, draw::Cues& cues);
    void draw_row(const Context& context, int index, draw::List& list) const;

    math::Rect area_;
    std::vector<MenuItem> items_;
    float value_width_;
    int selected_ = 0;
    int first_shown_ = 0;
    /// Where the highlight is, in rows. It is fractional while it glides to the selected row.
    float highlight_ = 0;
    float previous_highlight_ = 0;
};

} // namespace tractrix::ui
