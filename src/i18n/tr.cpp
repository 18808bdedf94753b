#include "i18n/tr.hpp"

#include "i18n/language.hpp"
#include "i18n/script_text.hpp"

namespace tractrix {

std::string i18n::format(std::string_view context, fmt::string_view one, fmt::string_view many,
                         std::int64_t count, fmt::format_args args) {
    const auto bits = static_cast<std::uint64_t>(count);
    const po::Message message{.context = context,
                              .id = {one.data(), one.size()},
                              .plural_id = {many.data(), many.size()},
                              .count = count < 0 ? 0 - bits : bits};
    try {
        return fmt::vformat(look_up(message), args);
    } catch (const fmt::format_error&) {
        return fmt::vformat(message.original(), args);
    }
}

std::string tr(std::string_view text) { return i18n::translate_script_text(text); }

std::string trc(std::string_view context, std::string_view text) {
    return i18n::look_up({.context = context, .id = text});
}

} // namespace tractrix
