// The functions that translate text. The English is written where it is used, and is also the key
// by which its translation is found. `./run translations` collects the literals in calls to these
// functions. Call them when drawing, so that a change of language shows at once.
// docs/translating.md has examples.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace tractrix {

namespace i18n {

/// Translates a format string and fills it in. If fmt refuses the translation, the English is used.
[[nodiscard]] std::string format(std::string_view context, fmt::string_view one,
                                 fmt::string_view many, std::int64_t count, fmt::format_args args);

template <class FormatString>
[[nodiscard]] fmt::string_view text_of(const FormatString& text) {
#if FMT_VERSION >= 100000
    return text.get();
#else
    return text;
#endif
}

} // namespace i18n

/// Translates a literal, a text that was marked with `tr_noop`, or any text from a pack. A text
/// that has no translation comes back unchanged.
[[nodiscard]] std::string tr(std::string_view text);

/// `tr` for words that have several meanings. The translator sees the context, and the player does
/// not.
[[nodiscard]] std::string trc(std::string_view context, std::string_view text);

/// Translates and formats, as in `tr("Stage {}: {}", number, name)`. A translation can change the
/// order by writing "{1}" and "{0}".
template <class First, class... Rest>
[[nodiscard]] std::string tr(fmt::format_string<const First&, const Rest&...> text,
                             const First& first, const Rest&... rest) {
    return i18n::format("", i18n::text_of(text), "", 1, fmt::make_format_args(first, rest...));
}

template <class First, class... Rest>
[[nodiscard]] std::string trc(std::string_view context,
                              fmt::format_string<const First&, const Rest&...> text,
                              const First& first, const Rest&... rest) {
    return i18n::format(context, i18n::text_of(text), "", 1, fmt::make_format_args(first, rest...));
}

/// Chooses the plural form for `count`, which is also the first argument of the format:
/// `trn("{} mod", "{} mods", count)`.
template <class Count, class... Rest>
[[nodiscard]] std::string trn(fmt::format_string<const Count&, const Rest&...> one,
                              fmt::format_string<const Count&, const Rest&...> many,
                              const Count& count, const Rest&... rest) {
    return i18n::format("", i18n::text_of(one), i18n::text_of(many),
                        static_cast<std::int64_t>(count), fmt::make_format_args(count, rest...));
}

/// Marks a literal for translation, and leaves it in English. It is for text that is kept, as in a
/// table or a menu. Whatever draws the text passes it to `tr`.
[[nodiscard]] constexpr const char* tr_noop(const char* text) { return text; }

/// The same, for text that will be passed to `trc` with this context.
[[nodiscard]] constexpr const char* trc_noop(const char* /*context*/, const char* text) {
    return text;
}

} // namespace tractrix
