#include "render/antialiased_strokes.hpp"

#include <algorithm>
#include <cmath>

namespace tractrix::render {

Image stroke_profile_image() {
    Image image =
        blank_image(glm::vec2{2 * profile_half_width, max_half_stroke} * texels_per_pixel + 1.0f);
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            const glm::vec2 texel = glm::vec2(x, y) + 0.5f;
            image.at(x, y) =
                draw::faded(draw::palette::white,
                            stroke_coverage(stroke_distance(texel), stroke_half_width(texel)));
        }
    }
    return image;
}

glm::vec2 stroke_texel(float distance, float half_width) {
    const float row = std::min(half_width, max_half_stroke);
    const float column =
        std::clamp(std::abs(distance) - (half_width - row), 0.0f, profile_half_width);
    return glm::vec2{profile_half_width + std::copysign(column, distance), row} * texels_per_pixel +
           0.5f;
}

} // namespace tractrix::render
