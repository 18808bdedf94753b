#include "lessons/framework/session.hpp"

#include "math/lerp.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace tractrix::lessons {
namespace {

using input::Action;

constexpr std::array tick_rates{1, 3, 10, 30, 60};

int wrapped_index(int index, std::size_t count) {
    return (index + static_cast<int>(count)) % static_cast<int>(count);
}

} // namespace

Session::Session(Lesson lesson, const Techniques& techniques)
    : lesson_(std::move(lesson)), controls_{.use = techniques} {
    choose_preset(0);
}

void Session::restart() {
    for_each_technique(controls_.use, [](std::string_view, auto& entry) { entry.status = {}; });
    experiment_ = lesson_.start(controls_);
}

void Session::choose_preset(int index) {
    const Preset& chosen = lesson_.presets.at(index);
    controls_ = {.handles = chosen.handles,
                 .preset = index,
                 .mistake = chosen.mistake,
                 .broken = controls_.broken,
                 .automatic = chosen.automatic,
                 .use = controls_.use};
    std::copy(chosen.sliders.begin(), chosen.sliders.end(), controls_.sliders.begin());
    ticks_per_second_ = chosen.ticks_per_second;
    tick_accumulator_ = 0;
    restart();
}

void Session::set_broken(bool broken) {
    controls_.broken = broken;
    if (controls_.automatic) {
        controls_.handles = preset().handles;
    }
    restart();
}

void Session::run_to_picture_tick() {
    for (int tick = 0; tick < preset().picture_tick; ++tick) {
        experiment_->tick(controls_);
    }
}

void Session::update(const input::UiInput& input) {
    if (input.pressed.has(Action::retry)) {
        controls_.broken = false;
        paused_ = false;
        choose_preset(controls_.preset);
    }
    if (input.pressed.has(Action::toggle)) {
        set_broken(!controls_.broken);
    }
    controls_.dragging = false;
    apply_pointer(input.pointer);
    if (!grabbed_) {
        apply_directions(input);
    }
    advance_time(input);
}

std::vector<Part> Session::parts() const {
    std::vector<Part> all;
    const auto add = [&all](Part::Kind kind, std::size_t count) {
        for (std::size_t i = 0; i < count; ++i) {
            all.push_back({kind, static_cast<int>(i)});
        }
    };
    add(Part::Kind::handle, lesson_.handles.size());
    add(Part::Kind::slider, preset().sliders.size());
    add(Part::Kind::presets, 1);
    add(Part::Kind::break_switch, 1);
    return all;
}

void Session::select_next(int by) {
    const std::vector<Part> all = parts();
    const auto index = std::find(all.begin(), all.end(), selected_) - all.begin();
    selected_ = all.at(wrapped_index(static_cast<int>(index) + by, all.size()));
}

void Session::apply_pointer(const input::Pointer& pointer) {
    if (pointer.pressed) {
        grabbed_ = false;
        click(pointer.at);
    }
    if (grabbed_ && selected_.kind == Part::Kind::handle) {
        move_handle(selected_.index, pointer.at + grab_offset_);
    } else if (grabbed_) {
        const math::Rect track = layout::slider_track(selected_.index);
        const Slider& slider = lesson_.sliders.at(selected_.index);
        const float along = (pointer.at.x - track.left()) / track.size.x;
        set_slider(selected_.index, math::lerp(slider.low, slider.high, along));
    }
    grabbed_ = grabbed_ && pointer.held;
}

void Session::click(glm::vec2 at) {
    // The nearest handle wins, so two that lie on each other can be pulled apart.
    float nearest = layout::handle_radius + 8;
    for (const Part part : parts()) {
        if (part.kind == Part::Kind::handle) {
            const glm::vec2 offset = controls_.handles.at(part.index) - at;
            if (glm::length(offset) <= nearest) {
                nearest = glm::length(offset);
                grab_offset_ = offset;
                selected_ = part;
                grabbed_ = true;
            }
        } else if (part.kind == Part::Kind::slider &&
                   contains(layout::slider_row(part.index), at)) {
            selected_ = part;
            grabbed_ = contains(grown(layout::slider_track(part.index), 12), at);
        }
    }
    for (int i = 0; i < std::ssize(lesson_.presets); ++i) {
        if (contains(layout::preset_chip(i), at)) {
            selected_ = {Part::Kind::presets};
            choose_preset(i);
        }
    }
    if (contains(layout::break_switch, at)) {
        set_broken(!controls_.broken);
    }
}

void Session::apply_directions(const input::UiInput& input) {
    if (input.pressed.has(Action::confirm)) {
        select_next(1);
    }
    if (selected_.kind == Part::Kind::handle) {
        steer_handle(input.held);
        return;
    }
    const int across = axis_of(input.repeated, Action::left, Action::right);
    const bool just_pressed = axis_of(input.pressed, Action::left, Action::right) != 0;
    if (across == 0) {
        select_next(axis_of(input.repeated, Action::up, Action::down));
    } else if (selected_.kind == Part::Kind::slider) {
        slider_repeats_ = just_pressed ? 0 : slider_repeats_ + 1;
        const int steps = across * std::min(1 + slider_repeats_ / 4, 10);
        const float step = lesson_.sliders.at(selected_.index).step;
        set_slider(selected_.index,
                   controls_.sliders.at(selected_.index) + step * static_cast<float>(steps));
    } else if (just_pressed && selected_.kind == Part::Kind::presets) {
        choose_preset(wrapped_index(controls_.preset + across, lesson_.presets.size()));
    } else if (just_pressed) {
        set_broken(!controls_.broken);
    }
}

/// A tap moves a handle one pixel. Holding the key speeds it up to five pixels an update, which is
/// the ship's speed.
void Session::steer_handle(input::Actions held) {
    const glm::vec2 way{axis_of(held, Action::left, Action::right),
                        axis_of(held, Action::up, Action::down)};
    if (way == glm::vec2{0, 0}) {
        handle_hold_updates_ = 0;
        return;
    }
    const int pixels = handle_hold_updates_ == 0 ? 1 : std::clamp(handle_hold_updates_ - 6, 0, 5);
    ++handle_hold_updates_;
    move_handle(selected_.index,
                controls_.handles.at(selected_.index) + way * static_cast<float>(pixels));
}

/// Handles land on whole pixels, so that edges can be made to touch exactly.
void Session::move_handle(int index, glm::vec2 to) {
    glm::vec2& handle = controls_.handles.at(index);
    const glm::vec2 from = handle;
    handle = math::nearest_point(lesson_.handles.at(index).range, glm::round(to));
    if (index == 0 && lesson_.handles.back().attached) {
        glm::vec2& other = controls_.handles[1];
        other = math::nearest_point(lesson_.handles.back().range, other + handle - from);
    }
    controls_.automatic = false;
    controls_.dragging = true;
}

void Session::set_slider(int index, float value) {
    const Slider& slider = lesson_.sliders.at(index);
    controls_.sliders.at(index) =
        std::clamp(std::round(value / slider.step) * slider.step, slider.low, slider.high);
}

void Session::advance_time(const input::UiInput& input) {
    const auto rate = std::find(tick_rates.begin(), tick_rates.end(), ticks_per_second_) -
                      tick_rates.begin() + axis_of(input.pressed, Action::slower, Action::faster);
    if (rate >= 0 && rate < std::ssize(tick_rates)) {
        ticks_per_second_ = tick_rates.at(rate);
    }
    const bool step = input.repeated.has(Action::step);
    paused_ = step || paused_ != input.pressed.has(Action::freeze);
    tick_accumulator_ += paused_ ? 0 : ticks_per_second_;
    if (step || tick_accumulator_ >= 60) {
        tick_accumulator_ = 0;
        experiment_->tick(controls_);
    }
}

input::UiInput with_button_clicks(input::UiInput input) {
    for (const layout::Button& button : layout::buttons) {
        if (input.pointer.pressed && contains(button.rect, input.pointer.at)) {
            input.pressed.add(button.action);
            input.repeated.add(button.action);
        }
    }
    return input;
}

} // namespace tractrix::lessons
