// These functions measure and word-wrap text without knowing about fonts or windows. They work from
// clusters. A cluster is what a reader sees as one character, such as a letter with its accents,
// and a line is never broken inside one.

#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tractrix::draw {

/// The values from `first_of_packs` on stand for `PackList::fonts`, in order.
enum class Font : std::uint8_t { display, mono, first_of_packs };

/// Where one cluster of a line is drawn. Lengths are in ems, which are fractions of the text size.
struct Cluster {
    std::size_t start = 0; ///< The index of its first byte in the text.
    float left = 0;        ///< From the left end of the line.
    float width = 0;
};

/// Lays a line out from left to right, as if every visible character had the default advance.
/// The wide characters of Chinese, Japanese and Korean take a whole em.
[[nodiscard]] std::vector<Cluster> fixed_width_clusters(std::string_view line, Font font);

/// The way to measure text. The renderer supplies one that uses the real fonts.
struct TextMetrics {
    /// The clusters of a line, in the order in which they are read. In Hebrew or Arabic, that is
    /// from right to left.
    std::function<std::vector<Cluster>(std::string_view line, Font font)> clusters_of =
        fixed_width_clusters;
    /// How far a character of the mono font moves the pen, in ems.
    static constexpr float default_advance = 0.6f;
};

/// The width of one line, in logical pixels. `size` is the font size (one em).
[[nodiscard]] float text_width(const TextMetrics& metrics, std::string_view text, float size,
                               Font font = Font::display);

/// Whether a paragraph reads from right to left. Unicode lets its first letter decide.
[[nodiscard]] bool is_right_to_left(std::string_view paragraph);

/// Breaks text into lines no wider than `width`: at newlines, where `line_starts_allowed` says
/// that it may, or else mid-word. A line that would not read in its paragraph's direction
/// by itself is given an invisible mark that makes it do so.
[[nodiscard]] std::vector<std::string> wrap_text(const TextMetrics& metrics, std::string_view text,
                                                 float width, float size,
                                                 Font font = Font::display);

} // namespace tractrix::draw
