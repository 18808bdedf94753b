#include "view/hud/prompt_panel.hpp"

#include "draw/shapes.hpp"
#include "i18n/tr.hpp"
#include "view/hud/caption.hpp"
#include "view/text_format.hpp"

#include <algorithm>

namespace tractrix::view {
namespace {

constexpr float prompt_width = 800;
constexpr float prompt_padding = 22;
constexpr float portrait_side = 116;
constexpr float choice_height = 36;
constexpr float max_words_height = 190;

void draw_framed_box(const math::Rect& rect, draw::List& list) {
    list.emplace_back(draw::Box{.rect = rect,
                                .colour = faded(draw::palette::ink, 0.96f),
                                .bottom_colour = faded(draw::palette::night, 0.96f)});
    draw::outline(list, rect, 1.5f, draw::palette::brass);
}

struct Paragraph {
    std::vector<std::string> lines;
    float size = 20;

    [[nodiscard]] float leading() const { return size * 1.35f; }
    [[nodiscard]] float height() const { return leading() * static_cast<float>(lines.size()); }
};

/// Long text is set smaller, until it fits.
Paragraph set_words(const std::string& text, float width, const Frame& frame) {
    const std::string words = with_key_names(tr(text), frame.prompts);
    Paragraph paragraph;
    paragraph.lines = draw::wrap_text(frame.metrics, words, width, paragraph.size);
    while (paragraph.height() > max_words_height && paragraph.size > 8) {
        paragraph.size -= 2;
        paragraph.lines = draw::wrap_text(frame.metrics, words, width, paragraph.size);
    }
    return paragraph;
}

void draw_portrait(LookRef look, glm::vec2 at, float time, draw::List& list) {
    list.emplace_back(
        draw::Box{{.centre = at, .size = glm::vec2{portrait_side}}, draw::palette::night});
    draw::Sprite sprite =
        make_sprite(look, at, 0, time, portrait_side / std::max(look->size.x, look->size.y));
    sprite.angle = 0;
    list.emplace_back(sprite);
    draw::outline(list, {.centre = at, .size = glm::vec2{portrait_side}}, 1, draw::palette::rule);
}

/// Where the parts of a prompt go.
struct PromptLayout {
    LookRef portrait;
    float words_width = 0;
    float heading = 0; ///< The height of the speaker's name.
    Paragraph words;
    math::Rect panel;

    math::Rect choices;
    int first_shown = 0;
    int shown = 0;

    [[nodiscard]] math::Rect row_at(int row) const {
        return math::rect_from_corner(
            {choices.left() + 8, choices.top() + 8 + choice_height * static_cast<float>(row)},
            {choices.size.x - 16, choice_height});
    }
};

PromptLayout lay_out(const sim::Prompt& prompt, const Frame& frame,
                     const content::PackList& packs) {
    PromptLayout layout{.portrait = find_look(packs, prompt.portrait)};
    const float inset = layout.portrait ? portrait_side + prompt_padding : 0;
    layout.words_width = prompt_width - 2 * prompt_padding - inset;
    layout.heading = prompt.speaker.empty() ? 0 : 28;
    layout.words = set_words(prompt.text, layout.words_width, frame);
    constexpr float hint_height = 14;
    const float height = std::max(layout.heading + layout.words.height() + hint_height,
                                  layout.portrait ? portrait_side : 0) +
                         2 * prompt_padding - 8;
    layout.panel = {
        .centre = {sim::field.centre.x,
                   draw::screen_height - std::max(frame.footer + 8, 20.0f) - height / 2},
        .size = {prompt_width, height}};

    // A long list scrolls, to keep the selected choice near its middle.
    const float bottom = layout.panel.top() - 12;
    const int count = static_cast<int>(prompt.choices.size());
    const int room = static_cast<int>((bottom - sim::field.top() - 24) / choice_height);
    layout.shown = std::min({std::max(room, 1), count, max_choices_shown});
    layout.first_shown = std::clamp(prompt.selected - layout.shown / 2, 0, count - layout.shown);
    const glm::vec2 size{prompt_width, choice_height * static_cast<float>(layout.shown) + 16};
    layout.choices = {.centre = {sim::field.centre.x, bottom - size.y / 2}, .size = size};
    return layout;
}

void draw_choices(const sim::Prompt& prompt, const PromptLayout& layout, const Frame& frame,
                  draw::List& list) {
    const math::Rect& box = layout.choices;
    const int first = layout.first_shown;
    draw_framed_box(box, list);
    for (int row = 0; row < layout.shown; ++row) {
        const bool selected = first + row == prompt.selected;
        const glm::vec2 at = layout.row_at(row).centre;
        if (selected) {
            list.emplace_back(
                draw::Box{math::grown(layout.row_at(row), -2), faded(draw::palette::cyan, 0.2f)});
            list.emplace_back(arrowhead({box.left() + 26, at.y}, 0, 3.5f, draw::palette::cyan));
        }
        const draw::Text text{tr(prompt.choices[first + row]), at, 19,
                              selected ? draw::palette::white : draw::palette::muted,
                              draw::Align::centre};
        list.emplace_back(fit_text(frame.metrics, text, box.size.x - 90, 11));
    }
    if (first > 0) {
        list.emplace_back(
            arrowhead({box.right() - 22, box.top() + 24}, -math::pi / 2, 3, draw::palette::brass));
    }
    if (first + layout.shown < std::ssize(prompt.choices)) {
        list.emplace_back(arrowhead({box.right() - 22, box.bottom() - 24}, math::pi / 2, 3,
                                    draw::palette::brass));
    }
}

} // namespace

void draw_prompt(const sim::Prompt& prompt, const Frame& frame, const Canvas& canvas,
                 draw::List& list) {
    const PromptLayout layout = lay_out(prompt, frame, canvas.packs);
    const math::Rect& panel = layout.panel;
    const Paragraph& words = layout.words;
    const float width = layout.words_width;

    list.emplace_back(
        draw::Box{sim::field, faded(draw::palette::night,
                                    0.35f * std::min(static_cast<float>(prompt.age) / 8, 1.0f))});
    draw_framed_box(panel, list);
    if (layout.portrait) {
        const float offset = (prompt_width - portrait_side) / 2 - prompt_padding + 4;
        draw_portrait(layout.portrait,
                      panel.centre + glm::vec2{prompt.on_right ? offset : -offset, 0}, canvas.time,
                      list);
    }
    const float left =
        prompt.on_right ? panel.left() + prompt_padding : panel.right() - prompt_padding - width;
    float y = panel.top() + prompt_padding + 6;
    if (!prompt.speaker.empty()) {
        list.emplace_back(fit_text(
            frame.metrics, {tr(prompt.speaker), {left, y}, 17, draw::palette::brass}, width, 11));
    }
    y += layout.heading;
    const bool from_right = draw::is_right_to_left(tr(prompt.text));
    for (const std::string& line : words.lines) {
        list.emplace_back(draw::Text{line,
                                     {from_right ? left + width : left, y},
                                     words.size,
                                     draw::palette::paper,
                                     from_right ? draw::Align::right : draw::Align::left});
        y += words.leading();
    }
    const std::string& key = frame.prompts[input::Action::fire];
    list.emplace_back(
        draw::Text{prompt.choices.empty() ? tr("{} to go on", key) : tr("{} to choose", key),
                   {left + width, panel.bottom() - 16},
                   14,
                   faded(draw::palette::mint, 0.6f + 0.4f * pulse(canvas.time, 60)),
                   draw::Align::right});
    if (!prompt.choices.empty()) {
        draw_choices(prompt, layout, frame, list);
    }
}

std::optional<int> choice_at(glm::vec2 point, const sim::Prompt& prompt, const Frame& frame,
                             const content::PackList& packs) {
    const PromptLayout layout = lay_out(prompt, frame, packs);
    for (int row = 0; row < layout.shown; ++row) {
        if (math::contains(layout.row_at(row), point)) {
            return layout.first_shown + row;
        }
    }
    return std::nullopt;
}

} // namespace tractrix::view
