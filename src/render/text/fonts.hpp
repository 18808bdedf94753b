// The game's fonts, and the choice of a font for each character. No one font has every script, so a
// character that the game's own two fonts lack is taken from the first of a list of others that has
// it. This is called font fallback. A fallback font is opened only when it is first needed.

#pragma once

#include "content/pack.hpp"
#include "draw/text.hpp"
#include "render/text/font_face.hpp"
#include "sdl/paths.hpp"

#include <array>
#include <string_view>
#include <vector>

namespace tractrix::render {

/// Needs no display.
class Fonts {
public:
    /// Picks its fonts from `files` by name. Throws files::Error if either of the game's own two is
    /// not among them.
    explicit Fonts(const std::vector<std::filesystem::path>& files = sdl::font_files());

    /// Takes on the packs' own fonts, and returns whether they differ from the last. One that is
    /// named "display" or "mono" replaces the game's. One that is missing or damaged is drawn as
    /// the game's.
    bool use(const std::vector<content::Font>& fonts);

    /// The height of a capital letter, in ems.
    [[nodiscard]] float capital_height(draw::Font font) const;

    /// The face in which to draw a grapheme, which is a character with any accents on it. If no
    /// face has it, this is the face of `font`, which draws a box.
    [[nodiscard]] const FontFace& face_for(std::u32string_view grapheme, draw::Font font);

    /// Whether a font that ships with the game or its packs has the grapheme, so that every player
    /// can see it.
    [[nodiscard]] bool ships(std::u32string_view grapheme);

    /// Whether a font that some text has needed is still being downloaded.
    [[nodiscard]] bool is_waiting() const;

    /// The Debian packages of the fonts that should have come with the game, but are not here.
    [[nodiscard]] const std::vector<std::string_view>& missing_packages() const {
        return missing_packages_;
    }

    /// How many font files are open.
    [[nodiscard]] std::size_t open_count() const;

private:
    struct Fallback {
        std::filesystem::path file; ///< Cleared once we have tried to open it.
        std::unique_ptr<FontFace> face;
        char32_t first_character = 0; ///< It has none below this, so it is not opened for them.
        bool downloading = false;
    };

    /// Searches the game's own fonts, `font` first, and then the first `fallbacks` of the others.
    const FontFace* find(std::u32string_view grapheme, draw::Font font, std::size_t fallbacks);

    /// The pack's face that `font` stands for, or null if it is one of the game's own.
    [[nodiscard]] const FontFace* pack_face(draw::Font font) const;

    std::vector<content::Font> pack_fonts_;
    std::vector<std::unique_ptr<FontFace>> pack_faces_; ///< One for each of those, or null.
    std::array<std::unique_ptr<FontFace>, 2> own_;      ///< One for each draw::Font.
    std::array<float, 2> capital_heights_{};
    std::vector<Fallback> fallbacks_; ///< Those that ship with the game, and then the system's.
    std::size_t shipped_fallbacks_ = 0;
    std::vector<std::string_view> missing_packages_;
};

/// Splits text into graphemes, by Unicode's rules.
[[nodiscard]] std::vector<std::u32string_view> graphemes_of(std::u32string_view text);

} // namespace tractrix::render
