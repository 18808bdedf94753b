// The software rasteriser may draw at a lower resolution than the window's. Upscaling enlarges each
// of its pixels to a square (nearest-neighbour scaling).
//
// When the resolution changes, one frame is drawn at both, and the old picture then fades out over
// the new ones. There is no time to go on drawing both. A plain cross-fade would leave ghosts of
// all that moves, so the old picture is used only where nothing has changed since. Temporal
// antialiasing uses the same trick, and calls it history rejection.

#pragma once

#include "render/software/bitmap.hpp"
#include "render/software/thread_pool.hpp"

struct SDL_Surface;

namespace tractrix::render {

/// The last picture from before a change of resolution.
struct FadingPicture {
    Bitmap picture;
    int pixel_size = 1;
    float opacity = 0;
    Bitmap first_new_picture; ///< The same frame at the new resolution.
};

/// Copies a picture to a surface, with each pixel as a square that is `pixel_size` wide.
void upscale(const Bitmap& picture, int pixel_size, const FadingPicture& fading,
             SDL_Surface& surface, ThreadPool& threads);

} // namespace tractrix::render
