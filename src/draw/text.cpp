#include "draw/text.hpp"

#include "draw/line_breaks.hpp"
#include "files/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <span>

namespace tractrix::draw {
namespace {

constexpr std::string_view left_to_right_mark = "\u200e";
constexpr std::string_view right_to_left_mark = "\u200f";

/// How many of a paragraph's remaining `clusters` go on a line that is `ems` wide. The line always
/// gets at least one, so that wrapping makes progress. Spaces may hang over its end.
std::size_t clusters_on_line(std::string_view paragraph, const std::vector<bool>& may_start,
                             std::span<const Cluster> clusters, float ems) {
    std::size_t last_break = 0;
    ems -= clusters.front().width;
    for (std::size_t i = 1; i < clusters.size(); ++i) {
        if (may_start[clusters[i].start]) {
            last_break = i;
        }
        ems -= clusters[i].width;
        if (ems < 0 && clusters[i].width > 0 && paragraph[clusters[i].start] != ' ') {
            return last_break > 0 ? last_break : i;
        }
    }
    return clusters.size();
}

void wrap_paragraph(std::string_view paragraph, std::span<const Cluster> clusters, float ems,
                    std::vector<std::string>& lines) {
    const bool right_to_left = is_right_to_left(paragraph);
    const std::vector<bool> may_start = line_starts_allowed(paragraph);
    if (clusters.empty()) {
        lines.emplace_back();
    }
    while (!clusters.empty()) {
        const std::size_t start = clusters.front().start;
        clusters = clusters.subspan(clusters_on_line(paragraph, may_start, clusters, ems));
        const std::size_t end = clusters.empty() ? paragraph.size() : clusters.front().start;
        std::string& line = lines.emplace_back(paragraph.substr(start, end - start));
        line.erase(line.find_last_not_of(' ') + 1);
        if (is_right_to_left(line) != right_to_left) {
            line.insert(0, right_to_left ? right_to_left_mark : left_to_right_mark);
        }
    }
}

} // namespace

std::vector<Cluster> fixed_width_clusters(std::string_view line, Font /*font*/) {
    std::vector<Cluster> clusters;
    float left = 0;
    for (std::string_view rest = line; !rest.empty();) {
        const std::size_t start = line.size() - rest.size();
        const auto character = static_cast<utf8proc_int32_t>(files::take_code_point(rest));
        const float width =
            std::array{0.0f, TextMetrics::default_advance, 1.0f}.at(utf8proc_charwidth(character));
        clusters.push_back({.start = start, .left = left, .width = width});
        left += width;
    }
    return clusters;
}

float text_width(const TextMetrics& metrics, std::string_view text, float size, Font font) {
    float ems = 0;
    for (const Cluster& cluster : metrics.clusters_of(text, font)) {
        ems += cluster.width;
    }
    return ems * size;
}

bool is_right_to_left(std::string_view paragraph) {
    // Text between an isolate character and its closing character does not count.
    int open_isolates = 0;
    for (const char32_t character : files::code_points(paragraph)) {
        const int kind =
            utf8proc_get_property(static_cast<utf8proc_int32_t>(character))->bidi_class;
        if (kind == UTF8PROC_BIDI_CLASS_LRI || kind == UTF8PROC_BIDI_CLASS_RLI ||
            kind == UTF8PROC_BIDI_CLASS_FSI) {
            ++open_isolates;
        } else if (open_isolates > 0) {
            open_isolates -= kind == UTF8PROC_BIDI_CLASS_PDI ? 1 : 0;
        } else if (kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL) {
            return true;
        } else if (kind == UTF8PROC_BIDI_CLASS_L) {
            return false;
        }
    }
    return false;
}

std::vector<std::string> wrap_text(const TextMetrics& metrics, std::string_view text, float width,
                                   float size, Font font) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        wrap_paragraph(paragraph, metrics.clusters_of(paragraph, font), width / size, lines);
        text.remove_prefix(std::min(paragraph.size() + 1, text.size()));
    }
    return lines;
}

} // namespace tractrix::draw
