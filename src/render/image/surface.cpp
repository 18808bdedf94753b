#include "render/image/surface.hpp"

namespace tractrix::render {

Image image_of(SDL_Surface& surface) {
    // Converting the surface, not just its pixels, also resolves a palette and a colour key.
    const sdl::OwnedSurface rgba(sdl::check_not_null(
        SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_RGBA32, 0), "convert an image"));
    Image image = blank_image({surface.w, surface.h});
    SDL_ConvertPixels(surface.w, surface.h, SDL_PIXELFORMAT_RGBA32, rgba->pixels, rgba->pitch,
                      SDL_PIXELFORMAT_RGBA32, image.pixels.data(), pitch_of(image));
    return image;
}

sdl::OwnedSurface surface_of(const Image& image) {
    sdl::OwnedSurface surface(sdl::check_not_null(
        SDL_CreateRGBSurfaceWithFormat(0, image.size.x, image.size.y, 32, SDL_PIXELFORMAT_ARGB8888),
        "make an image"));
    SDL_ConvertPixels(image.size.x, image.size.y, SDL_PIXELFORMAT_RGBA32, image.pixels.data(),
                      pitch_of(image), SDL_PIXELFORMAT_ARGB8888, surface->pixels, surface->pitch);
    return surface;
}

} // namespace tractrix::render
