// The window owns the renderer and the input devices, and runs SDL's event loop. It draws with the
// GPU if there is one, and with the software rasteriser otherwise. SDL's types are hidden behind a
// pointer to a private struct (the pimpl idiom).

#pragma once

#include "content/pack.hpp"
#include "platform/input/input.hpp"
#include "render/renderer.hpp"

#include <memory>

namespace tractrix::platform {

/// The game's window: resizable, and fullscreen on Alt+Enter.
class Window {
public:
    /// Throws std::runtime_error, pointing to `tractrix sim`, if there is no display.
    Window();
    ~Window();

    /// Opens the window again, with a new renderer. Call it when the connection to the GPU has been
    /// lost and is back.
    void reopen();

    /// Lets go of every key, and makes play pause.
    void interrupt();

    [[nodiscard]] render::Renderer& renderer();
    [[nodiscard]] Input& input();

    /// Handles all the events in SDL's queue.
    void poll();

    void draw(const draw::List& list);

    /// Shows what was drawn. With vsync, this waits for the display.
    void present();

    /// False if frames are drawn in software, on the CPU.
    [[nodiscard]] bool has_gpu() const;

    /// Whether to show the performance overlay, which F3 turns on and off.
    [[nodiscard]] bool wants_perf_overlay() const;

    /// Whether the user closed the window, or the process was asked to end.
    [[nodiscard]] bool closed() const;
    [[nodiscard]] bool visible() const;

    /// The refresh rate of the display that the window is on, in whole hertz, or 0 if unknown.
    [[nodiscard]] int refresh_rate() const;

    /// Whether the window is fullscreen, or has been asked to be.
    [[nodiscard]] bool fullscreen() const;
    void set_fullscreen(bool on);
    void set_vsync(bool on);

    /// Turns text input on, and puts an IME's list of candidates beside `field`. With no field,
    /// text input is off.
    void set_text_field(const std::optional<math::Rect>& field);

    void set_icon(const content::Look& look);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace tractrix::platform
