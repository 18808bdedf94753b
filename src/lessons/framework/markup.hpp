// A tiny markup language for coloured text. A lesson writes "[c:word]" to give a word the colour of
// the matching part of its diagram. The letters are b for brass, c for cyan, e for ember, g for
// grey, m for mint, v for violet, and x for the magenta of a mistake.

#pragma once

#include "draw/list.hpp"

#include <string>
#include <string_view>

namespace tractrix::lessons {

/// Replaces the hyphen before a number with a true minus sign, or drops it if the number has
/// rounded to zero.
[[nodiscard]] std::string with_minus_signs(std::string_view text);

/// The text as it is shown, with no markup.
[[nodiscard]] std::string without_markup(std::string_view markup);

/// The space that a text may fill.
struct TextArea {
    float width = 0;
    int lines = 1;
    float line_height = 0;
};

/// Draws marked-up text, wrapped by Unicode's rules. The position, size, font and default colour
/// come from `style`. Text that is too long for the area, as a translation may be, is shrunk.
void draw_markup(draw::List& list, const draw::TextMetrics& metrics, std::string_view markup,
                 const draw::Text& style, const TextArea& area);

} // namespace tractrix::lessons
