#include "ui/language_item.hpp"

#include "i18n/language.hpp"
#include "i18n/tr.hpp"
#include "ui/tabs.hpp"

#include <algorithm>

namespace tractrix::ui {
namespace {

void step_language(Context& context, int step) {
    std::vector<std::string> choices = i18n::languages();
    choices.emplace(choices.begin(), i18n::system_language);
    const auto now = std::ranges::find(choices, i18n::chosen_language());
    const int index = now == choices.end() ? 0 : static_cast<int>(now - choices.begin());
    const std::string& next = choices[wrapped_index(index, step, static_cast<int>(choices.size()))];
    i18n::set_language(next);
    context.profile.settings.language = next;
}

std::string language_name(const Context& /*context*/) {
    return i18n::chosen_language() == i18n::system_language
               ? trc("the system's language", "System")
               : trc("the name of this language, in this language", "English");
}

} // namespace

MenuItem language_item() {
    // TRANSLATORS: Keep the English word too, for a player who cannot read this language.
    return {.label = tr_noop("Language"), .adjust = step_language, .value = language_name};
}

} // namespace tractrix::ui
