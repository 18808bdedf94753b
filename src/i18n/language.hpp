// The language that text is shown in, and the catalogues that it comes from. As in gettext, this is
// one setting for the whole program, so that `tr` needs no other argument. Only the main thread may
// use it. The layers that decide play cannot include this file, so play cannot depend on it.
#pragma once

#include "po/catalogue.hpp"

#include <filesystem>
#include <memory>

namespace tractrix::i18n {

/// The choice that follows the system.
inline constexpr std::string_view system_language = "auto";
/// English with accents, and 40% longer, for finding text that is not translated or does not fit.
inline constexpr std::string_view pseudo_language = "pseudo";

using Catalogues = std::vector<std::shared_ptr<const po::Catalogue>>;

/// `folder` has a folder of .po files for each of the game's languages. `preferred` are the
/// system's locales, best first. Until `set_language` is called, text is in English.
void set_up(std::filesystem::path folder, std::vector<std::string> preferred);

/// The codes of the game's languages, English first.
[[nodiscard]] std::vector<std::string> languages();

/// `choice` is a language's code, or one of the two names above. If nothing is translated into it,
/// the system's languages are tried, and then English. Throws a files::Error, and changes nothing,
/// if one of the game's .po files is broken.
void set_language(std::string_view choice);

/// The last `choice` that was set.
[[nodiscard]] const std::string& chosen_language();

/// What is wrong with the game's own translations into the chosen language.
[[nodiscard]] std::vector<files::Error> translation_problems();

/// The catalogues of the packs that are on show. They are searched last first, and before the
/// game's own.
void use_pack_catalogues(const Catalogues& catalogues);

/// The message in the current language, or as it was written if it has no translation.
[[nodiscard]] std::string look_up(const po::Message& message);

} // namespace tractrix::i18n
