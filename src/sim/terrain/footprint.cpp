#include "sim/terrain/footprint.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tractrix::sim {
namespace {

constexpr float strip_height = 16;

using Span = std::pair<float, float>; ///< Its left and right ends.

/// A place in a strip is solid if an edge passes over it, or else if the polygon fills the strip
/// there from top to bottom. One line across the strip is enough to find the second sort.
/// `crossings` is only room to work in.
void add_spans(math::Polygon polygon, float top, std::vector<Span>& spans,
               std::vector<float>& crossings) {
    const float bottom = top + strip_height;
    crossings.clear();
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const math::Capsule edge = math::edge_of(polygon, i);
        const bool downward = edge.from.y < edge.to.y;
        const glm::vec2 upper = downward ? edge.from : edge.to;
        const glm::vec2 lower = downward ? edge.to : edge.from;
        if (lower.y < top || upper.y > bottom) {
            continue;
        }
        const std::optional<float> at_top = math::crossing_at(edge, top);
        const float enters = at_top.value_or(lower.y == top && upper.y < top ? lower.x : upper.x);
        const float leaves = math::crossing_at(edge, bottom).value_or(lower.x);
        spans.emplace_back(std::min(enters, leaves), std::max(enters, leaves));
        if (at_top) {
            crossings.push_back(*at_top);
        }
    }
    // Going along the line, the crossings lead in and out of the polygon by turns.
    std::ranges::sort(crossings);
    for (std::size_t i = 1; i < crossings.size(); i += 2) {
        spans.emplace_back(crossings[i - 1], crossings[i]);
    }
}

/// Joins the spans that overlap.
void merge_spans(std::vector<Span>& spans) {
    std::ranges::sort(spans);
    std::size_t count = 0;
    for (const Span& span : spans) {
        if (count > 0 && span.first <= spans[count - 1].second + 1) {
            spans[count - 1].second = std::max(spans[count - 1].second, span.second);
        } else {
            spans[count++] = span;
        }
    }
    spans.resize(count);
}

} // namespace

std::vector<math::Rect> footprint(const Block& block, const math::Rect& area) {
    if (!block.shape) {
        return {block.rect};
    }
    std::vector<math::Rect> rects;
    const auto visible = math::intersection(math::grown(bounds_of(block), 1), area);
    if (!visible) {
        return rects;
    }
    const glm::vec2 origin = block.rect.centre;
    std::vector<Span> spans;
    spans.reserve(16);
    std::vector<float> crossings;
    crossings.reserve(8);
    const auto strips = static_cast<int>(std::ceil(visible->size.y / strip_height));
    rects.reserve(strips);
    for (int strip = 0; strip < strips; ++strip) {
        const float top = visible->top() + static_cast<float>(strip) * strip_height;
        spans.clear();
        for_each_polygon_near(
            block, math::rect_from_corner({visible->left(), top}, {visible->size.x, strip_height}),
            [&](math::Polygon polygon) { add_spans(polygon, top - origin.y, spans, crossings); });
        merge_spans(spans);
        for (const auto& [left, right] : spans) {
            // The extra pixel gives a width to an upright wall that has none.
            rects.push_back(math::rect_from_corner({origin.x + left - 0.5f, top},
                                                   {right - left + 1, strip_height}));
        }
    }
    return rects;
}

} // namespace tractrix::sim
