// A UiInput is a snapshot of the user's input for one tick, as plain data. Screens read it instead
// of asking the devices, so a test can drive a screen by filling one in.

#pragma once

#include "input/action.hpp"
#include "input/bindings.hpp"
#include "input/source.hpp"

#include <glm/vec2.hpp>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace tractrix::input {

struct Pointer {
    glm::vec2 at{}; ///< In logical pixels; may be outside the screen.
    bool moved = false;
    bool pressed = false; ///< The button went down since the last tick.
    bool held = false;
    int wheel = 0; ///< How many notches it has been turned since the last tick; positive is down.
};

/// All that the user did since the last tick.
struct UiInput {
    Actions held;     ///< Down now, or tapped since the last tick.
    Actions pressed;  ///< Went down since the last tick.
    Actions repeated; ///< Like `pressed`, but also set every few ticks while held (key repeat).
    Pointer pointer;
    bool interrupted = false; ///< The window lost focus, or the pad in use was unplugged.
    std::string dropped_file; ///< The UTF-8 path of a file dropped on the window.
    /// The last control pressed in this tick, whether or not it is bound. It is used for rebinding.
    std::optional<Control> control;
    /// The same actions, by where they came from. It lists every source that has been used, for as
    /// long as that is plugged in.
    std::vector<SourceInput> sources;
    /// The text that was typed. It and the next are empty unless the screen has a text field.
    std::string text;
    /// What is being put together in an input method editor (IME), and is not yet part of the text.
    std::string composition;
    /// Set while a finger is on a touch screen: how far it has moved, in logical pixels.
    std::optional<glm::vec2> drag;
};

/// The label to show for each action's key or button on the device last used: "Z", "Shift".
struct Prompts {
    std::array<std::string, action_count> names;

    [[nodiscard]] const std::string& operator[](Action action) const {
        return names.at(static_cast<std::size_t>(action));
    }
};

} // namespace tractrix::input
