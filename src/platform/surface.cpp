#include "platform/surface.hpp"

namespace tractrix::platform {

Image image_of(SDL_Surface& surface) {
    // Converting the surface, not just its pixels, also resolves a palette and a colour key.
    const OwnedSurface rgba(
        needed(SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_RGBA32, 0), "convert an image"));
    Image image = blank_image({surface.w, surface.h});
    SDL_ConvertPixels(surface.w, surface.h, SDL_PIXELFORMAT_RGBA32, rgba->pixels, rgba->pitch,
                      SDL_PIXELFORMAT_RGBA32, image.pixels.data(), pitch_of(image));
    return image;
}

OwnedSurface surface_of(const Image& image) {
    OwnedSurface surface(needed(
        SDL_CreateRGBSurfaceWithFormat(0, image.size.x, image.size.y, 32, SDL_PIXELFORMAT_ARGB8888),
        "make an image"));
    SDL_ConvertPixels(image.size.x, image.size.y, SDL_PIXELFORMAT_RGBA32, image.pixels.data(),
                      pitch_of(image), SDL_PIXELFORMAT_ARGB8888, surface->pixels, surface->pitch);
    return surface;
}

} // namespace tractrix::platform
