#include "tools/mod/glyph_check.hpp"

#include "files/path.hpp"
#include "files/text.hpp"
#include "i18n/tr.hpp"
#include "render/text/fonts.hpp"
#include "script/source/tokens.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace tractrix::tools {
namespace {

/// A piece of a pack's text that may be drawn.
struct PackText {
    std::string_view text;
    files::Location where;
    std::string_view what;
};

bool is_plain_ascii(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x7f; });
}

/// Adds a script's tokens that are not plain ASCII. Lua allows those only as strings.
void add_strings(const content::Source& source, std::vector<PackText>& texts) {
    const script::Tokens tokens(source.text);
    const char* counted = source.text.data();
    int line = 1;
    for (int i = 0; i < tokens.size(); ++i) {
        if (const std::string_view text = tokens[i].text; !is_plain_ascii(text)) {
            line += static_cast<int>(std::count(counted, text.data(), '\n'));
            counted = text.data();
            texts.push_back({text, {source.file, line}, "this string"});
        }
    }
}

/// The pack's text, apart from what is plain ASCII.
std::vector<PackText> text_to_check(const AuthoredPack& authored, const std::filesystem::path& path,
                                    const std::set<std::string>& shown) {
    const content::Pack& pack = authored.own();
    const files::Location manifest{files::display_path(path / "pack.toml")};
    std::vector<PackText> texts{{pack.name, manifest, "the name"},
                                {pack.author, manifest, "the author"},
                                {pack.description, manifest, "the description"}};
    for (const content::Stage& stage : authored.packs->stages) {
        if (stage.pack == authored.index) {
            texts.push_back({stage.name, manifest, "a stage's name"});
        }
    }
    for (const content::Mode& mode : authored.packs->modes) {
        if (mode.pack == authored.index) {
            texts.push_back({mode.name, manifest, "a mode's name"});
            texts.push_back({mode.description, manifest, "a mode's description"});
        }
    }
    for (const auto& [name, source] : pack.sources) {
        if (name.ends_with(".lua") && !is_plain_ascii(source.text)) {
            add_strings(source, texts);
        }
    }
    for (const std::string& text : shown) {
        texts.push_back({text, {files::display_path(path)}, "text that was shown in play"});
    }
    std::erase_if(texts, [](const PackText& one) { return is_plain_ascii(one.text); });
    return texts;
}

/// Names each grapheme of `text` that is not shipped and is not yet in `checked`, like "ก
/// (U+0E01)".
std::vector<std::string> unshipped_graphemes(std::string_view text, render::Fonts& fonts,
                                             std::set<std::u32string>& checked) {
    std::vector<std::string> names;
    const std::u32string characters = files::code_points(text);
    for (const std::u32string_view grapheme : render::graphemes_of(characters)) {
        const std::string_view from_here = text;
        std::vector<std::string> numbers;
        while (numbers.size() < grapheme.size()) {
            numbers.push_back(fmt::format("U+{:04X}", std::uint32_t{files::take_code_point(text)}));
        }
        if (checked.emplace(grapheme).second && !fonts.ships(grapheme)) {
            const std::string_view bytes = from_here.substr(0, from_here.size() - text.size());
            names.push_back(
                fmt::format("{} ({})", files::printable(bytes), fmt::join(numbers, " ")));
        }
    }
    return names;
}

std::vector<files::Error> warnings_about(const std::vector<PackText>& texts, render::Fonts& fonts) {
    constexpr std::size_t max_named = 4;
    constexpr std::size_t max_warnings = 20;
    const std::string doubt =
        fonts.missing_packages().empty()
            ? ""
            : fmt::format("\n  (some of those fonts are missing here; install {} and check again)",
                          fmt::join(fonts.missing_packages(), " and "));
    std::vector<files::Error> warnings;
    std::set<std::u32string> checked;
    for (const PackText& one : texts) {
        std::vector<std::string> names = unshipped_graphemes(one.text, fonts, checked);
        if (names.size() > max_named) {
            names[max_named - 1] = fmt::format("and {} more", names.size() - max_named + 1);
            names.resize(max_named);
        }
        if (!names.empty() && warnings.size() < max_warnings) {
            warnings.emplace_back(one.where,
                                  fmt::format("no font that ships with the game has {}, so players "
                                              "may see boxes in {}{}",
                                              fmt::join(names, ", "), one.what, doubt));
        }
    }
    return warnings;
}

} // namespace

void collect_shown_text(const sim::World& world, std::set<std::string>& shown) {
    const auto add = [&shown](const std::string& text) {
        if (!is_plain_ascii(text)) {
            shown.insert(tr(text));
        }
    };
    add(world.scene.caption);
    if (world.prompt) {
        add(world.prompt->text);
        add(world.prompt->speaker);
        std::ranges::for_each(world.prompt->choices, add);
    }
    for (const sim::Enemy& enemy : world.enemies) {
        if (enemy.phase) {
            add(sim::kind_of(world, enemy).name);
            add(enemy.phase->name);
        }
    }
}

std::vector<files::Error> glyph_warnings(const AuthoredPack& pack,
                                         const std::filesystem::path& path,
                                         const std::set<std::string>& shown) {
    const std::vector<PackText> texts = text_to_check(pack, path, shown);
    if (texts.empty()) {
        return {};
    }
    try {
        render::Fonts fonts;
        fonts.use(pack.packs->fonts);
        return warnings_about(texts, fonts);
    } catch (const files::Error& error) {
        // A machine that only checks packs may have no fonts, which is no fault of the pack.
        return {
            {error.where(), fmt::format("the pack's text was not checked: {}", error.problem())}};
    }
}

} // namespace tractrix::tools
