// Asks the system, or the browser, which languages the user reads.

#pragma once

#include <string>
#include <vector>

namespace tractrix::sdl {

/// Locales such as "ja_JP.UTF-8" or "en", best first.
[[nodiscard]] std::vector<std::string> preferred_locales();

} // namespace tractrix::sdl
