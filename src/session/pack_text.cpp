#include "session/pack_text.hpp"

#include "content/translations.hpp"
#include "i18n/tr.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>

namespace tractrix::session {
namespace {

// The errors of `content::load_order` and `require_fit`, word for word. They are thrown in English,
// because the command line prints them and a worker thread may not translate. So the menu
// recognises them here. Where one is the start of another, the longer comes first.
// TRANSLATORS: {} is a chain of mods, such as "a" → "b" → "a". "requires" is a key of pack.toml.
constexpr std::string_view cycle_refusal =
    tr_noop("there is a cycle: {}; take one out of its requires");
constexpr std::array<std::string_view, 8> refusals{
    cycle_refusal,
    tr_noop(R"("{}" requires "{}", which is not installed; put it in the mods folder)"),
    tr_noop(R"("{}" requires "{}", which is not on; switch it on in the Mods menu)"),
    tr_noop(R"("{}" requires version {} or later of "{}", which is version {}; get a newer one)"),
    tr_noop("\"{}\" requires version {} or later of \"{}\", which states no version; get a newer "
            "one"),
    tr_noop(R"("{}" has the id "{}" too; leave one out, or give it another id)"),
    tr_noop(R"("{}" conflicts with "{}"; leave one out)"),
    tr_noop(R"("{}" conflicts with "{}")")};

using RefusalArguments = std::array<std::string, 4>;

/// The reverse of formatting: what stands in `text` in the place of each "{}" of `pattern`.
std::optional<RefusalArguments> arguments_in(std::string_view text, std::string_view pattern) {
    RefusalArguments arguments;
    for (std::string& argument : arguments) {
        const std::string_view before = pattern.substr(0, pattern.find("{}"));
        if (before == pattern || !text.starts_with(before)) {
            break;
        }
        text.remove_prefix(before.size());
        pattern.remove_prefix(before.size() + 2);
        argument = text.substr(0, text.find(pattern.substr(0, pattern.find("{}"))));
        text.remove_prefix(argument.size());
    }
    return text == pattern ? std::optional(arguments) : std::nullopt;
}

/// Turns `"a" requires "b", which requires "a"` into `"a" → "b" → "a"`, which needs no translation.
std::string with_arrows(std::string cycle) {
    for (const std::string_view link : {", which requires ", " requires "}) {
        for (auto at = cycle.find(link); at != std::string::npos; at = cycle.find(link, at)) {
            cycle.replace(at, link.size(), " → ");
        }
    }
    return cycle;
}

} // namespace

i18n::Catalogues read_translations_of(const InstalledPack& pack) {
    if (pack.heading.api < 2) {
        return {};
    }
    try {
        content::AssetLoader loader;
        std::ignore = loader.open(pack.path);
        content::Pack heading;
        content::PackList packs;
        content::read_translations(loader, heading, packs);
        return packs.translations;
    } catch (const files::Error&) {
        return {};
    }
}

std::string pack_text(const InstalledPack& pack, std::string_view text,
                      const ui::Context& context) {
    i18n::use_pack_catalogues(pack.translations);
    std::string translated = tr(text);
    i18n::use_pack_catalogues(context.campaign->translations);
    return translated;
}

std::string refusal_text(const std::string& problem, const InstalledPacks& installed,
                         const ui::Context& context) {
    for (const std::string_view refusal : refusals) {
        std::optional<RefusalArguments> found = arguments_in(problem, refusal);
        if (!found) {
            continue;
        }
        RefusalArguments& words = *found;
        for (std::string& word : words) {
            const auto named = std::ranges::find_if(
                installed, [&](const InstalledPack& pack) { return pack.heading.name == word; });
            word = named == installed.end() ? word : pack_name(*named, context);
        }
        if (refusal == cycle_refusal) {
            words[0] = with_arrows(words[0]);
        }
        return i18n::format("", refusal, "", 1,
                            fmt::make_format_args(words[0], words[1], words[2], words[3]));
    }
    return problem;
}

} // namespace tractrix::session
