// This is antialiasing with a lookup texture instead of multisampling. Each row of a small image
// holds the cross-section of a stroke of one width, up to four pixels, as the fraction of a pixel
// that the stroke covers. A vertex gets its texture coordinates from its distance to the middle of
// the stroke. A thin stroke is then a single quad, and can share a batch with sprites. The software
// rasteriser takes the same vertices, but computes the fraction instead of looking it up.

#pragma once

#include "render/image/image.hpp"

#include <glm/vec2.hpp>

#include <algorithm>

namespace tractrix::render {

/// Half the width of the widest stroke in the image, in pixels. A wider stroke is drawn as a solid
/// middle with a faded strip along each edge.
inline constexpr float max_half_stroke = 2;

/// How far a shape's vertices lie from its true edge, in pixels. Half a pixel is for the fade, and
/// the rest allows for a curve being drawn as straight segments.
inline constexpr float edge_margin = 0.75f;

inline constexpr float texels_per_pixel = 16;
/// How many pixels the image covers on each side of the middle of a stroke.
inline constexpr float profile_half_width = 4;

/// The fraction of a pixel that a stroke covers, when the pixel is `distance` from its middle.
[[nodiscard]] inline float stroke_coverage(float distance, float half_width) {
    return std::max(std::min(distance + 0.5f, half_width) - std::max(distance - 0.5f, -half_width),
                    0.0f);
}

// These two give the distance and the half width that a point in the lookup image stands for.
[[nodiscard]] inline float stroke_distance(glm::vec2 texel) {
    return (texel.x - 0.5f) / texels_per_pixel - profile_half_width;
}
[[nodiscard]] inline float stroke_half_width(glm::vec2 texel) {
    return (texel.y - 0.5f) / texels_per_pixel;
}

/// Makes the lookup image of cross-sections.
[[nodiscard]] Image stroke_profile_image();

/// Where in the lookup image to find a point `distance` pixels from the middle of a stroke.
[[nodiscard]] glm::vec2 stroke_texel(float distance, float half_width);

/// A texel that is plain white.
[[nodiscard]] inline glm::vec2 solid_texel() { return stroke_texel(0, max_half_stroke); }

} // namespace tractrix::render
