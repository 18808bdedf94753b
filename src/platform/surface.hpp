#pragma once

#include "platform/image.hpp"
#include "platform/sdl.hpp"

namespace tractrix::platform {

[[nodiscard]] Image image_of(SDL_Surface& surface);
[[nodiscard]] OwnedSurface surface_of(const Image& image);

/// Bytes from one row of an image to the next.
[[nodiscard]] inline int pitch_of(const Image& image) {
    return image.size.x * static_cast<int>(sizeof(draw::Colour));
}

} // namespace tractrix::platform
