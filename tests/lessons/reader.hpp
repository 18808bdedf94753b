// A test driver for lessons. `Reader` operates a lesson as a person would, using only the mouse and
// keys, and checks the results by reading the text on the screen.

#pragma once

#include "lessons/catalogue.hpp"
#include "lessons/framework/lesson_page.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>

namespace tractrix::lessons {

using input::Action;

inline Lesson lesson_named(std::string_view name) {
    for (const Lesson& lesson : catalogue()) {
        if (lesson.name == name) {
            return lesson;
        }
    }
    throw std::invalid_argument("no such lesson");
}

struct Reader {
    Session session;

    /// Opens the lesson and pauses it, so that only `step` lets time pass.
    explicit Reader(std::string_view name, const Techniques& techniques = shipped_techniques())
        : session(lesson_named(name), techniques) {
        press(Action::freeze);
    }

    void press(Action action) {
        session.update({.held = {action}, .pressed = {action}, .repeated = {action}});
        session.update({});
    }

    void step(int ticks) {
        for (int i = 0; i < ticks; ++i) {
            press(Action::step);
        }
    }

    void drag(glm::vec2 from, glm::vec2 to) {
        session.update(with_button_clicks(
            {.pointer = {.at = from, .moved = true, .pressed = true, .held = true}}));
        session.update({.pointer = {.at = to, .moved = true, .pressed = false, .held = true}});
        session.update({.pointer = {to}});
    }

    void click(glm::vec2 at) { drag(at, at); }
    void move(int handle, glm::vec2 to) { drag(session.controls().handles.at(handle), to); }
    void choose(int preset) { click(layout::preset_chip(preset).centre); }
    void flip_switch() { click(layout::break_switch.centre); }

    void slide(int index, float value) {
        const Slider& slider = session.lesson().sliders.at(index);
        const math::Rect track = layout::slider_track(index);
        const float along = (value - slider.low) / (slider.high - slider.low);
        drag(track.centre, {track.left() + along * track.size.x, track.centre.y});
    }

    [[nodiscard]] draw::List screen() const {
        draw::List list;
        draw_lesson(session, {{}, {}}, list);
        return list;
    }

    /// All the text on the screen. Runs of colour that make up one line are joined.
    [[nodiscard]] std::string text() const {
        std::string all;
        float y = 0;
        for (const draw::Command& command : screen()) {
            if (const auto* run = std::get_if<draw::Text>(&command)) {
                all += (run->at.y == y ? "" : "\n") + run->text;
                y = run->at.y;
            }
        }
        return all;
    }

    void sees(std::string_view words) const {
        const std::string all = text();
        CHECK_MESSAGE(all.find(words) != std::string::npos, std::string(words), " is not in", all);
    }
};

/// The points that place a draw command. A size or an angle counts as a point too.
inline std::vector<glm::vec2> points_of(const draw::Command& command) {
    if (const auto* line = std::get_if<draw::Line>(&command)) {
        return {line->from, line->to};
    }
    if (const auto* arc = std::get_if<draw::Arc>(&command)) {
        return {arc->centre, arc->centre + glm::vec2{arc->radius, arc->sweep}};
    }
    if (const auto* sprite = std::get_if<draw::Sprite>(&command)) {
        return {sprite->centre + sprite->angle};
    }
    if (const auto* disc = std::get_if<draw::Disc>(&command)) {
        return {disc->centre};
    }
    if (const auto* triangle = std::get_if<draw::Triangle>(&command)) {
        return {triangle->a, triangle->b, triangle->c};
    }
    if (const auto* text = std::get_if<draw::Text>(&command)) {
        return {text->at};
    }
    return {};
}

/// Whether nothing on the screen is NaN, infinite, or too far away for the renderer.
inline bool can_be_drawn(const draw::List& list) {
    const auto is_near = [](glm::vec2 at) {
        return std::abs(at.x) < 1e7f && std::abs(at.y) < 1e7f;
    };
    return std::ranges::all_of(list, [&](const draw::Command& command) {
        const auto* text = std::get_if<draw::Text>(&command);
        return std::ranges::all_of(points_of(command), is_near) &&
               (text == nullptr || text->text.find("nan") == std::string::npos);
    });
}

} // namespace tractrix::lessons
