#include "render/text/shaper.hpp"

#include "files/text.hpp"
#include "sdl/downloads.hpp"
#include "sdl/raii.hpp"

#include <fribidi.h>
#include <hb.h>

#include <algorithm>
#include <new>
#include <numeric>
#include <utility>

namespace tractrix::render {
namespace {

constexpr std::size_t max_cached_lines = 1024;

/// Kerning and optional ligatures are off. Text then has the same width whether it is drawn whole
/// or in pieces, and code shows "~=" as it was typed. The ligatures that a script needs stay on.
constexpr std::array<hb_feature_t, 3> disabled_features{{
    {HB_TAG('k', 'e', 'r', 'n'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
    {HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
    {HB_TAG('c', 'a', 'l', 't'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
}};

struct DecodedLine {
    std::u32string characters;
    std::vector<std::size_t> starts; ///< The index of each character's first byte.
};

DecodedLine decode_line(std::string_view line) {
    DecodedLine decoded;
    for (std::string_view rest = line; !rest.empty();) {
        decoded.starts.push_back(line.size() - rest.size());
        // A tab, or any other control character below the space, is drawn as a space.
        decoded.characters += std::max(files::take_code_point(rest), U' ');
    }
    return decoded;
}

/// What the bidirectional algorithm says about each character.
struct BidiOrder {
    /// How deeply it is nested in text of the other direction. An odd level reads right to left.
    std::vector<FriBidiLevel> levels;
    std::vector<FriBidiStrIndex> places; ///< Its place on the screen, counting from the left.
};

BidiOrder bidi_order_of(const std::vector<std::uint32_t>& text) {
    const auto length = static_cast<FriBidiStrIndex>(text.size());
    std::vector<FriBidiCharType> types(text.size());
    std::vector<FriBidiBracketType> brackets(text.size());
    fribidi_get_bidi_types(text.data(), length, types.data());
    fribidi_get_bracket_types(text.data(), length, types.data(), brackets.data());

    BidiOrder order{.levels = std::vector<FriBidiLevel>(text.size()),
                    .places = std::vector<FriBidiStrIndex>(text.size())};
    std::vector<FriBidiStrIndex> left_to_right(text.size());
    std::iota(left_to_right.begin(), left_to_right.end(), 0);
    FriBidiParType direction = FRIBIDI_PAR_ON; // Let the first letter decide.
    if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), length, &direction,
                                            order.levels.data()) == 0 ||
        fribidi_reorder_line(0, types.data(), length, 0, direction, order.levels.data(), nullptr,
                             left_to_right.data()) == 0) {
        throw std::bad_alloc(); // FriBidi fails for no other reason.
    }
    for (FriBidiStrIndex place = 0; place < length; ++place) {
        order.places[left_to_right[place]] = place;
    }
    return order;
}

/// Characters that HarfBuzz can shape in one go.
struct TextRun {
    std::size_t start = 0;
    std::size_t length = 0;
    const FontFace* face = nullptr;
    FriBidiLevel level = 0;
    hb_script_t script = HB_SCRIPT_COMMON; ///< "Common" is the script of digits and punctuation.
};

/// Cuts a line into runs, and returns them from left to right.
std::vector<TextRun> runs_of(std::u32string_view text, const BidiOrder& order, Fonts& fonts,
                             draw::Font font) {
    std::vector<TextRun> runs;
    std::size_t start = 0;
    for (const std::u32string_view grapheme : graphemes_of(text)) {
        const TextRun next{.start = start,
                           .length = grapheme.size(),
                           .face = &fonts.face_for(grapheme, font),
                           .level = order.levels[start],
                           .script =
                               hb_unicode_script(hb_unicode_funcs_get_default(), text[start])};
        if (!runs.empty() && next.face == runs.back().face && next.level == runs.back().level &&
            (next.script == runs.back().script || next.script == HB_SCRIPT_COMMON)) {
            runs.back().length += next.length;
        } else {
            runs.push_back(next);
        }
        start += grapheme.size();
    }
    std::ranges::sort(runs, {}, [&order](const TextRun& run) { return order.places[run.start]; });
    return runs;
}

/// Adds a run to the right end of `shaped`. HarfBuzz is given the whole of `text`, because the form
/// of an Arabic letter depends on its neighbours.
void append_run(const TextRun& run, const std::vector<std::uint32_t>& text,
                const std::vector<std::size_t>& starts, ShapedLine& shaped) {
    const sdl::Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    hb_buffer_add_utf32(buffer.get(), text.data(), static_cast<int>(text.size()),
                        static_cast<unsigned>(run.start), static_cast<int>(run.length));
    hb_buffer_set_direction(buffer.get(), run.level % 2 == 1 ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer.get(), run.script);
    hb_shape(run.face->harfbuzz_font(), buffer.get(), disabled_features.data(),
             disabled_features.size());

    // The buffer now holds glyphs in place of characters, from left to right.
    unsigned count = 0;
    const hb_glyph_info_t* glyphs = hb_buffer_get_glyph_infos(buffer.get(), &count);
    const hb_glyph_position_t* positions = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
    constexpr float em = FontFace::units_per_em;
    for (unsigned i = 0; i < count; ++i) {
        const glm::vec2 offset{positions[i].x_offset, -positions[i].y_offset};
        shaped.glyphs.push_back({.face = run.face,
                                 .index = glyphs[i].codepoint,
                                 .at = glm::vec2{shaped.width, 0} + offset / em});
        if (i == 0 || glyphs[i].cluster != glyphs[i - 1].cluster) {
            shaped.clusters.push_back({.start = starts[glyphs[i].cluster], .left = shaped.width});
        }
        const float advance = static_cast<float>(positions[i].x_advance) / em;
        shaped.clusters.back().width += advance;
        shaped.width += advance;
    }
}

ShapedLine shape_line(std::string_view line, Fonts& fonts, draw::Font font) {
    ShapedLine shaped;
    if (line.empty()) {
        return shaped;
    }
    const DecodedLine decoded = decode_line(line);
    // Both libraries take characters as plain 32-bit numbers.
    const std::vector<std::uint32_t> text(decoded.characters.begin(), decoded.characters.end());
    for (const TextRun& run : runs_of(decoded.characters, bidi_order_of(text), fonts, font)) {
        append_run(run, text, decoded.starts, shaped);
    }
    if (fonts.is_waiting()) { // Glyph 0 is the box. A gap looks better until the font arrives.
        std::erase_if(shaped.glyphs, [](const auto& glyph) { return glyph.index == 0; });
    }
    std::ranges::sort(shaped.clusters, {}, &draw::Cluster::start);
    return shaped;
}

} // namespace

const ShapedLine& Shaper::shape(std::string_view line, draw::Font font) {
    if (const int count = sdl::download_count(); std::exchange(download_count_, count) != count) {
        cache_.clear(); // A font may have arrived for characters that were missing.
    }
    std::pair key{font, std::string(line)};
    if (const auto found = cache_.find(key); found != cache_.end()) {
        return found->second;
    }
    if (cache_.size() >= max_cached_lines) {
        cache_.clear();
    }
    return cache_.emplace(std::move(key), shape_line(line, fonts_, font)).first->second;
}

draw::TextMetrics metrics_of(std::shared_ptr<Shaper> shaper) {
    return {[shaper = std::move(shaper)](std::string_view line, draw::Font font) {
        return shaper->shape(line, font).clusters;
    }};
}

} // namespace tractrix::render
