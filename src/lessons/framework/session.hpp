// Runs one lesson. It turns the reader's keys and mouse into changes to the lesson's `Controls`,
// and ticks the `Experiment` at the chosen speed. The drawing is done in lesson_page.hpp.

#pragma once

#include "input/ui_input.hpp"
#include "lessons/framework/lesson.hpp"

#include <cstdint>
#include <memory>
#include <vector>

namespace tractrix::lessons {

/// A control on the screen that the reader can select with the direction keys or the mouse.
struct Part {
    enum class Kind : std::uint8_t { handle, slider, presets, break_switch };
    Kind kind = Kind::handle;
    int index = 0;

    bool operator==(const Part&) const = default;
};

/// A lesson in progress.
class Session {
public:
    explicit Session(Lesson lesson, const Techniques& techniques = shipped_techniques());

    /// Call sixty times a second, with input that has been through `with_button_clicks`.
    void update(const input::UiInput& input);

    void choose_preset(int index);
    void set_broken(bool broken);
    /// Runs the experiment straight to the preset's `picture_tick`, for a still picture.
    void run_to_picture_tick();

    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] const Preset& preset() const { return lesson_.presets.at(controls_.preset); }
    [[nodiscard]] const Controls& controls() const { return controls_; }
    [[nodiscard]] const Experiment& experiment() const { return *experiment_; }
    [[nodiscard]] Part selected() const { return selected_; }
    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] int ticks_per_second() const { return ticks_per_second_; }

private:
    void restart();
    [[nodiscard]] std::vector<Part> parts() const;
    void select_next(int by);
    void apply_pointer(const input::Pointer& pointer);
    void click(glm::vec2 at);
    void apply_directions(const input::UiInput& input);
    void steer_handle(input::Actions held);
    void move_handle(int index, glm::vec2 to);
    void set_slider(int index, float value);
    void advance_time(const input::UiInput& input);

    Lesson lesson_;
    Controls controls_;
    std::unique_ptr<Experiment> experiment_;
    Part selected_;
    bool grabbed_ = false;        ///< The mouse is holding the selected part.
    glm::vec2 grab_offset_{};     ///< The offset from the pointer to the handle that it holds.
    int handle_hold_updates_ = 0; ///< How many updates a direction has been held for, on a handle.
    int slider_repeats_ = 0; ///< How many key repeats a direction has been held for, on a slider.
    bool paused_ = false;
    int ticks_per_second_ = 60;
    int tick_accumulator_ = 0; ///< Time towards the experiment's next tick, in sixtieths of a tick.
};

/// Returns the input with any click on one of `layout::buttons` added as a press of its key.
[[nodiscard]] input::UiInput with_button_clicks(input::UiInput input);

} // namespace tractrix::lessons
