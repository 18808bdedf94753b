// This is where SDL's keyboard, mouse and gamepad events become the game's own input. Each event is
// translated and passed to an InputLatch, which holds it until the next tick. The class also
// remembers which device was used last, so that prompts can name its buttons.

#pragma once

#include "input/bindings.hpp"
#include "input/ui_input.hpp"
#include "render/viewport.hpp"

#include <memory>

union SDL_Event;

namespace tractrix::platform {

/// The keyboard, the mouse and the pads, turned into one UiInput a tick.
class Input {
public:
    Input();
    ~Input();

    void bind(const input::Bindings& bindings);

    /// `window` converts the mouse's position to logical pixels.
    void handle(const SDL_Event& event, const render::Viewport& window);

    /// Presses or releases a button that a web page shows on a touch screen.
    void touch_button(input::Action action, bool down);
    /// See `InputLatch::drag_finger`.
    void drag_finger(glm::vec2 by);
    void lift_finger();

    void drop_file(std::string path);

    /// Makes play pause, as losing the focus does.
    void interrupt();

    /// Turns SDL's text input on or off. It starts off.
    void set_typing(bool on);

    /// Adds finished `text`, and replaces the `composition` that an IME is still working on.
    void type(std::string_view text, std::string_view composition);

    /// Everything that the user did since the last call.
    [[nodiscard]] input::UiInput take();

    /// The label of each action's control on the device that was last used.
    [[nodiscard]] input::Prompts prompts() const;

    /// What is printed on a control, in the keyboard's current layout or on the pad in use.
    [[nodiscard]] std::string label(const input::Control& control) const;

    /// `strength` is from 0 to 1. Does nothing unless a pad is in use.
    void rumble(float strength);

private:
    struct State;
    std::unique_ptr<State> state_;
};

// The window handles Alt+Enter and F3 itself, so they never reach the game as actions.
[[nodiscard]] bool is_fullscreen_key(const SDL_Event& event);
[[nodiscard]] bool is_perf_overlay_key(const SDL_Event& event);

} // namespace tractrix::platform
