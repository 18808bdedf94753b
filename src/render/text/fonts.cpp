#include "render/text/fonts.hpp"

#include "files/error.hpp"
#include "files/path.hpp"
#include "sdl/downloads.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <utility>

namespace tractrix::render {
namespace {

namespace fs = std::filesystem;

constexpr int regular_weight = 400;
constexpr int semibold_weight = 600;

/// A font that ships with the game. cmake/shipping.sh copies the same ones into each package.
struct ShippedFont {
    std::string_view package; ///< Debian's name for it.
    /// The names that its file may have, without the extension, best first. Some systems have only
    /// a variable font, whose name lists the ways in which it varies, such as `wght` for weight.
    std::vector<std::string_view> names;
    int weight = regular_weight;
};

const ShippedFont jura{
    "fonts-jura",
    {"Jura-SemiBold", "Jura[wght]", "Jura-VariableFont_wght", "Jura-Medium", "Jura-Regular"},
    semibold_weight};
const ShippedFont jetbrains_mono{
    "fonts-jetbrains-mono",
    {"JetBrainsMono-Regular", "JetBrainsMono[wght]", "JetBrainsMono-VariableFont_wght"}};
/// Hebrew, Arabic and many symbols.
const ShippedFont dejavu_sans{"fonts-dejavu-core", {"DejaVuSans"}};
/// Japanese. It comes first, since Chinese gives many of the same characters other shapes.
const ShippedFont m_plus{"fonts-mplus", {"Mplus1-Medium", "MPLUS1-Medium", "mplus-1p-medium"}};
/// Chinese and Korean.
const ShippedFont micro_hei{"fonts-wqy-microhei", {"wqy-microhei"}};

/// Only the web site has this small part of M+, with the Japanese of the game's own translations.
/// cmake/web/font_subset.mts makes it.
const ShippedFont m_plus_subset{"fonts-mplus", {"Mplus1-Subset"}};
constexpr char32_t first_japanese_character = 0x3000;

/// Whether this is one of the fonts in which Linux, Windows or macOS keeps its other scripts.
bool is_system_fallback(const fs::path& file) {
    constexpr std::array<std::string_view, 5> others{"Nirmala", "LeelawUI", "seguisym", "ebrima",
                                                     "Arial Unicode"};
    const std::string name = files::display_path(file.stem());
    return std::ranges::count(others, name) > 0 ||
           (name.starts_with("NotoSans") &&
            (name.ends_with("-Regular") || name.ends_with("wght]")));
}

/// Which of the game's own two fonts is drawn for `font`, if no pack's is.
std::size_t own_index(draw::Font font) { return font == draw::Font::mono ? 1 : 0; }

/// Returns an empty path if the font is not among `files`.
fs::path find_file(const ShippedFont& font, const std::vector<fs::path>& files) {
    for (const std::string_view name : font.names) {
        const auto found = std::ranges::find(files, fs::path(name), &fs::path::stem);
        if (found != files.end()) {
            return *found;
        }
    }
    return {};
}

std::unique_ptr<FontFace> open_required(const ShippedFont& font,
                                        const std::vector<fs::path>& files) {
    const fs::path file = find_file(font, files);
    if (file.empty()) {
        throw files::Error({std::string(font.names.front())},
                           fmt::format("this font is missing; install it (Debian calls it {}), or "
                                       "put it in a folder named fonts beside the game",
                                       font.package));
    }
    return std::make_unique<FontFace>(file, font.weight);
}

/// Returns null if the file is damaged. The game can go on without a fallback font.
std::unique_ptr<FontFace> open_optional(const fs::path& file) {
    try {
        return std::make_unique<FontFace>(file, regular_weight);
    } catch (const files::Error&) {
        return nullptr;
    }
}

/// The characters that a font needs in order to draw a grapheme. Invisible ones need no glyph. A
/// letter and its accent are composed into one character if Unicode has one, as HarfBuzz will do.
std::vector<utf8proc_int32_t> characters_to_draw(std::u32string_view grapheme) {
    std::vector<utf8proc_int32_t> characters(grapheme.begin(), grapheme.end());
    std::erase_if(characters, [](utf8proc_int32_t character) {
        return character < ' ' || utf8proc_get_property(character)->ignorable;
    });
    characters.resize(static_cast<std::size_t>(
        utf8proc_normalize_utf32(characters.data(), std::ssize(characters), UTF8PROC_COMPOSE)));
    return characters;
}

} // namespace

Fonts::Fonts(const std::vector<fs::path>& files)
    : own_{open_required(jura, files), open_required(jetbrains_mono, files)},
      capital_heights_{own_[0]->capital_height(), own_[1]->capital_height()} {
    if (const fs::path file = find_file(m_plus_subset, files); !file.empty()) {
        fallbacks_.push_back({.file = file, .first_character = first_japanese_character});
    }
    for (const ShippedFont* font : {&dejavu_sans, &m_plus, &micro_hei}) {
        if (const fs::path file = find_file(*font, files); !file.empty()) {
            fallbacks_.push_back({file});
        } else {
            missing_packages_.push_back(font->package);
        }
    }
    shipped_fallbacks_ = fallbacks_.size();
    for (const fs::path& file : files) {
        if (is_system_fallback(file)) {
            fallbacks_.push_back({file});
        }
    }
}

float Fonts::capital_height(draw::Font font) const {
    const FontFace* face = pack_face(font);
    return face ? face->capital_height() : capital_heights_.at(own_index(font));
}

bool Fonts::use(const std::vector<content::Font>& fonts) {
    if (fonts == pack_fonts_) {
        return false;
    }
    pack_fonts_ = fonts;
    pack_faces_.clear();
    for (const content::Font& font : fonts) {
        try {
            pack_faces_.push_back(font.file ? std::make_unique<FontFace>(
                                                  font.file->bytes, font.file->file, regular_weight)
                                            : nullptr);
        } catch (const files::Error&) {
            pack_faces_.emplace_back(); // `mod check` reports it.
        }
    }
    return true;
}

const FontFace* Fonts::pack_face(draw::Font font) const {
    constexpr int first = static_cast<int>(draw::Font::first_of_packs);
    const std::optional<int> index =
        font >= draw::Font::first_of_packs
            ? static_cast<int>(font) - first
            : content::index_of(pack_fonts_, font == draw::Font::mono ? "mono" : "display");
    return index && *index < std::ssize(pack_faces_) ? pack_faces_[*index].get() : nullptr;
}

const FontFace& Fonts::face_for(std::u32string_view grapheme, draw::Font font) {
    // A letter whose accent is a box is better than two boxes.
    for (const std::u32string_view part : {grapheme, grapheme.substr(0, 1)}) {
        if (const FontFace* face = find(part, font, fallbacks_.size())) {
            return *face;
        }
    }
    return *own_.at(own_index(font));
}

bool Fonts::ships(std::u32string_view grapheme) {
    return find(grapheme, draw::Font::display, shipped_fallbacks_) != nullptr;
}

bool Fonts::is_waiting() const { return std::ranges::any_of(fallbacks_, &Fallback::downloading); }

std::size_t Fonts::open_count() const {
    const auto is_open = [](const Fallback& fallback) { return fallback.face != nullptr; };
    return own_.size() + static_cast<std::size_t>(std::ranges::count_if(fallbacks_, is_open));
}

const FontFace* Fonts::find(std::u32string_view grapheme, draw::Font font, std::size_t fallbacks) {
    const auto suits = [needed = characters_to_draw(grapheme)](const FontFace& face) {
        return std::ranges::all_of(needed, [&face](utf8proc_int32_t character) {
            return face.has(static_cast<char32_t>(character));
        });
    };
    if (const FontFace* face = pack_face(font); face && suits(*face)) {
        return face;
    }
    const std::size_t first = own_index(font);
    for (const std::size_t index : {first, 1 - first}) {
        if (suits(*own_.at(index))) {
            return own_.at(index).get();
        }
    }
    for (std::size_t i = 0; i < fallbacks; ++i) {
        Fallback& fallback = fallbacks_[i];
        if (!grapheme.empty() && grapheme.front() < fallback.first_character) {
            continue;
        }
        if (!fallback.file.empty()) {
            const std::optional<fs::path> whole = sdl::whole_file(fallback.file);
            fallback.downloading = !whole;
            if (!whole) {
                break; // It may have the character, so do not download the next one yet.
            }
            fallback.face = open_optional(*whole);
            fallback.file.clear();
        }
        if (fallback.face && suits(*fallback.face)) {
            return fallback.face.get();
        }
    }
    const auto found =
        std::ranges::find_if(pack_faces_, [&](const auto& face) { return face && suits(*face); });
    return found == pack_faces_.end() ? nullptr : found->get();
}

std::vector<std::u32string_view> graphemes_of(std::u32string_view text) {
    std::vector<std::u32string_view> graphemes;
    utf8proc_int32_t state = 0;
    std::size_t start = 0;
    for (std::size_t end = 1; end <= text.size(); ++end) {
        if (end == text.size() ||
            utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(text[end - 1]),
                                             static_cast<utf8proc_int32_t>(text[end]), &state)) {
            graphemes.push_back(text.substr(start, end - start));
            start = end;
        }
    }
    return graphemes;
}

} // namespace tractrix::render
