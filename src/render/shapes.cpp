#include "render/shapes.hpp"

#include "math/heading.hpp"
#include "render/antialiased_strokes.hpp"
#include "render/fast_sincos.hpp"

#include <glm/geometric.hpp>

#include <cmath>

namespace tractrix::render {
namespace {

/// A curve is drawn as straight segments, which may stray this many display pixels from it.
constexpr float curve_tolerance = 0.12f;
constexpr float max_curve_segments = 512;

/// A cross-section of a shape: up to four vertices, in order from one side to the other.
struct Section {
    std::array<Vertex, 4> vertices;
    int count = 0;

    void add(const Vertex& vertex) { vertices.at(count++) = vertex; }
};

/// Fills the strip between two cross-sections with quads.
void join(SpriteBatch& batch, const Section& from, const Section& to) {
    for (int i = 1; i < from.count; ++i) {
        batch.quad({from.vertices.at(i - 1), from.vertices.at(i), to.vertices.at(i),
                    to.vertices.at(i - 1)});
    }
}

/// The cross-section of a stroke at `middle`. `distance_of` says how far a point is from the
/// middle.
template <class Distance>
Section stroke_section(glm::vec2 middle, glm::vec2 across, float half_width, draw::Colour colour,
                       Distance distance_of) {
    Section section;
    const auto add = [&](float offset) {
        const glm::vec2 at = middle + across * offset;
        section.add({at, stroke_texel(distance_of(at), half_width), colour});
    };
    add(-half_width - edge_margin);
    if (half_width > max_half_stroke) {
        add(-half_width + edge_margin);
        add(half_width - edge_margin);
    }
    add(half_width + edge_margin);
    return section;
}

/// Steps round an arc, joining each cross-section to the next. `section_at` gives the cross-section
/// in a direction from the centre.
template <class SectionAt>
void tessellate_arc(SpriteBatch& batch, float radius, float start, float sweep,
                    SectionAt section_at) {
    // A chord that spans an angle a is about radius * a * a / 8 from its arc (the sagitta).
    const float step = std::min(std::sqrt(8 * curve_tolerance / radius), math::tau / 8);
    const float segments = std::clamp(std::ceil(std::abs(sweep) / step), 1.0f, max_curve_segments);
    Section from = section_at(fast_sincos(start));
    for (int i = 1; i <= static_cast<int>(segments); ++i) {
        const Section to =
            section_at(fast_sincos(start + sweep * static_cast<float>(i) / segments));
        join(batch, from, to);
        from = to;
    }
}

glm::vec2 perpendicular(glm::vec2 along) { return {-along.y, along.x}; }

bool finite(glm::vec2 point) { return std::isfinite(point.x) && std::isfinite(point.y); }

} // namespace

void paint(const Pen& pen, const draw::Line& line) {
    const glm::vec2 from = pen.viewport.to_display(line.from);
    const glm::vec2 to = pen.viewport.to_display(line.to);
    const float half_width = line.width * pen.viewport.scale / 2;
    const float length = glm::distance(from, to);
    const float reach = half_width + edge_margin;
    const bool has_area = half_width > 0 && length > 0;
    if (!has_area ||
        !pen.batch.is_visible(glm::min(from, to) - reach, glm::max(from, to) + reach)) {
        return;
    }
    const glm::vec2 across = perpendicular((to - from) / length);
    const auto distance_of = [&](glm::vec2 at) { return glm::dot(at - from, across); };
    pen.batch.use(pen.stroke_profile, line.blend);
    join(
        pen.batch, stroke_section(from, across, half_width, line.colour, distance_of),
        stroke_section(to, across, half_width, line.end_colour.value_or(line.colour), distance_of));
}

void paint(const Pen& pen, const draw::Disc& disc) {
    const glm::vec2 centre = pen.viewport.to_display(disc.centre);
    const float radius = disc.radius * pen.viewport.scale;
    const float reach = radius + edge_margin;
    if (radius <= 0 || !pen.batch.is_visible(centre - reach, centre + reach)) {
        return;
    }
    const auto vertex = [&](glm::vec2 offset, draw::Colour colour) {
        const glm::vec2 at = centre + offset;
        return Vertex{
            .at = at, .texel = stroke_texel(glm::distance(at, centre), radius), .colour = colour};
    };
    const draw::Colour rim = disc.edge_colour.value_or(disc.colour);
    pen.batch.use(pen.stroke_profile, disc.blend);
    tessellate_arc(pen.batch, radius, 0, math::tau, [&](glm::vec2 outward) {
        Section section;
        section.add(vertex({0, 0}, disc.colour));
        if (radius > max_half_stroke) {
            section.add(vertex(outward * (radius - edge_margin), rim));
        }
        section.add(vertex(outward * reach, rim));
        return section;
    });
}

void paint(const Pen& pen, const draw::Arc& arc) {
    const glm::vec2 centre = pen.viewport.to_display(arc.centre);
    const float radius = arc.radius * pen.viewport.scale;
    const float half_width = std::min(arc.width * pen.viewport.scale / 2, radius);
    const float reach = radius + half_width + edge_margin;
    if (half_width <= 0 || !finite({arc.start, arc.sweep}) ||
        !pen.batch.is_visible(centre - reach, centre + reach)) {
        return;
    }
    const auto distance_of = [&](glm::vec2 at) { return glm::distance(at, centre) - radius; };
    pen.batch.use(pen.stroke_profile, arc.blend);
    tessellate_arc(pen.batch, radius, math::wrap_angle(arc.start),
                   std::clamp(arc.sweep, -math::tau, math::tau), [&](glm::vec2 outward) {
                       return stroke_section(centre + outward * radius, outward, half_width,
                                             arc.colour, distance_of);
                   });
}

void paint(const Pen& pen, const draw::Box& box) {
    if (const SDL_Rect pixels = pixels_of(pen, box.rect); pixels.w > 0) {
        pen.batch.fill(pixels, box.colour, box.bottom_colour.value_or(box.colour), box.blend,
                       pen.stroke_profile);
    }
}

void paint(const Pen& pen, const draw::Triangle& triangle) {
    const glm::vec2 a = pen.viewport.to_display(triangle.a);
    const glm::vec2 b = pen.viewport.to_display(triangle.b);
    const glm::vec2 c = pen.viewport.to_display(triangle.c);
    const float twice_area = std::abs(glm::dot(perpendicular(b - a), c - a));
    const bool has_area = twice_area > 0;
    if (!has_area ||
        !pen.batch.is_visible(glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c)))) {
        return;
    }
    // Three wedges meet at the centre of the inscribed circle, which is equally far from each
    // side. Growing the triangle about that point moves every side out by the same distance.
    const std::array sides{glm::distance(b, c), glm::distance(c, a), glm::distance(a, b)};
    const float perimeter = sides[0] + sides[1] + sides[2];
    const glm::vec2 centre = (a * sides[0] + b * sides[1] + c * sides[2]) / perimeter;
    const float inradius = std::max(twice_area / perimeter, 0.5f);
    const auto section_at = [&](glm::vec2 corner) {
        Section section;
        for (const float distance : {0.0f, inradius - 0.5f, inradius + 0.5f}) {
            section.add({.at = centre + (corner - centre) * (distance / inradius),
                         .texel = stroke_texel(distance, inradius),
                         .colour = triangle.colour});
        }
        return section;
    };
    pen.batch.use(pen.stroke_profile, triangle.blend);
    join(pen.batch, section_at(a), section_at(b));
    join(pen.batch, section_at(b), section_at(c));
    join(pen.batch, section_at(c), section_at(a));
}

SDL_Rect pixels_of(const Pen& pen, const math::Rect& rect) {
    const glm::vec2 low = pen.viewport.to_display({rect.left(), rect.top()});
    const glm::vec2 high = pen.viewport.to_display({rect.right(), rect.bottom()});
    if (rect.size.x <= 0 || rect.size.y <= 0 || !pen.batch.is_visible(low, high)) {
        return {};
    }
    const glm::ivec2 corner = glm::floor(low + 0.5f);
    const glm::ivec2 size = glm::max(glm::ivec2(glm::floor(high + 0.5f)) - corner, 1);
    return {corner.x, corner.y, size.x, size.y};
}

} // namespace tractrix::render
