// A placeholder is a part of a text, in braces, that is replaced when the text is shown: "{}",
// "{1:.2f}" or "{fire}". The syntax is that of the fmt library, so "{{" is a plain brace.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace tractrix::po {

struct Piece {
    std::string_view text;
    /// For a placeholder, what is between its braces. "{}" is given its number, as in "0" or
    /// "1:.2f". It is empty for plain text.
    std::string placeholder;
};

/// Cuts a text into its placeholders and the plain text between them.
[[nodiscard]] std::vector<Piece> pieces_of(std::string_view text);

[[nodiscard]] std::set<std::string> placeholders_in(std::string_view text);

/// Whether a text has both "{}" and "{0}", which fmt refuses.
[[nodiscard]] bool mixes_numbering(std::string_view text);

} // namespace tractrix::po
