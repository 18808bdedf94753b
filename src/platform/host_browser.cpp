#include "platform/graphics_driver.hpp"
#include "platform/host.hpp"
#include "render/viewport.hpp"
#include "sdl/page.hpp"
#include "sdl/raii.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <span>

namespace tractrix::platform::host {
namespace {

/// Handing pixels to the browser takes time that dynamic resolution cannot save. So a picture that
/// is drawn in software is never larger than at this scale, and the browser enlarges it.
constexpr float max_software_scale = 1;

glm::ivec2 size_of(SDL_Window* window) {
    glm::ivec2 size{};
    SDL_GetWindowSize(window, &size.x, &size.y);
    return size;
}

} // namespace

void set_hints() {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    // SDL would otherwise take every key that is pressed anywhere on the page.
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
    // A canvas that has once used WebGL cannot be drawn on in software, so the page tries another.
    std::array<char, 256> gpu{};
    page_gpu_name(gpu.data(), static_cast<int>(gpu.size()));
    if (gpu.front() == '\0' || is_software_device(gpu.data())) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    }
}

void follow_size(SDL_Window* window) {
    static glm::ivec2 last{};
    const glm::ivec2 size{page_canvas_width(), page_canvas_height()};
    if (size != last && size.x > 0 && size.y > 0) {
        last = size;
        SDL_SetWindowSize(window, size.x, size.y);
    }
}

SDL_Surface* surface_of(SDL_Window* window) {
    static sdl::OwnedSurface surface;
    const glm::ivec2 css_size = size_of(window);
    const float ratio =
        std::min(page_pixel_ratio(), max_software_scale / render::letterbox(css_size).scale);
    const glm::ivec2 size = glm::max(glm::round(glm::vec2(css_size) * ratio), 1.0f);
    if (!surface || size != glm::ivec2{surface->w, surface->h}) {
        // This is the rasteriser's own format, so that SDL need not convert it.
        surface.reset(
            SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888));
    }
    return surface.get();
}

void show_surface(SDL_Window* window) {
    const SDL_Surface& surface = *surface_of(window);
    const std::span pixels(static_cast<std::uint32_t*>(surface.pixels),
                           static_cast<std::size_t>(surface.w) * surface.h);
    // From 0x..RRGGBB to 0xFFBBGGRR. The compiler vectorises this loop, which SDL's own is not.
    for (std::uint32_t& pixel : pixels) {
        pixel = 0xff000000 | (pixel & 0xff) << 16 | (pixel & 0xff00) | (pixel >> 16 & 0xff);
    }
    page_show_pixels(pixels.data(), surface.w, surface.h);
}

// SDL has no IME in a browser, so the page lays an <input> over the field.
void set_text_field(const SDL_Rect& field) {
    page_set_text_field(field.x, field.y, field.w, field.h);
}

// SDL would enlarge only the canvas, and leave the page's touch buttons behind.
void set_fullscreen(SDL_Window* /*window*/, bool on) { page_set_fullscreen(on); }
bool is_fullscreen(SDL_Window* /*window*/) { return page_is_fullscreen(); }

int refresh_rate(SDL_Window* /*window*/) { return page_refresh_rate(); }

void set_icon(SDL_Window* /*window*/, const content::Look& /*look*/) {} // The page has its own.

} // namespace tractrix::platform::host
