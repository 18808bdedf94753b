// A catalogue holds the translations of one .po file, ready to be looked up. It knows nothing of
// which language the player has chosen; src/i18n does.
#pragma once

#include "po/plural_rule.hpp"
#include "po/reader.hpp"

#include <map>
#include <utility>

namespace tractrix::po {

/// What is to be translated.
struct Message {
    std::string_view context;
    std::string_view id;
    std::string_view plural_id; ///< Empty if the text does not depend on a count.
    std::uint64_t count = 1;

    /// The text as it was written.
    [[nodiscard]] std::string_view original() const {
        return plural_id.empty() || count == 1 ? id : plural_id;
    }
};

/// One spelling for a language's code: "pt-BR" and "pt_BR.UTF-8" both give "pt_br".
[[nodiscard]] std::string language_code(std::string_view locale);

class Catalogue {
public:
    /// Throws a files::Error if `bytes` are not a .po file.
    Catalogue(std::string_view language, std::string_view bytes, const std::string& file);

    [[nodiscard]] const std::string& language() const { return language_; }

    /// Empty if there is no translation that can be used.
    [[nodiscard]] std::string_view find(const Message& message) const;

    /// Whether the file has an entry for the message, translated or not.
    [[nodiscard]] bool lists(const Message& message) const;

    /// What is wrong with each translation that has been left out, apart from the fuzzy ones.
    [[nodiscard]] const std::vector<files::Error>& problems() const { return problems_; }

private:
    std::string language_;
    PluralRule plural_rule_;
    /// The translations of each context and id.
    std::map<std::pair<std::string, std::string>, std::vector<std::string>> translations_;
    std::vector<files::Error> problems_;
};

} // namespace tractrix::po
