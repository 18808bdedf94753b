// An SDL_Surface is SDL's type for pixels in ordinary memory. These functions copy pixels between
// surfaces and the game's own image types, converting the pixel format on the way.

#pragma once

#include "render/image/image.hpp"
#include "sdl/raii.hpp"

namespace tractrix::render {

[[nodiscard]] Image image_of(SDL_Surface& surface);
[[nodiscard]] sdl::OwnedSurface surface_of(const Image& image);

/// Bytes from one row of an image to the next.
[[nodiscard]] inline int pitch_of(const Image& image) {
    return image.size.x * static_cast<int>(sizeof(draw::Colour));
}

} // namespace tractrix::render
