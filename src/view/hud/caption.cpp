#include "view/hud/caption.hpp"

#include "draw/shapes.hpp"
#include "i18n/tr.hpp"
#include "view/text_format.hpp"

#include <algorithm>
#include <array>

namespace tractrix::view {
namespace {

constexpr float caption_size = 19;
constexpr float caption_width = 760;
constexpr float caption_leading = 28;
constexpr float caption_bottom = 488; ///< The y of the middle of the caption's last line.
constexpr std::size_t max_caption_lines = 5;
constexpr float caption_fade_ticks = 8;

// These go round a key's name. The no-break spaces make room for its cap. The other two characters
// are invisible, and isolate the name so that it does not upset the order of right-to-left text.
constexpr std::string_view before_key = "\u2068\u00a0";
constexpr std::string_view after_key = "\u00a0\u2069";

struct Placeholder {
    std::string_view text;
    input::Action action;
};

constexpr std::array<Placeholder, 11> placeholders{{
    {"{up}", input::Action::up},
    {"{down}", input::Action::down},
    {"{left}", input::Action::left},
    {"{right}", input::Action::right},
    {"{fire}", input::Action::fire},
    {"{focus}", input::Action::focus},
    {"{reel}", input::Action::reel},
    {"{bomb}", input::Action::bomb},
    {"{pause}", input::Action::pause},
    {"{retry}", input::Action::retry},
    {"{xray}", input::Action::xray},
}};

/// The placeholder that `text` starts with, or null.
const Placeholder* placeholder_at(std::string_view text) {
    for (const Placeholder& placeholder : placeholders) {
        if (text.starts_with(placeholder.text)) {
            return &placeholder;
        }
    }
    return nullptr;
}

std::string marked_key(std::string_view name) {
    std::string marked(before_key);
    for (const char byte : name) { // A name such as "Left Shift" must stay on one line.
        marked += byte == ' ' ? "\u00a0" : std::string(1, byte);
    }
    return marked.append(after_key);
}

void draw_caption_panel(const math::Rect& panel, float opacity, draw::List& list) {
    list.emplace_back(draw::Box{panel, faded(draw::palette::night, 0.78f * opacity)});
    for (const float x : {panel.left(), panel.right()}) {
        list.emplace_back(draw::Box{{.centre = {x, panel.centre.y}, .size = {2, panel.size.y}},
                                    faded(draw::palette::brass, opacity)});
    }
}

} // namespace

std::string with_key_names(std::string_view caption, const input::Prompts& prompts) {
    std::string expanded;
    while (!caption.empty()) {
        const Placeholder* found = placeholder_at(caption);
        if (found == nullptr) {
            expanded += caption.front();
            caption.remove_prefix(1);
            continue;
        }
        expanded += marked_key(prompts[found->action]);
        caption.remove_prefix(found->text.size());
    }
    return expanded;
}

void draw_key_caps(const draw::Text& line, const draw::TextMetrics& metrics, float opacity,
                   draw::List& list) {
    if (line.text.find(before_key) == std::string::npos) {
        return;
    }
    const math::Rect bounds = bounds_of(metrics, line);
    const std::vector<draw::Cluster> clusters = metrics.clusters_of(line.text, line.font);
    for (std::size_t start = line.text.find(before_key); start != std::string::npos;
         start = line.text.find(before_key, start + 1)) {
        const std::size_t end = line.text.find(after_key, start);
        float from = bounds.size.x;
        float to = 0;
        for (const draw::Cluster& cluster : clusters) {
            if (cluster.start >= start && cluster.start <= end && cluster.width > 0) {
                from = std::min(from, cluster.left * line.size);
                to = std::max(to, (cluster.left + cluster.width) * line.size);
            }
        }
        const math::Rect cap{.centre = {bounds.left() + (from + to) / 2, line.at.y},
                             .size = {to - from, line.size + 4}};
        list.emplace_back(draw::Box{cap, faded(draw::rgb(0x174a6c), opacity)});
        draw::outline(list, cap, 1, faded(draw::palette::cyan, opacity));
    }
}

void Caption::follow(const sim::World& world, bool jumped) {
    const bool showing = !world.scene.caption.empty() && world.tick < world.scene.caption_end;
    if (showing) {
        text_ = world.scene.caption;
    }
    if (jumped) {
        opacity_ = showing ? 1 : 0;
    }
    previous_opacity_ = opacity_;
    opacity_ = std::clamp(opacity_ + (showing ? 1.0f : -1.0f) / caption_fade_ticks, 0.0f, 1.0f);
}

void Caption::draw(const Frame& frame, Canvas& canvas) const {
    const float opacity = math::lerp(previous_opacity_, opacity_, canvas.alpha);
    if (opacity <= 0) {
        return;
    }
    auto lines = wrap_text(frame.metrics, with_key_names(tr(text_), frame.prompts), caption_width,
                           caption_size);
    lines.resize(std::min(lines.size(), max_caption_lines));
    float widest = 0;
    for (const std::string& line : lines) {
        widest = std::max(widest, text_width(frame.metrics, line, caption_size));
    }
    const float last_y = caption_bottom - frame.footer;
    float y = last_y - caption_leading * (static_cast<float>(lines.size()) - 1);
    const math::Rect panel{.centre = {draw::screen_width / 2, (y + last_y) / 2},
                           .size = {widest + 44, last_y - y + 40}};
    draw_caption_panel(panel, opacity, canvas.notifications);
    canvas.taken.push_back(panel);

    for (const std::string& line : lines) {
        const draw::Text text{line,
                              {panel.centre.x, y},
                              caption_size,
                              faded(draw::palette::paper, opacity),
                              draw::Align::centre};
        draw_key_caps(text, frame.metrics, opacity, canvas.notifications);
        draw_outlined(text, canvas.text);
        y += caption_leading;
    }
}

} // namespace tractrix::view
