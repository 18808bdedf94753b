#pragma once

#include "i18n/language.hpp"
#include "support/folders.hpp"

namespace tractrix::test {

/// Sets the language for as long as it lives, and then goes back to English.
struct InLanguage {
    explicit InLanguage(std::string_view choice, std::vector<std::string> system = {},
                        const std::filesystem::path& folder = assets_dir() / "translations") {
        i18n::set_up(folder, std::move(system));
        i18n::set_language(choice);
    }
    ~InLanguage() { i18n::set_up({}, {}); }
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;
};

} // namespace tractrix::test
