#include "view/text_format.hpp"

#include "i18n/tr.hpp"
#include "math/heading.hpp"
#include "sim/field.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tractrix::view {

std::string group_digits(std::int64_t number) {
    std::string digits = std::to_string(number);
    const std::size_t sign = number < 0 ? 1 : 0;
    for (std::size_t end = digits.size(); end > 3 + sign; end -= 3) {
        digits.insert(end - 3, 1, ' ');
    }
    return digits;
}

std::string as_heading(std::string_view name) {
    std::string heading(name);
    for (char& letter : heading) {
        if (letter == '_') {
            letter = ' ';
        } else if (letter >= 'a' && letter <= 'z') {
            letter = static_cast<char>(letter - 'a' + 'A');
        }
    }
    return heading;
}

std::string section_title(const std::string& name) {
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    std::string title = tr(name);
    if (title != name || digits == name.size()) {
        return title;
    }
    const std::string pattern = name.substr(0, digits) + "{}";
    title = tr(pattern);
    const std::size_t place = title.rfind("{}");
    return place == std::string::npos ? name : title.replace(place, 2, name.substr(digits));
}

draw::Text fit_text(const draw::TextMetrics& metrics, draw::Text text, float width,
                    float min_size) {
    const float natural = text_width(metrics, text.text, text.size, text.font);
    if (natural <= width) {
        return text;
    }
    const float size = text.size * width / natural;
    text.size = std::max(size, min_size);
    if (size < min_size) {
        const float room = width - text_width(metrics, "…", text.size, text.font);
        text.text = wrap_text(metrics, text.text, room, text.size, text.font).front() + "…";
    }
    return text;
}

void draw_shadowed(const draw::Text& text, draw::List& list) {
    draw::Text shadow = text;
    shadow.at += glm::vec2{1, 1};
    shadow.colour = {2, 4, 12, text.colour.a};
    list.emplace_back(std::move(shadow));
    list.emplace_back(text);
}

void draw_outlined(const draw::Text& text, draw::List& list) {
    constexpr int copies = 8;
    constexpr float thickness = 2;
    draw::Text edge = text;
    // The copies overlap, so each fades faster than the text does.
    const float opacity = static_cast<float>(text.colour.a) / 255;
    edge.colour = faded(draw::palette::night, opacity * opacity);
    for (int i = 0; i < copies; ++i) {
        edge.at = math::advance(text.at, math::tau * static_cast<float>(i) / copies, thickness);
        list.emplace_back(edge);
    }
    list.emplace_back(text);
}

math::Rect bounds_of(const draw::TextMetrics& metrics, const draw::Text& text) {
    const float width = text_width(metrics, text.text, text.size, text.font);
    const float left = text.at.x - width * draw::fraction_left_of_anchor(text.align);
    return math::rect_from_corner({left, text.at.y - text.size / 2}, {width, text.size});
}

std::string format_time(int ticks) {
    const int seconds = ticks / sim::ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

} // namespace tractrix::view
