#include "app/language_option.hpp"

#include "app/error_report.hpp"
#include "files/text.hpp"
#include "i18n/language.hpp"
#include "sdl/locale.hpp"
#include "sdl/paths.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace tractrix::app {

void set_up_languages() {
    try {
        i18n::set_up(sdl::find_assets() / "translations", sdl::preferred_locales());
    } catch (const files::Error&) {
        i18n::set_up({}, {}); // A command that needs the assets will say that they are missing.
    }
}

std::string why_not_a_language(const std::string& choice) {
    std::vector<std::string> known = i18n::languages();
    known.emplace_back(i18n::system_language);
    known.emplace_back(i18n::pseudo_language);
    const std::string code = po::language_code(choice);
    const auto matches = [&](const std::string& one) {
        return code == one || code.starts_with(one + "_");
    };
    return std::ranges::any_of(known, matches)
               ? ""
               : fmt::format(R"(unknown language "{}"; choose one of {})",
                             files::excerpt(choice, 40), fmt::join(known, ", "));
}

void use_language(const std::string& choice) {
    const std::string code = choice.empty() ? std::string(i18n::system_language) : choice;
    if (code != i18n::chosen_language()) {
        i18n::set_language(code);
        for (const files::Error& problem : i18n::translation_problems()) {
            report(problem);
        }
    }
}

} // namespace tractrix::app
