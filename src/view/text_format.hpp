// These helpers format numbers, names and times for display, and fit text into the space that it
// has. The HUD and the menus share them.

#pragma once

#include "draw/list.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace tractrix::view {

/// Puts a space between groups of three digits: 1284650 becomes "1 284 650".
[[nodiscard]] std::string group_digits(std::int64_t number);

/// Turns a name from a script into a heading: "tide_engine" becomes "TIDE ENGINE".
[[nodiscard]] std::string as_heading(std::string_view name);

/// Translates the name of a section. One that ends in a number, such as "Round 3", is looked up as
/// "Round {}".
[[nodiscard]] std::string section_title(const std::string& name);

/// Shrinks the text until it is no wider than `width`. If it is still too wide at `min_size`, it is
/// cut short with an ellipsis.
[[nodiscard]] draw::Text fit_text(const draw::TextMetrics& metrics, draw::Text text, float width,
                                  float min_size);

/// Draws the text with a drop shadow, so that it can be read on any background.
void draw_shadowed(const draw::Text& text, draw::List& list);

/// Draws the text with a dark edge all round it, so that it can be read even over bright bullets.
void draw_outlined(const draw::Text& text, draw::List& list);

/// The area that a line of text covers, which is taken to be one em high.
[[nodiscard]] math::Rect bounds_of(const draw::TextMetrics& metrics, const draw::Text& text);

/// Formats a number of ticks as minutes and seconds, such as "12:05".
[[nodiscard]] std::string format_time(int ticks);

} // namespace tractrix::view
