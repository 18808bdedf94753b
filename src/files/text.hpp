#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tractrix::files {

/// A text file's bytes as UTF-8 with LF line ends and no byte order mark. Takes UTF-8 and UTF-16,
/// and any line ends. Throws an Error that names `file` and the line for anything else.
[[nodiscard]] std::string decode_text(std::string_view bytes, const std::string& file);

[[nodiscard]] bool is_utf8(std::string_view text);

/// How many code points UTF-8 `text` has.
[[nodiscard]] std::size_t count_characters(std::string_view text);

[[nodiscard]] bool has_control_character(std::string_view text);

/// Valid UTF-8 that is safe to show: control characters and stray bytes become `\x1b` and the like.
[[nodiscard]] std::string printable(std::string_view text);

/// The line, from 1, that holds the byte at `offset`.
[[nodiscard]] int line_at(std::string_view text, std::size_t offset);

} // namespace tractrix::files
