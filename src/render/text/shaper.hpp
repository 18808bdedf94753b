// Text shaping turns a line of characters into glyphs at positions. It takes three steps:
//
// 1. FriBidi runs Unicode's bidirectional algorithm, which finds the parts of the line that read
//    from right to left, and the order in which all the parts appear.
// 2. The line is cut into runs, each with one direction, one script and one font.
// 3. HarfBuzz shapes each run. It joins Arabic letters, places accents and mirrors brackets.

#pragma once

#include "render/text/fonts.hpp"

#include <map>
#include <string>

namespace tractrix::render {

struct PlacedGlyph {
    const FontFace* face = nullptr;
    unsigned index = 0; ///< Its number in the face. Glyph 0 is the box for a missing character.
    glm::vec2 at{};     ///< In ems, from the left end of the baseline.
};

struct ShapedLine {
    std::vector<PlacedGlyph> glyphs;     ///< From left to right.
    std::vector<draw::Cluster> clusters; ///< In reading order.
    float width = 0;                     ///< In ems.
};

/// Shapes lines, and remembers the results, since most text is the same from frame to frame.
class Shaper {
public:
    [[nodiscard]] const Fonts& fonts() const { return fonts_; }

    /// See `Fonts::use`.
    bool use(const std::vector<content::Font>& fonts) {
        const bool changed = fonts_.use(fonts);
        if (changed) {
            cache_.clear();
        }
        return changed;
    }

    /// The result is valid until the next call.
    [[nodiscard]] const ShapedLine& shape(std::string_view line, draw::Font font);

private:
    Fonts fonts_;
    std::map<std::pair<draw::Font, std::string>, ShapedLine> cache_;
    int download_count_ = 0;
};

/// Metrics that measure text as `shaper` lays it out. They share the ownership of it.
[[nodiscard]] draw::TextMetrics metrics_of(std::shared_ptr<Shaper> shaper);

} // namespace tractrix::render
