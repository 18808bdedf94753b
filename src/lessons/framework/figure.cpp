#include "lessons/framework/figure.hpp"

#include "lessons/framework/layout.hpp"
#include "lessons/framework/markup.hpp"
#include "math/heading.hpp"
#include "math/orbit.hpp"
#include "math/triangulate.hpp"

#include <algorithm>

namespace tractrix::lessons {
namespace {

constexpr float label_size = 12;

/// How wide a text that is aligned on `x` can be, and stay in the diagram.
float room_for_text(float x, draw::Align align) {
    const float to_left = x - layout::diagram.left();
    const float to_right = layout::diagram.right() - x;
    if (align == draw::Align::centre) {
        return 2 * std::min(to_left, to_right);
    }
    return align == draw::Align::left ? to_right : to_left;
}

} // namespace

vec2 Figure::box_size(std::string_view text) const {
    return {draw::text_width(metrics_, text, label_size, draw::Font::mono) + 6, label_size + 4};
}

void Figure::note_line(vec2 from, vec2 to, Colour colour, float width) {
    if (width >= 1.5f && colour.a > 160) {
        keep_labels_off(from, to);
    }
}

void Figure::line(vec2 from, vec2 to, Colour colour, float width) {
    note_line(from, to, colour, width);
    list_.emplace_back(draw::Line{.from = from, .to = to, .width = width, .colour = colour});
}

void Figure::dashes(vec2 from, vec2 to, Colour colour) {
    draw::dashed_line(list_, from, to, 1.2f, colour, 4);
}

void Figure::arrow(vec2 from, vec2 to, Colour colour, float width) {
    note_line(from, to, colour, width);
    draw::arrow(list_, from, to, width, colour);
}

void Figure::curve(std::span<const vec2> points, Colour colour, float width) {
    for (std::size_t i = 1; i < points.size(); ++i) {
        line(points[i - 1], points[i], colour, width);
    }
}

void Figure::dot(vec2 at, Colour colour, float radius) {
    list_.emplace_back(draw::Disc{at, radius, colour});
}

void Figure::ring(const math::Circle& circle, Colour colour, float width) {
    list_.emplace_back(draw::Arc{
        .centre = circle.centre, .radius = circle.radius, .width = width, .colour = colour});
}

void Figure::dashed_ring(const math::Circle& circle, Colour colour) {
    draw::dashed_circle(list_, circle.centre, circle.radius, 1.2f, colour, 4);
}

void Figure::dashed_rect(const math::Rect& rect, Colour colour) {
    dashes({rect.left(), rect.top()}, {rect.right(), rect.top()}, colour);
    dashes({rect.left(), rect.bottom()}, {rect.right(), rect.bottom()}, colour);
    dashes({rect.left(), rect.top()}, {rect.left(), rect.bottom()}, colour);
    dashes({rect.right(), rect.top()}, {rect.right(), rect.bottom()}, colour);
}

void Figure::shape(const math::Circle& circle, Colour colour) {
    dot(circle.centre, faded(colour, 0.14f), circle.radius);
    ring(circle, colour, 2);
    if (circle.radius < label_size) { // A label would hide a circle as small as this.
        keep_labels_off({.centre = circle.centre, .size = vec2{2 * circle.radius}});
    }
}

void Figure::shape(const math::Rect& rect, Colour colour, float fill) {
    list_.emplace_back(draw::Box{rect, faded(colour, fill)});
    const vec2 size = rect.size;
    const vec2 corner = rect.centre - size / 2.0f;
    curve(std::array{corner, corner + vec2{size.x, 0}, corner + size, corner + vec2{0, size.y},
                     corner},
          colour);
}

void Figure::polygon(std::span<const vec2> corners, Colour colour, float fill) {
    if (fill > 0 && !math::crosses_itself(corners)) {
        for (const auto& [a, b, c] : math::triangulate(corners)) {
            list_.emplace_back(
                draw::Triangle{.a = a, .b = b, .c = c, .colour = faded(colour, fill)});
        }
    }
    curve(corners, colour, 2);
    line(corners.back(), corners.front(), colour);
}

void Figure::dots_where(const std::function<bool(vec2)>& test, Colour colour) {
    constexpr int spacing = 16;
    for (int y = 56; y < 424; y += spacing) {
        for (int x = 8; x < 640; x += spacing) {
            if (test(vec2{x, y})) {
                dot(vec2{x, y}, faded(colour, 0.5f), 1.6f);
            }
        }
    }
}

void Figure::wedge(const math::Circle& circle, float start, float sweep, Colour colour) {
    const auto& [centre, radius] = circle;
    sweep = std::clamp(sweep, -math::tau, math::tau);
    list_.emplace_back(draw::Arc{.centre = centre,
                                 .radius = radius / 2,
                                 .width = radius,
                                 .colour = faded(colour, 0.16f),
                                 .start = start,
                                 .sweep = sweep});
    list_.emplace_back(draw::Arc{.centre = centre,
                                 .radius = radius,
                                 .width = 2,
                                 .colour = colour,
                                 .start = start,
                                 .sweep = sweep});
}

void Figure::dial(const math::Circle& circle) {
    const Colour colour = draw::mix(rule, muted, 0.3f);
    ring(circle, colour, 1.2f);
    for (int degrees = 0; degrees < 360; degrees += 10) {
        const float angle = math::to_radians(static_cast<float>(degrees));
        const float length = degrees % 90 == 0 ? 9 : 4;
        line(math::orbit(circle.centre, circle.radius, angle),
             math::orbit(circle.centre, circle.radius + length, angle), colour, 1);
    }
}

void Figure::sprite(Look look, vec2 at, float angle, float scale) {
    list_.emplace_back(draw::Sprite{.look = looks_.at(static_cast<std::size_t>(look)),
                                    .centre = at,
                                    .angle = angle,
                                    .scale = vec2{scale}});
    keep_labels_off({.centre = at, .size = vec2{24 * scale}});
}

void Figure::label(std::string_view text, vec2 at, vec2 side, Colour colour, float gap) {
    labels_.push_back(
        {.text = with_minus_signs(text), .at = at, .side = side, .colour = colour, .gap = gap});
}

void Figure::print(std::string_view text, vec2 at, Colour colour, draw::Align align) {
    const std::string shown = with_minus_signs(text);
    math::Rect box{.centre = at, .size = box_size(shown)};
    const float scale = std::clamp(room_for_text(at.x, align) / box.size.x, 0.6f, 1.0f);
    box.size.x *= scale;
    if (align != draw::Align::centre) {
        box.centre.x += (align == draw::Align::left ? 1.0f : -1.0f) * (box.size.x / 2 - 3);
    }
    list_.emplace_back(draw::Text{shown, at, label_size * scale, colour, align, draw::Font::mono});
    keep_labels_off(box);
}

void Figure::verdict(std::string_view text, Colour colour) {
    constexpr float size = 16;
    const math::Rect box = math::rect_from_corner(
        {8, 56}, {draw::text_width(metrics_, text, size, draw::Font::mono) + 20, 26});
    list_.emplace_back(draw::Box{box, ink});
    draw::outline(list_, box, 1.5f, colour);
    list_.emplace_back(draw::Text{std::string(text), box.centre, size, colour, draw::Align::centre,
                                  draw::Font::mono});
    keep_labels_off(box);
}

/// Finds a free box for a label. It tries the requested side and then seven other directions, and
/// moves a little further out after each round that fails.
std::optional<math::Rect> Figure::find_free_box(const Label& label, int rounds,
                                                bool avoid_lines) const {
    const vec2 size = box_size(label.text);
    const math::Rect inside{.centre = layout::diagram.centre,
                            .size = layout::diagram.size - size - 6.0f};
    const vec2 at = math::nearest_point(layout::diagram, label.at);
    for (int round = 0; round < rounds; ++round) {
        for (const float degrees : {0.0f, 45.0f, -45.0f, 180.0f, 90.0f, -90.0f, 135.0f, -135.0f}) {
            const vec2 side = math::rotated(label.side, math::to_radians(degrees));
            const float gap = label.gap + 9 * static_cast<float>(round);
            const math::Rect box{math::nearest_point(inside, at + side * (size / 2.0f + gap)),
                                 size};
            const auto overlaps = [&](const auto& other) { return touches(other, box); };
            if (std::ranges::none_of(occupied_, overlaps) &&
                !(avoid_lines && std::ranges::any_of(bright_lines_, overlaps))) {
                return box;
            }
        }
    }
    return std::nullopt;
}

void Figure::place_labels() {
    for (const Label& label : labels_) {
        // It is better to cover a line than to be far away, and better to be left out than to cover
        // other text.
        std::optional<math::Rect> found = find_free_box(label, 6, true);
        found = found ? found : find_free_box(label, 24, false);
        if (!found) {
            continue;
        }
        const math::Rect box = *found;
        const vec2 nearest = math::nearest_point(box, label.at);
        if (glm::distance(nearest, label.at) > label.gap + 14) {
            line(nearest, label.at, faded(label.colour, 0.35f), 1);
        }
        list_.emplace_back(draw::Box{box, faded(night, 0.85f)});
        print(label.text, box.centre, label.colour, draw::Align::centre);
    }
}

} // namespace tractrix::lessons
