// Chooses the language when the program starts: that of --language, or else the setting, or else
// the system's.

#pragma once

#include <string>

namespace tractrix::app {

/// Finds the game's translations, and asks the system which languages the user reads.
void set_up_languages();

/// What is wrong with a value of --language. It is empty if nothing is.
[[nodiscard]] std::string why_not_a_language(const std::string& choice);

/// An empty `choice` follows the system. Translations that cannot be used are reported.
void use_language(const std::string& choice);

} // namespace tractrix::app
