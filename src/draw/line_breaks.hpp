// Finds the places where a line of text may end, by Unicode's line breaking algorithm (UAX #14),
// which libunistring carries out. Spaces alone are not enough: Japanese has none, and a line of it
// may end almost anywhere, but not before "。" or after "「".

#pragma once

#include <string_view>
#include <vector>

namespace tractrix::draw {

/// For each byte of UTF-8 `text`, whether a new line may start there. The spaces between two words
/// belong to the line before.
[[nodiscard]] std::vector<bool> line_starts_allowed(std::string_view text);

} // namespace tractrix::draw
