// Pseudo-localisation tests a program's layout with no translator. Every letter gets an accent, so
// text that was never marked for translation stands out. Some letters are doubled, since real
// translations are often longer than English.
#pragma once

#include <string>
#include <string_view>

namespace tractrix::i18n {

/// The text with accents, and 40% longer. Placeholders and the lessons' "[c:" are left as they are.
[[nodiscard]] std::string pseudo_translation(std::string_view text);

} // namespace tractrix::i18n
