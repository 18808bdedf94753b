// This painter says what each primitive means. It asks for the colour of every pixel in the box,
// and blends it onto the picture. The painter in simd_painter_inl.hpp does the same, much faster.

#include "render/antialiased_strokes.hpp"
#include "render/software/primitive.hpp"

namespace tractrix::render {
namespace {

/// Red, green, blue and alpha, from 0 to 1.
glm::vec4 fractions_of(draw::Colour colour) {
    return glm::vec4(colour.r, colour.g, colour.b, colour.a) / 255.0f;
}

glm::vec4 read_pixel(const Bitmap& image, glm::ivec2 at) {
    return fractions_of(colour_of(image.row(at.y)[at.x]));
}

glm::vec4 colour_at(const Gradient& gradient, glm::ivec2 pixel) {
    return fractions_of(gradient.colour_of_row(pixel.y));
}

glm::vec4 colour_at(const Blit& blit, glm::ivec2 pixel) {
    return read_pixel(*blit.image, pixel - blit.corner) * fractions_of(blit.tint);
}

/// Bilinear filtering blends the four pixels whose centres are round a point.
glm::vec4 colour_at(const FilteredImage& filtered, glm::ivec2 pixel) {
    const Bitmap& image = *filtered.image;
    const glm::vec2 point =
        glm::clamp(filtered.texel.at(pixel - filtered.origin), glm::vec2(filtered.inset),
                   glm::vec2(image.size()) - filtered.inset);
    const glm::ivec2 first = glm::floor(point - 0.5f);
    const glm::vec2 weight = glm::fract(point - 0.5f);
    const auto along_row = [&](int y) {
        return glm::mix(read_pixel(image, {first.x, y}), read_pixel(image, {first.x + 1, y}),
                        weight.x);
    };
    return glm::mix(along_row(first.y), along_row(first.y + 1), weight.y) *
           fractions_of(filtered.tint);
}

glm::vec4 colour_at(const ConvexPolygon& polygon, glm::ivec2 pixel) {
    const glm::vec2 centre = glm::vec2(pixel) + 0.5f;
    for (const ConvexPolygon::Edge& edge : std::span(polygon.edges).first(polygon.edge_count)) {
        const bool past = centre.x >= edge.top.x + (centre.y - edge.top.y) * edge.inverse_slope;
        if (past != edge.left) {
            return {};
        }
    }
    const glm::vec2 offset = pixel - polygon.origin;
    return glm::clamp(polygon.colour.at(offset) / 255.0f, 0.0f, 1.0f) *
           stroke_coverage(polygon.distance.at(offset), polygon.half_width);
}

} // namespace

void paint_plainly(const Primitive& primitive, const PixelBox& area, Bitmap& picture) {
    for (int y = area.low.y; y < area.high.y; ++y) {
        for (int x = area.low.x; x < area.high.x; ++x) {
            const glm::vec4 above = std::visit(
                [=](const auto& shape) {
                    return colour_at(shape, {x, y});
                },
                primitive.shape);
            // This is the Porter-Duff "over" operator.
            const glm::vec4 sum = above + read_pixel(picture, {x, y}) * (1 - above.a);
            const glm::vec<4, std::uint8_t> bytes = glm::min(sum, 1.0f) * 255.0f + 0.5f;
            picture.row(y)[x] = pixel_of({bytes.r, bytes.g, bytes.b, bytes.a});
        }
    }
}

} // namespace tractrix::render
