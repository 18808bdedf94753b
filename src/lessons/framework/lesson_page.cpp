#include "lessons/framework/lesson_page.hpp"

#include "lessons/framework/figure.hpp"
#include "lessons/framework/markup.hpp"
#include "math/heading.hpp"
#include "math/lerp.hpp"

#include <algorithm>
#include <optional>

namespace tractrix::lessons {
namespace {

using draw::Align;
using draw::Box;
using draw::Font;
using draw::Text;

constexpr Colour board = draw::rgb(0x0c1533);
constexpr Colour grid_line = draw::rgb(0x131f45);
constexpr float small_text_size = 12;
constexpr float formula_text_size = 13;

/// Draws one line of small text, which is shrunk if it is wider than `width`.
void draw_small(const std::string& text, vec2 at, Colour colour, Align align, float width,
                const DrawResources& resources, draw::List& list) {
    const float ems = draw::text_width(resources.metrics, text, 1, Font::mono);
    list.emplace_back(
        Text{text, at, std::min(small_text_size, width / ems), colour, align, Font::mono});
}

void draw_graph_paper(draw::List& list) {
    list.emplace_back(Box{layout::diagram, board});
    for (int at = 50; at < 640; at += 50) {
        list.emplace_back(Box{{.centre = {at + 0.5, 270}, .size = {1, 540}}, grid_line});
        list.emplace_back(Box{{.centre = {320, at + 0.5}, .size = {640, 1}}, grid_line});
    }
}

/// Draws a handle as a ring. While it is selected, arrowheads show the ways that it can move.
void draw_handle(const Handle& handle, vec2 at, bool selected, Figure& figure) {
    constexpr float radius = layout::handle_radius;
    figure.ring({at, radius - 4}, faded(paper, selected ? 0.9f : 0.5f), 1.2f);
    for (const vec2 way : {above, below, leftward, rightward}) {
        if (selected && glm::dot(way, handle.range.size) != 0) {
            figure.arrow(at + way * (radius - 2), at + way * (radius + 4), paper, 1);
        }
    }
    figure.keep_labels_off({.centre = at, .size = vec2{2 * radius - 4}});
    figure.label(tr(handle.name), at, handle.side, paper, radius + 6);
}

std::string speed_text(const Session& session) {
    const int slowdown = 60 / session.ticks_per_second();
    if (session.paused()) {
        return tr("paused");
    }
    return slowdown == 1 ? tr("full speed") : tr("slow motion: 1/{} speed", slowdown);
}

/// If the reader has given their own functions, this says whether they are in use and working.
void draw_learners_status(const Techniques& techniques, const DrawResources& resources,
                          draw::List& list) {
    bool replaced = false;
    std::vector<std::string_view> called;
    std::string fault;
    for_each_technique(techniques, [&](std::string_view name, const auto& entry) {
        replaced = replaced || entry.learners != nullptr;
        if (entry.status.called) {
            called.push_back(name);
        }
        if (!entry.status.fault.empty()) {
            fault = tr(fmt::runtime(entry.status.fault), name);
        }
    });
    if (!replaced) {
        return;
    }
    std::string text = tr("Your function has not been called here");
    Colour colour = muted;
    if (!fault.empty()) {
        text = fault;
        colour = ember;
    } else if (!called.empty()) {
        text = called.size() == 1 ? tr("Your {}() is driving this diagram", called[0])
                                  : tr("Your functions are driving this diagram");
        colour = mint;
    }
    list.emplace_back(Box{layout::learners_status, colour});
    draw_small(text, layout::learners_status.centre, night, Align::centre,
               layout::learners_status.size.x - 8, resources, list);
}

void draw_diagram(const Session& session, const DrawResources& resources, Figure& figure,
                  draw::List& list) {
    list.emplace_back(draw::Clip{layout::diagram});
    draw_graph_paper(list);
    session.experiment().show(session.controls(), figure);
    const std::string speed = speed_text(session);
    const float speed_width =
        draw::text_width(resources.metrics, speed, small_text_size, Font::mono);
    list.emplace_back(Box{layout::between({628 - speed_width, 425}, {640, 444}), board});
    figure.print(speed, {632, 433}, session.paused() ? ember : muted, Align::right);
    for (int i = 0; i < std::ssize(session.lesson().handles); ++i) {
        draw_handle(session.lesson().handles[i], session.controls().handles.at(i),
                    session.selected() == Part{Part::Kind::handle, i}, figure);
    }
    figure.place_labels();
    list.emplace_back(draw::Clip{});
}

/// A line that continues an equation is moved until its "=" is under the one above, as far as there
/// is room. Spaces alone cannot do that, since words have other widths in other languages.
void draw_formula(const Figure& figure, const DrawResources& resources, draw::List& list) {
    constexpr float line_height = 18;
    const float room = layout::panel.right() - layout::formula.left() - 4;
    const auto width_of = [&](std::string_view text) {
        return draw::text_width(resources.metrics, text, formula_text_size, Font::mono);
    };
    float y = layout::formula.top() + 9;
    std::optional<float> equals_above;
    for (const std::string& markup : figure.formula()) {
        const std::string text = without_markup(markup);
        const std::size_t equals = text.find('=');
        const std::optional<float> equals_here =
            equals == std::string::npos ? std::nullopt
                                        : std::optional(width_of(text.substr(0, equals)));
        float shift = 0;
        if (!text.starts_with(' ')) {
            equals_above = equals_here;
        } else if (equals_above && equals_here && text.find_first_not_of(' ') == equals) {
            shift =
                std::min(*equals_above - *equals_here, std::max(room - width_of(text) - 1, 0.0f));
        }
        const int lines = 1 + static_cast<int>(std::ranges::count(text, '\n'));
        draw_markup(list, resources.metrics, markup,
                    {.at = {layout::formula.left() + shift, y},
                     .size = formula_text_size,
                     .font = Font::mono},
                    {.width = room - shift, .lines = lines, .line_height = line_height});
        y += line_height * (text.empty() ? 0.5f : static_cast<float>(lines));
    }
}

void draw_slider(const Slider& slider, float value, int index, const DrawResources& resources,
                 draw::List& list) {
    const math::Rect row = layout::slider_row(index);
    const math::Rect track = layout::slider_track(index);
    const float along = (value - slider.low) / (slider.high - slider.low);
    const vec2 start{track.left(), track.centre.y};
    const vec2 knob{math::lerp(track.left(), track.right(), along), start.y};
    const int decimals = static_cast<int>(slider.step < 1) + static_cast<int>(slider.step < 0.1f);
    draw_small(tr(slider.name), {row.left() + 6, start.y}, muted, Align::left,
               track.left() - row.left() - 14, resources, list);
    list.emplace_back(Box{track, rule});
    list.emplace_back(
        draw::Line{.from = start, .to = knob, .width = track.size.y, .colour = brass});
    list.emplace_back(draw::Disc{knob, 6, paper});
    list.emplace_back(Text{with_minus_signs(fmt::format("{:.{}f}", value, decimals)),
                           {row.right() - 6, start.y},
                           small_text_size,
                           paper,
                           Align::right,
                           Font::mono});
}

void draw_presets(const Session& session, const DrawResources& resources, draw::List& list) {
    for (int i = 0; i < std::ssize(session.lesson().presets); ++i) {
        const bool chosen = i == session.controls().preset;
        const math::Rect chip = layout::preset_chip(i);
        list.emplace_back(Box{chip, chosen ? rule : ink});
        draw_small(tr(session.lesson().presets[i].name), chip.centre, chosen ? paper : muted,
                   Align::centre, chip.size.x - 4, resources, list);
    }
}

void draw_switch(const Session& session, const DrawResources& resources, draw::List& list) {
    const bool on = session.controls().broken;
    const math::Rect& rect = layout::break_switch;
    const vec2 slot{rect.left() + 26, rect.centre.y};
    const Colour colour = on ? magenta : rule;
    list.emplace_back(Box{rect, faded(magenta, on ? 0.18f : 0.06f)});
    list.emplace_back(Box{{.centre = slot, .size = {18, 18}}, colour});
    list.emplace_back(draw::Disc{slot + 9.0f * leftward, 9, colour});
    list.emplace_back(draw::Disc{slot + 9.0f * rightward, 9, colour});
    list.emplace_back(draw::Disc{slot + 9.0f * (on ? rightward : leftward), 6.5f, paper});

    const Mistake& mistake = session.lesson().mistakes.at(session.controls().mistake);
    list.emplace_back(Text{on ? tr("BROKEN") : tr("BREAK IT"), slot + vec2{28, -8}, small_text_size,
                           magenta, Align::left, Font::mono});
    list.emplace_back(Text{resources.prompts[input::Action::toggle],
                           {rect.right() - 8, slot.y - 8},
                           small_text_size,
                           brass,
                           Align::right,
                           Font::mono});
    draw_small(tr(mistake.name), slot + vec2{28, 9}, on ? paper : muted, Align::left,
               rect.right() - slot.x - 32, resources, list);
}

void draw_selection(Part part, draw::List& list) {
    if (part.kind == Part::Kind::slider) {
        draw::outline(list, layout::slider_row(part.index), 1, paper);
    } else if (part.kind != Part::Kind::handle) {
        const bool presets = part.kind == Part::Kind::presets;
        draw::outline(list, presets ? layout::presets : layout::break_switch, 1, paper);
    }
}

/// Draws a key's name and what it does, centred in the rect and shrunk to fit if necessary.
void draw_prompt(const std::string& key, std::string_view meaning, const math::Rect& rect,
                 const DrawResources& resources, draw::List& list) {
    const float ems =
        draw::text_width(resources.metrics, fmt::format("{} {}", key, meaning), 1, Font::mono);
    const float size = std::min(small_text_size, (rect.size.x - 8) / ems);
    const vec2 half{ems * size / 2, 0};
    list.emplace_back(Text{key, rect.centre - half, size, brass, Align::left, Font::mono});
    list.emplace_back(
        Text{std::string(meaning), rect.centre + half, size, muted, Align::right, Font::mono});
}

void draw_buttons(const Session& session, const DrawResources& resources, draw::List& list) {
    for (const auto& [action, name, rect] : layout::buttons) {
        const bool resumes = action == input::Action::freeze && session.paused();
        draw_prompt(resources.prompts[action],
                    resumes ? trc("lesson button", "play") : trc("lesson button", name), rect,
                    resources, list);
    }
    const bool moves = session.selected().kind == Part::Kind::handle;
    draw_prompt(moves ? "←↑↓→" : "←→", moves ? tr("move") : tr("change"), layout::footer_slot(1),
                resources, list);
}

void draw_question_and_caption(const Session& session, const DrawResources& resources,
                               draw::List& list) {
    const Lesson& lesson = session.lesson();
    const Controls& controls = session.controls();
    draw_markup(list, resources.metrics,
                fmt::format("[b:{}]   {}", trc("lesson", lesson.name), tr(lesson.question)),
                {.at = {16, 16}, .size = 20}, {.width = 696});
    // TRANSLATORS: If the pages are translated, name yours, as in docs/ja/lessons/{}.md.
    draw_small(tr("read docs/lessons/{}.md", lesson.name), {16, layout::learners_status.centre.y},
               muted, Align::left, layout::learners_status.left() - 18, resources, list);
    draw_markup(
        list, resources.metrics,
        tr(controls.broken ? lesson.mistakes.at(controls.mistake).note : session.preset().note),
        {.at = {16, layout::caption.top() + 14}, .size = 15},
        {.width = layout::caption.size.x - 28, .lines = 3, .line_height = 18.75f});
}

/// Draws the parts that the preview and the full page share. Returns the figure, whose formula is
/// still to be drawn.
Figure draw_board(const Session& session, const DrawResources& resources, draw::List& list) {
    list.emplace_back(Box{layout::between({0, 0}, {960, 540}), night});
    Figure figure(list, resources.metrics, resources.looks);
    draw_diagram(session, resources, figure, list);
    for (const math::Rect& area : {layout::diagram, layout::panel, layout::caption}) {
        draw::outline(list, area, 1, rule);
    }
    draw_question_and_caption(session, resources, list);
    return figure;
}

} // namespace

void draw_preview(const Session& session, const DrawResources& resources, draw::List& list) {
    draw_board(session, resources, list);
}

void draw_lesson(const Session& session, const DrawResources& resources, draw::List& list) {
    draw_formula(draw_board(session, resources, list), resources, list);
    list.emplace_back(
        Box{{.centre = {800, layout::formula.bottom() + 0.5f}, .size = {320, 1}}, rule});
    for (int i = 0; i < std::ssize(session.preset().sliders); ++i) {
        draw_slider(session.lesson().sliders.at(i), session.controls().sliders.at(i), i, resources,
                    list);
    }
    draw_learners_status(session.controls().use, resources, list);
    draw_presets(session, resources, list);
    draw_switch(session, resources, list);
    draw_selection(session.selected(), list);
    draw_buttons(session, resources, list);
}

} // namespace tractrix::lessons
