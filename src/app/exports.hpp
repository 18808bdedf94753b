// All that a web page may ask of the game, once `main` has returned. game_browser.cpp has the code,
// and src/web/engine/program.ts has the same list for TypeScript. If no game is running, these do
// nothing. sdl/page.hpp has the calls that go the other way.

#pragma once

#include <cstdint>

namespace tractrix::app {

enum class FrameResult : std::uint8_t {
    ended,   ///< The player has quit, or no game was started.
    failed,  ///< It has ended with an error, which has been reported.
    loading, ///< Nothing was drawn.
    menu,
    watching, ///< A replay or the demo is playing.
    flying,
};

extern "C" {

FrameResult game_frame();

/// Lets go of every control, and makes play pause.
void game_interrupt();

/// Saves the profile, and the replay of any run so far.
void game_save();

/// Ends the game, as closing its window would on the desktop.
void game_quit();

/// Call when WebGL has been lost and is back. Returns false if the game had to end.
bool game_reopen_window();

/// `action` is the number of an input::Action.
void game_touch_button(int action, bool down);

/// A finger is down, and has moved this far in logical pixels.
void game_drag_finger(float x, float y);
void game_lift_finger();

/// Adds finished `text` to the text field, and replaces what an IME is still composing.
void game_type(const char* text, const char* composition);

/// Opens a pack or a replay.
void game_drop_file(const char* path);

/// Merges the profile in this folder into the player's. Returns false, and reports why, if any part
/// of it is damaged.
bool game_import_profile(const char* folder);
}

} // namespace tractrix::app
