// The small pieces that give every screen the same style, such as panels, paragraphs and key hints.
// They keep no state: each drawing function only adds commands to a draw list.

#pragma once

#include "draw/list.hpp"
#include "ui/context.hpp"

#include <string>
#include <vector>

namespace tractrix::ui {

inline constexpr math::Rect whole_screen{
    .centre = {draw::screen_width / 2, draw::screen_height / 2},
    .size = {draw::screen_width, draw::screen_height}};

/// Darkens everything that has been drawn so far.
void draw_dimmer(draw::List& list, float opacity);

/// Draws a dark panel with brass corners.
void draw_panel(draw::List& list, const math::Rect& rect);

/// Draws a panel whose top 80 pixels hold a heading with a ruler under it.
void draw_card(draw::List& list, const math::Rect& rect, const std::string& heading,
               draw::Colour colour = draw::palette::brass);

/// Draws `first.text` wrapped to `width`, starting at the position and in the style of `first`.
/// Text that reads from right to left starts at the right. Text that is longer than `max_lines`
/// is set smaller, and is cut short if that is not enough. Returns the y of the line after the
/// last.
float draw_paragraph(draw::List& list, const draw::TextMetrics& metrics, const draw::Text& first,
                     float width, std::size_t max_lines = 20);

/// A reminder of a control: a keycap for each action, followed by what the keys do.
struct Hint {
    std::vector<input::Action> actions;
    std::string meaning;
};

/// Draws a row of hints. `at` and `align` place the row as they would a line of text. The
/// words are set smaller if the row would be wider than `max_width`.
void draw_hints(draw::List& list, const Context& context, const std::vector<Hint>& hints,
                glm::vec2 at, draw::Align align = draw::Align::centre,
                float max_width = draw::screen_width);

/// Draws one of a pack's looks by name, in the pose given; nothing if it has no such look.
void draw_look(draw::List& list, const content::PackList& packs, std::string_view name,
               draw::Sprite pose);

/// The next difficulty if `step` is 1, or the previous one if it is -1, wrapping round at the ends.
[[nodiscard]] sim::Difficulty next_difficulty(sim::Difficulty difficulty, int step);

/// The translated name of a difficulty, such as "Normal".
[[nodiscard]] std::string difficulty_label(sim::Difficulty difficulty);

} // namespace tractrix::ui
