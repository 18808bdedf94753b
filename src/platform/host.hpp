// The few things that a window does in one way on a desktop, and in another in a web page, where it
// is a canvas. host.cpp and host_browser.cpp each have one of the two ways.

#pragma once

#include "content/pack.hpp"

struct SDL_Rect;
struct SDL_Surface;
struct SDL_Window;

namespace tractrix::platform::host {

/// Call before SDL's video starts.
void set_hints();

/// Call on each frame. A page may change the size of its canvas at any time.
void follow_size(SDL_Window* window);

/// The pixels to draw on in software, or null if there are none. `show_surface` presents them.
[[nodiscard]] SDL_Surface* surface_of(SDL_Window* window);
void show_surface(SDL_Window* window);

/// Tells an input method editor (IME) where text is being typed. `field` is empty if none is.
void set_text_field(const SDL_Rect& field);

void set_fullscreen(SDL_Window* window, bool on);
[[nodiscard]] bool is_fullscreen(SDL_Window* window);

/// In whole hertz, or 0 if unknown.
[[nodiscard]] int refresh_rate(SDL_Window* window);

void set_icon(SDL_Window* window, const content::Look& look);

} // namespace tractrix::platform::host
