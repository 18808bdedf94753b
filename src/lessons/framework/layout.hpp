// Where everything is on a lesson's screen, in logical pixels. The code that draws and the code
// that handles clicks share these rectangles, so the two always agree.

#pragma once

#include "i18n/tr.hpp"
#include "input/action.hpp"
#include "math/rect.hpp"

#include <array>
#include <string_view>

namespace tractrix::lessons::layout {

[[nodiscard]] inline math::Rect between(glm::vec2 top_left, glm::vec2 bottom_right) {
    return math::rect_from_corner(top_left, bottom_right - top_left);
}

inline const math::Rect header = between({0, 0}, {960, 48});
inline const math::Rect learners_status = between({256, 30}, {640, 47});
/// The diagram is drawn in screen pixels, so the numbers in the formula are true positions.
inline const math::Rect diagram = between({0, 48}, {640, 444});
/// The area within which a handle can be dragged.
inline const math::Rect handle_area = between({20, 70}, {620, 424});
inline const math::Rect caption = between({0, 444}, {640, 510});
inline const math::Rect panel = between({640, 48}, {960, 510});
inline const math::Rect formula = between({656, 60}, {950, 312});
inline const math::Rect presets = between({652, 400}, {948, 456});
inline const math::Rect break_switch = between({652, 462}, {948, 504});
inline const math::Rect footer = between({0, 510}, {960, 540});

inline constexpr float handle_radius = 20;

[[nodiscard]] inline math::Rect slider_row(int index) {
    return {.centre = {800, 331 + 25 * index}, .size = {296, 25}};
}

[[nodiscard]] inline math::Rect slider_track(int index) {
    return {.centre = {829, slider_row(index).centre.y}, .size = {120, 4}};
}

[[nodiscard]] inline math::Rect preset_chip(int index) {
    return {.centre = {727 + 146 * (index % 2), 415 + 26 * (index / 2)}, .size = {142, 22}};
}

/// An on-screen button. Clicking it has the same effect as pressing the key for its action.
struct Button {
    input::Action action;
    std::string_view name; ///< To be translated in the context "lesson button".
    math::Rect rect;
};

[[nodiscard]] inline math::Rect footer_slot(int index) {
    return {.centre = {60 + 120 * index, 525}, .size = {120, 30}};
}

inline const std::array<Button, 9> buttons{{
    {input::Action::confirm, trc_noop("lesson button", "select"), footer_slot(0)},
    {input::Action::freeze, trc_noop("lesson button", "pause"), footer_slot(2)},
    {input::Action::step, trc_noop("lesson button", "step"), footer_slot(3)},
    {input::Action::slower, trc_noop("lesson button", "slower"), footer_slot(4)},
    {input::Action::faster, trc_noop("lesson button", "faster"), footer_slot(5)},
    {input::Action::retry, trc_noop("lesson button", "reset"), footer_slot(6)},
    {input::Action::back, trc_noop("lesson button", "back"), footer_slot(7)},
    {input::Action::previous,
     trc_noop("lesson button", "previous"),
     {.centre = {782, 24}, .size = {128, 30}}},
    {input::Action::next,
     trc_noop("lesson button", "next"),
     {.centre = {900, 24}, .size = {104, 30}}},
}};

} // namespace tractrix::lessons::layout
