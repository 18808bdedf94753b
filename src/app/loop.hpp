// The game loop. Each frame reads input, runs the fixed ticks that are due on the top screen, draws
// it, and sleeps. This is where the screens, which know nothing of SDL, meet the window and the
// audio device.

#pragma once

#include "app/commands/commands.hpp"
#include "app/frame_pacer.hpp"
#include "platform/window.hpp"
#include "screens/screen_stack.hpp"

#include <functional>

namespace tractrix::app {

/// Finds the assets and loads the campaign, or throws files::Error.
[[nodiscard]] ui::Context make_context(const CommonOptions& common);

struct Outcome {
    int errors = 0;          ///< How many errors were shown to the player and printed.
    render::Quality quality; ///< The quality at which the last frame was drawn.
};

/// How the loop reads the time and sleeps. Tests and benchmarks supply a clock of their own.
struct Clock {
    std::function<FramePacer::Time()> now;
    std::function<void(FramePacer::Time)> sleep; ///< Called once after each frame.
};

[[nodiscard]] Clock real_clock();

/// The loop, one frame at a time. A browser needs that, since it has a loop of its own. Any screens
/// that are still open are closed when this object is destroyed.
class FrameRunner {
public:
    FrameRunner() = default;
    virtual ~FrameRunner() = default;
    FrameRunner(const FrameRunner&) = delete;
    FrameRunner& operator=(const FrameRunner&) = delete;

    [[nodiscard]] virtual bool running() const = 0;

    /// Runs a frame without sleeping, and returns whether it drew a picture.
    virtual bool run_frame() = 0;

    /// Call after `Window::reopen`.
    virtual void use_new_renderer() = 0;
};

/// The arguments must outlive the result.
[[nodiscard]] std::unique_ptr<FrameRunner> start_loop(platform::Window& window,
                                                      ui::Context& context,
                                                      screens::ScreenStack& stack,
                                                      const Clock& clock);

/// Runs the screens until none is left, the window is closed, or the process is asked to end. Any
/// screens that are still open are then closed.
Outcome run_in_window(platform::Window& window, ui::Context& context, screens::ScreenStack& stack,
                      const Clock& clock = real_clock());

/// Opens a window, and runs the screens in it as the overload above does.
Outcome run_in_window(ui::Context& context, screens::ScreenStack& stack,
                      const Clock& clock = real_clock());

} // namespace tractrix::app
