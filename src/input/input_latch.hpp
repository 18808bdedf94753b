// Input events can arrive at any time, but the game reads its input once a tick. Polling which keys
// are down at each tick would miss a tap that begins and ends between two ticks. A latch avoids
// this by remembering each press until a tick has read it.

#pragma once

#include "input/bindings.hpp"
#include "input/ui_input.hpp"

namespace tractrix::input {

/// Collects input events, and turns them into one UiInput for each tick.
class InputLatch {
public:
    /// Pressing a control that is already down does nothing. `pad` says which pad a button is on.
    void press(const Control& control, int pad = 0);
    void release(const Control& control, int pad = 0);
    void unplug(int pad);

    void move_pointer(glm::vec2 to);
    void set_pointer_button(bool down);
    void turn_wheel(int notches);
    /// Counts as a press of `back`, which the mouse's right button is.
    void go_back();
    void drop_file(std::string path);

    /// A finger is on the screen, and has moved this far. It stays there until `lift_finger`.
    void drag_finger(glm::vec2 by);
    void lift_finger() { finger_down_ = false; }

    /// Releases every control. Call it when release events may never arrive, such as when the
    /// window loses focus.
    void interrupt();

    /// Returns one tick's input, and starts collecting the next. If two opposite directions are
    /// held, the one pressed last wins.
    [[nodiscard]] UiInput take(const Bindings& bindings);

private:
    struct Press {
        Control control;
        Source source;

        bool operator==(const Press&) const = default;
    };

    /// What has been done with one source, or with all of them.
    [[nodiscard]] SourceInput actions_from(std::optional<Source> source,
                                           const Bindings& bindings) const;

    /// Key repeat: returns the actions just pressed, and the held ones that are due to repeat.
    [[nodiscard]] Actions repeats(const UiInput& input);

    std::vector<Press> down_;    ///< The controls that are down, oldest first.
    std::vector<Press> pressed_; ///< Pressed since the last tick, even if since released.
    std::vector<Source> sources_;
    UiInput pending_;
    bool finger_down_ = false;
    std::array<int, action_count> held_ticks_{};
};

} // namespace tractrix::input
