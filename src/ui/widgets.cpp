#include "ui/widgets.hpp"

#include "draw/shapes.hpp"
#include "i18n/tr.hpp"

#include <array>

namespace tractrix::ui {
namespace {

namespace palette = draw::palette;

constexpr float hint_size = 14;
constexpr float min_hint_size = 9;
constexpr float keycap_height = 22;
constexpr float keycap_gap = 4;
constexpr float hint_gap = 22;

float keycap_width(const Context& context, input::Action action) {
    return std::max(keycap_height, draw::text_width(context.metrics, context.prompts[action],
                                                    hint_size, draw::Font::mono) +
                                       12);
}

float hint_width(const Context& context, const Hint& hint, float size) {
    float width = keycap_gap + draw::text_width(context.metrics, hint.meaning, size);
    for (const input::Action action : hint.actions) {
        width += keycap_width(context, action) + keycap_gap;
    }
    return width;
}

float row_width(const Context& context, const std::vector<Hint>& hints, float size) {
    float width = -hint_gap;
    for (const Hint& hint : hints) {
        width += hint_width(context, hint, size) + hint_gap;
    }
    return width;
}

void draw_hint(draw::List& list, const Context& context, const Hint& hint, glm::vec2 at,
               float size) {
    for (const input::Action action : hint.actions) {
        const float width = keycap_width(context, action);
        const math::Rect cap{.centre = {at.x + width / 2, at.y}, .size = {width, keycap_height}};
        list.emplace_back(draw::Box{cap, palette::ink});
        draw::outline(list, math::grown(cap, -0.5f), 1,
                      draw::mix(palette::rule, palette::muted, 0.3f));
        list.emplace_back(draw::Text{context.prompts[action], cap.centre, hint_size, palette::paper,
                                     draw::Align::centre, draw::Font::mono});
        at.x += width + keycap_gap;
    }
    list.emplace_back(draw::Text{hint.meaning, {at.x + keycap_gap, at.y}, size, palette::muted});
}

void draw_ruler(draw::List& list, glm::vec2 middle, int marks_each_way, draw::Colour colour) {
    constexpr float pitch = 8;
    const float length = 2 * pitch * static_cast<float>(marks_each_way) + 1;
    list.emplace_back(draw::Box{{.centre = middle, .size = {length, 1}}, colour});
    for (int i = -marks_each_way; i <= marks_each_way; ++i) {
        const float height = i % 5 == 0 ? 7 : 3;
        const glm::vec2 centre =
            middle + glm::vec2{pitch * static_cast<float>(i), 0.5f + height / 2};
        list.emplace_back(draw::Box{{.centre = centre, .size = {1, height}}, colour});
    }
}

} // namespace

void draw_dimmer(draw::List& list, float opacity) {
    list.emplace_back(draw::Box{whole_screen, draw::faded(palette::night, opacity)});
}

void draw_panel(draw::List& list, const math::Rect& rect) {
    constexpr float corner_length = 14;
    list.emplace_back(draw::Box{rect, draw::mix(palette::night, palette::ink, 0.4f)});
    draw::outline(list, math::grown(rect, -0.5f), 1, palette::rule);
    for (const glm::vec2 side : {glm::vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
        for (const glm::vec2 size : {glm::vec2{corner_length, 2}, {2, corner_length}}) {
            list.emplace_back(
                draw::Box{{.centre = rect.centre + side * (rect.size - size) / 2.0f, .size = size},
                          palette::brass});
        }
    }
}

void draw_card(draw::List& list, const math::Rect& rect, const std::string& heading,
               draw::Colour colour) {
    draw_panel(list, rect);
    list.emplace_back(
        draw::Text{heading, {rect.centre.x, rect.top() + 38}, 30, colour, draw::Align::centre});
    draw_ruler(list, {rect.centre.x, rect.top() + 64}, static_cast<int>(rect.size.x / 16) - 4,
               draw::faded(colour, 0.4f));
}

float draw_paragraph(draw::List& list, const draw::TextMetrics& metrics, const draw::Text& first,
                     float width, std::size_t max_lines) {
    constexpr float min_scale = 0.7f;
    const float room = first.size * static_cast<float>(max_lines);
    draw::Text line = first;
    std::vector<std::string> lines =
        draw::wrap_text(metrics, line.text, width, line.size, line.font);
    while (line.size * static_cast<float>(lines.size()) > room &&
           line.size - 1 >= min_scale * first.size) {
        --line.size;
        lines = draw::wrap_text(metrics, line.text, width, line.size, line.font);
        max_lines = static_cast<std::size_t>(room / line.size);
    }
    if (lines.size() > max_lines) {
        lines.resize(max_lines);
        lines.back() = "…";
    }
    if (first.align == draw::Align::left && draw::is_right_to_left(first.text)) {
        line.at.x += width;
        line.align = draw::Align::right;
    }
    for (std::string& text : lines) {
        line.text = std::move(text);
        list.emplace_back(line);
        line.at.y += 1.35f * line.size;
    }
    return line.at.y;
}

void draw_hints(draw::List& list, const Context& context, const std::vector<Hint>& hints,
                glm::vec2 at, draw::Align align, float max_width) {
    float size = hint_size;
    while (size > min_hint_size && row_width(context, hints, size) > max_width) {
        --size;
    }
    const float width = row_width(context, hints, size);
    if (align != draw::Align::left) {
        at.x -= align == draw::Align::centre ? width / 2 : width;
    }
    for (const Hint& hint : hints) {
        draw_hint(list, context, hint, at, size);
        at.x += hint_width(context, hint, size) + hint_gap;
    }
}

void draw_look(draw::List& list, const content::PackList& packs, std::string_view name,
               draw::Sprite pose) {
    if (const std::optional<int> look = content::index_of(packs.looks, name)) {
        pose.look = *look;
        list.emplace_back(pose);
    }
}

sim::Difficulty next_difficulty(sim::Difficulty difficulty, int step) {
    const int count = static_cast<int>(sim::difficulty_names.size());
    return static_cast<sim::Difficulty>((static_cast<int>(difficulty) + step + count) % count);
}

std::string difficulty_label(sim::Difficulty difficulty) {
    constexpr std::array labels{tr_noop("Easy"), tr_noop("Normal"), tr_noop("Hard")};
    return tr(labels.at(static_cast<std::size_t>(difficulty)));
}

} // namespace tractrix::ui
