#include "platform/host.hpp"

#include "render/image/rasterise.hpp"
#include "render/image/surface.hpp"

namespace tractrix::platform::host {

void set_hints() {
    SDL_SetHint(SDL_HINT_APP_NAME, "Tractrix");
    // Windows then gives sizes in real pixels, and does not stretch the picture. We avoid
    // SDL_HINT_WINDOWS_DPI_SCALING, under which the window's surface is too small before SDL 2.28.
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
}

void follow_size(SDL_Window* /*window*/) {} // The desktop tells SDL.

SDL_Surface* surface_of(SDL_Window* window) { return SDL_GetWindowSurface(window); }

void show_surface(SDL_Window* window) { SDL_UpdateWindowSurface(window); }

void set_text_field(const SDL_Rect& field) {
    if (field.w > 0) {
        SDL_SetTextInputRect(&field);
    }
}

void set_fullscreen(SDL_Window* window, bool on) {
    SDL_SetWindowFullscreen(window, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool is_fullscreen(SDL_Window* window) {
    return (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
}

int refresh_rate(SDL_Window* window) {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode);
    return mode.refresh_rate;
}

void set_icon(SDL_Window* window, const content::Look& look) {
    constexpr int side = 128;
    const sdl::OwnedSurface icon =
        render::surface_of(render::rasterise(look, glm::ivec2(side)).front());
    SDL_SetWindowIcon(window, icon.get());
}

} // namespace tractrix::platform::host
