#include "po/catalogue.hpp"

#include "files/text.hpp"
#include "po/placeholders.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace tractrix::po {
namespace {

/// Far more than a screen can show, and little enough to lay out in every frame.
constexpr std::size_t max_translation_bytes = 8'000;

PluralRule rule_in(const Entry& header, const std::string& file) {
    const std::string& fields = header.translations.front();
    const std::size_t start = fields.find("Plural-Forms:");
    const std::string line =
        start == std::string::npos ? "" : fields.substr(start, fields.find('\n', start) - start);
    // xgettext writes "nplurals=INTEGER" for the translator to fill in.
    return line.empty() || line.find("INTEGER") != std::string::npos
               ? PluralRule{}
               : PluralRule(line, {file, header.line});
}

/// Why a translation cannot be used. It is empty if it can.
std::string problem_with(const std::string& translation, const Entry& entry) {
    if (translation.size() > max_translation_bytes) {
        return fmt::format("it is over {} bytes long", max_translation_bytes);
    }
    const bool plural = !entry.plural_id.empty();
    const std::set<std::string> wanted = placeholders_in(plural ? entry.plural_id : entry.id);
    std::set<std::string> found = placeholders_in(translation);
    if (plural && wanted.contains("0")) {
        found.insert("0"); // A form may spell its number out, as in "one ship".
    }
    if (found != wanted) {
        return wanted.empty() ? "it has a placeholder, and the original has none"
                              : files::printable(fmt::format("its placeholders must be {{{}}}",
                                                             fmt::join(wanted, "}, {")));
    }
    return mixes_numbering(translation) ? "it must number all of its placeholders, or none" : "";
}

std::string problem_with(const Entry& entry, const PluralRule& rule) {
    std::string problem;
    for (const std::string& translation : entry.translations) {
        if (translation.empty() || !problem.empty()) {
            continue;
        }
        problem = !entry.plural_id.empty() && entry.translations.size() != rule.count()
                      ? fmt::format("Plural-Forms asks for {} forms", rule.count())
                      : problem_with(translation, entry);
    }
    return problem;
}

} // namespace

std::string language_code(std::string_view locale) {
    std::string code = files::ascii_lower_case(locale.substr(0, locale.find_first_of(".@")));
    std::ranges::replace(code, '-', '_');
    return code;
}

Catalogue::Catalogue(std::string_view language, std::string_view bytes, const std::string& file)
    : language_(language_code(language)) {
    std::vector<Entry> entries = read_entries(bytes, file);
    const auto is_header = [](const Entry& one) { return one.id.empty() && one.context.empty(); };
    if (const auto header = std::ranges::find_if(entries, is_header); header != entries.end()) {
        plural_rule_ = rule_in(*header, file);
        entries.erase(header);
    }
    for (Entry& entry : entries) {
        const auto [place, is_new] = translations_.try_emplace({entry.context, entry.id});
        if (!is_new || is_header(entry)) {
            throw files::Error({file, entry.line},
                               fmt::format(R"("{}" has an entry already; remove one of them)",
                                           files::excerpt(entry.id, 40)));
        }
        if (entry.fuzzy) {
            continue;
        }
        if (const std::string problem = problem_with(entry, plural_rule_); problem.empty()) {
            place->second = std::move(entry.translations);
        } else {
            problems_.emplace_back(files::Location{file, entry.line},
                                   fmt::format(R"(the translation of "{}" is not used: {})",
                                               files::excerpt(entry.id, 40), problem));
        }
    }
}

std::string_view Catalogue::find(const Message& message) const {
    const auto found = translations_.find({std::string(message.context), std::string(message.id)});
    const std::size_t form = message.plural_id.empty() ? 0 : plural_rule_.form_for(message.count);
    if (found == translations_.end() || form >= found->second.size()) {
        return {};
    }
    return found->second[form];
}

bool Catalogue::lists(const Message& message) const {
    return translations_.contains({std::string(message.context), std::string(message.id)});
}

} // namespace tractrix::po
