#pragma once

#include <string>
#include <string_view>

namespace tractrix::content {

/// Throws a files::Error for text that would crash toml++ rather than be refused by it.
void require_safe_to_parse(std::string_view text, const std::string& file);

/// toml++'s description of an error on `line` of `text`, and the likely way out.
[[nodiscard]] std::string explain_syntax_error(std::string_view description, std::string_view text,
                                               int line);

} // namespace tractrix::content
