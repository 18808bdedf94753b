#include "view/hud/script_hud.hpp"

#include "draw/shapes.hpp"
#include "i18n/tr.hpp"
#include "view/hud/caption.hpp"
#include "view/text_format.hpp"

namespace tractrix::view {
namespace {

/// Letter-spacing: puts a space after each character but the last.
std::string spaced_out(const std::string& words, const draw::TextMetrics& metrics) {
    std::string spaced = words;
    const std::vector<draw::Cluster> clusters = metrics.clusters_of(words, draw::Font::display);
    for (std::size_t i = clusters.size(); i > 1; --i) {
        spaced.insert(clusters[i - 1].start, 1, ' ');
    }
    return spaced;
}

void draw_hud_text(const sim::HudItem& item, draw::Colour colour, const Frame& frame,
                   Canvas& canvas) {
    std::string words = with_key_names(tr(item.text), frame.prompts);
    words = item.capitals ? as_heading(words) : words;
    draw::Text text{item.spaced ? spaced_out(words, frame.metrics) : words,
                    item.at,
                    item.size,
                    colour,
                    static_cast<draw::Align>(item.align),
                    find_font(canvas.packs, item.font)};
    if (item.max_width > 0) {
        text = fit_text(frame.metrics, text, item.max_width, item.size / 2);
    }
    draw_key_caps(text, frame.metrics, item.opacity, canvas.notifications);
    draw_outlined(text, canvas.text);
}

void draw_hud_sprite(const sim::HudItem& item, draw::Colour tint, Canvas& canvas) {
    if (const LookRef look = find_look(canvas.packs, item.text)) {
        draw::Sprite sprite = make_sprite(look, item.at, 0, canvas.time, item.size);
        sprite.angle += item.value;
        sprite.tint = tint;
        sprite.frame = item.frame < 0 ? sprite.frame : item.frame % look->frames;
        canvas.notifications.emplace_back(sprite);
    }
}

/// A bar that is taller than it is wide fills from the bottom.
void draw_hud_bar(const sim::HudItem& item, draw::Colour colour, draw::List& list) {
    const math::Rect whole = math::rect_from_corner(item.at, item.extent);
    const bool upright = item.extent.y > item.extent.x;
    const glm::vec2 size =
        item.extent * (upright ? glm::vec2{1, item.value} : glm::vec2{item.value, 1});
    list.emplace_back(draw::Box{whole, faded(draw::palette::night, 0.7f * item.opacity)});
    list.emplace_back(
        draw::Box{math::rect_from_corner({whole.left(), whole.bottom() - size.y}, size), colour});
    draw::outline(list, whole, 1, faded(colour, 0.6f));
}

} // namespace

void draw_script_hud(const std::vector<sim::HudItem>& items, const Frame& frame, Canvas& canvas) {
    using enum sim::HudItem::Shape;
    draw::List& list = canvas.notifications;
    for (const sim::HudItem& item : items) {
        const draw::Colour colour = faded(draw::rgb(item.colour), item.opacity);
        switch (item.shape) {
        case text:
            draw_hud_text(item, colour, frame, canvas);
            break;
        case sprite:
            draw_hud_sprite(item, colour, canvas);
            break;
        case rect:
            list.emplace_back(draw::Box{math::rect_from_corner(item.at, item.extent), colour});
            break;
        case bar:
            draw_hud_bar(item, colour, list);
            break;
        case line:
            list.emplace_back(draw::Line{.from = item.at,
                                         .to = item.at + item.extent,
                                         .width = item.size,
                                         .colour = colour});
            break;
        case circle:
            list.push_back(item.value > 0 ? draw::Command(draw::Arc{.centre = item.at,
                                                                    .radius = item.size,
                                                                    .width = item.value,
                                                                    .colour = colour})
                                          : draw::Disc{item.at, item.size, colour});
            break;
        }
    }
}

} // namespace tractrix::view
