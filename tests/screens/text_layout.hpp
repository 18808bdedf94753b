// Finds what a reader would see as wrong with the text of a frame: text that is cut short, that
// leaves the screen or its panel, that overlaps other text, or that has a box for a character.

#pragma once

#include "render/text/shaper.hpp"
#include "view/text_format.hpp"

#include <algorithm>
#include <set>

namespace tractrix::test {

class TextLayout {
public:
    struct Line {
        draw::Text text;
        math::Rect bounds;
        math::Rect panel; ///< The last solid box that was drawn under its middle.
    };

    [[nodiscard]] const draw::TextMetrics& metrics() const { return metrics_; }

    /// The text that no later box has dimmed or hidden.
    [[nodiscard]] std::vector<Line> lines_of(const draw::List& list) const {
        std::vector<math::Rect> panels{{.centre = {480, 270}, .size = {960, 540}}};
        std::vector<Line> lines;
        glm::vec2 shift{};
        for (const draw::Command& command : list) {
            if (const auto* moved = std::get_if<draw::Shift>(&command)) {
                shift = moved->offset;
            } else if (const auto* box = std::get_if<draw::Box>(&command);
                       box && box->colour.a > 127 && box->rect.size.y > 16) {
                const math::Rect rect{box->rect.centre + shift, box->rect.size};
                std::erase_if(lines, [&](const Line& line) {
                    return math::contains(rect, line.bounds.centre);
                });
                if (box->colour.a == 255 && rect.size.y > 24) { // A key cap is not a panel.
                    panels.push_back(rect);
                }
            } else if (const auto* text = std::get_if<draw::Text>(&command);
                       text && !text->text.empty()) {
                math::Rect bounds = view::bounds_of(metrics_, *text);
                bounds.centre += shift;
                const auto under =
                    std::find_if(panels.rbegin(), panels.rend() - 1, [&](const math::Rect& panel) {
                        return math::contains(panel, bounds.centre);
                    });
                lines.push_back({*text, bounds, *under});
            }
        }
        return lines;
    }

    [[nodiscard]] bool shows_a_box(std::string_view text,
                                   draw::Font font = draw::Font::display) const {
        return std::ranges::count(shaper_->shape(text, font).glyphs, 0U,
                                  &render::PlacedGlyph::index) > 0;
    }

    [[nodiscard]] std::set<std::string> faults_of(const std::vector<Line>& lines) const {
        std::set<std::string> faults;
        for (const auto& [text, bounds, panel] : lines) {
            if (text.text.ends_with("…")) {
                faults.insert("cut short: " + text.text);
            }
            if (bounds.left() < panel.left() - 1 || bounds.right() > panel.right() + 1) {
                faults.insert("too wide: " + text.text);
            }
            if (shows_a_box(text.text, text.font)) {
                faults.insert("shows a box: " + text.text);
            }
            for (const Line& other : lines) { // An outline is the same text again.
                if (text.text < other.text.text &&
                    math::touches(math::grown(bounds, -1), other.bounds)) {
                    faults.insert("overlap: " + text.text + " | " + other.text.text);
                }
            }
        }
        return faults;
    }

private:
    std::shared_ptr<render::Shaper> shaper_ = std::make_shared<render::Shaper>();
    draw::TextMetrics metrics_ = render::metrics_of(shaper_);
};

} // namespace tractrix::test
