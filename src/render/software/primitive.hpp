// The software rasteriser works in two steps, as a GPU does. Setup turns each thing to be drawn
// into a primitive: a box of pixels, and what is needed to work out the colour of any one of them.
// Painting then visits the pixels. Any part of a primitive can be painted without the rest, so
// threads can share a picture.

#pragma once

#include "render/software/bitmap.hpp"

#include <glm/common.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <variant>

namespace tractrix::render {

/// The pixels from `low` up to but not including `high`.
struct PixelBox {
    glm::ivec2 low{};
    glm::ivec2 high{};

    [[nodiscard]] bool empty() const { return high.x <= low.x || high.y <= low.y; }
    [[nodiscard]] PixelBox overlap(const PixelBox& other) const {
        return {.low = glm::max(low, other.low), .high = glm::min(high, other.high)};
    }
};

/// A value that varies linearly over the picture, such as a texture coordinate or a colour.
template <class Value>
struct Interpolant {
    Value start{};   ///< The value at the centre of the primitive's `origin` pixel.
    Value along_x{}; ///< How much it grows with each pixel to the right.
    Value along_y{};

    /// The value at `offset` pixels from the origin.
    [[nodiscard]] Value at(glm::vec2 offset) const {
        return start + along_y * offset.y + along_x * offset.x;
    }
};

/// A rectangle with a vertical gradient.
struct Gradient {
    int top = 0;
    int height = 1;
    draw::Colour top_colour;
    draw::Colour bottom_colour;

    [[nodiscard]] draw::Colour colour_of_row(int y) const {
        return draw::mix(top_colour, bottom_colour,
                         (static_cast<float>(y - top) + 0.5f) / static_cast<float>(height));
    }
};

/// An image that is copied pixel for pixel.
struct Blit {
    const Bitmap* image = nullptr;
    glm::ivec2 corner{};
    draw::Colour tint;
};

/// An image at any angle and size, with bilinear filtering.
struct FilteredImage {
    const Bitmap* image = nullptr;
    glm::ivec2 origin{};
    Interpolant<glm::vec2> texel; ///< The position in the image, from its top left corner.
    /// How far inside the image's edges the samples must stay. At -0.5 they reach the transparent
    /// border, which smooths the edges. At 0.5 they never do, and the edges stay hard.
    float inset = 0;
    draw::Colour tint;
};

/// A convex part of an antialiased shape, with three or four sides.
struct ConvexPolygon {
    /// The line through one side. A pixel is inside if its centre is at or past every left edge,
    /// and before every right edge. This is the fill rule: two polygons that share an edge agree
    /// about it, so no pixel is missed or drawn twice.
    struct Edge {
        glm::vec2 top{};
        float inverse_slope = 0;
        bool left = false;
    };

    std::array<Edge, 4> edges;
    int edge_count = 0; ///< Level sides are left out, because the primitive's box stops at them.
    glm::ivec2 origin{};
    Interpolant<float> distance; ///< From the middle of the stroke. See `stroke_coverage`.
    float half_width = 0;
    Interpolant<glm::vec4> colour; ///< Red, green, blue and alpha, from 0 to 255.
};

/// Every colour in a primitive has premultiplied alpha.
struct Primitive {
    PixelBox box;
    std::variant<Gradient, Blit, FilteredImage, ConvexPolygon> shape;
};

/// A painter blends the part of a primitive that is in `area` onto a picture. `area` must be inside
/// both the primitive's box and the picture. It touches no rows but those of `area`.
using Painter = void (*)(const Primitive& primitive, const PixelBox& area, Bitmap& picture);

/// Paints one pixel at a time, in floating point. It is the one to read first, and tests compare
/// the others with it.
void paint_plainly(const Primitive& primitive, const PixelBox& area, Bitmap& picture);

/// Paints four pixels at a time, on any CPU.
void paint_portably(const Primitive& primitive, const PixelBox& area, Bitmap& picture);

/// The fastest painter for this CPU. It gives exactly the pixels that `paint_portably` does.
[[nodiscard]] Painter fastest_painter();

} // namespace tractrix::render
