// A software rasteriser draws with the CPU, for a machine with no GPU. This one first sets up a
// primitive for each thing to be drawn, and notes which horizontal bands of the picture it touches
// (binning). It then paints a band at a time. A band is small enough to stay in the CPU's cache,
// and threads can paint different bands with no locks.
//
// SDL has its own software renderer, but it is many times slower, moves every vertex to a whole
// pixel, and does not filter a rotated image. All positions in this file are in display pixels.

#pragma once

#include "render/software/stretch_cache.hpp"
#include "render/software/thread_pool.hpp"

#include <array>
#include <utility>
#include <vector>

namespace tractrix::render {

/// A corner of a quad.
struct Vertex {
    glm::vec2 at{};
    glm::vec2 texel{}; ///< The position in the stroke profile image. See `stroke_texel`.
    draw::Colour colour;
};

/// Where to draw an image. `along` is the vector from its centre to the middle of its right edge,
/// and `across` is the vector from its centre to the middle of its bottom edge.
struct Placement {
    glm::vec2 centre{};
    glm::vec2 along{};
    glm::vec2 across{};
};

/// Draws into a Bitmap that it owns. Every colour given to it must have premultiplied alpha.
class SoftwareRasterizer {
public:
    explicit SoftwareRasterizer(Painter painter = fastest_painter(), int workers = spare_cores())
        : painter_(painter), stretch_cache_(painter), threads_(workers) {}

    /// Starts a black picture.
    void begin(glm::ivec2 size);
    /// Paints all that is waiting. The images that were drawn must last until then.
    void finish();

    [[nodiscard]] const Bitmap& picture() const { return picture_; }
    [[nodiscard]] Bitmap take_picture() { return std::exchange(picture_, Bitmap()); }
    [[nodiscard]] ThreadPool& threads() { return threads_; }

    /// Confines drawing to the pixels from `low` up to `high`.
    void clip(glm::ivec2 low, glm::ivec2 high);

    void fill(glm::ivec2 corner, glm::ivec2 size, draw::Colour top, draw::Colour bottom);

    /// Draws an unrotated image, aligned to whole pixels.
    void copy(const Bitmap& image, glm::ivec2 corner, glm::ivec2 size, draw::Colour tint);

    /// Draws an image at any angle and size, with bilinear filtering.
    void draw_transformed(const Bitmap& image, const Placement& placement, draw::Colour tint);

    /// Draws a part of an antialiased shape. The corners must be in order round its edge, and
    /// belong to a stroke of one width.
    void quad(const std::array<Vertex, 4>& corners);

    /// Drops the cached stretched copies. Call it before destroying any image that has been drawn.
    void clear_cache() { stretch_cache_.clear(); }

private:
    /// The pixels that are not clipped, and whose centres are between `low` and `high`.
    [[nodiscard]] PixelBox pixels_between(glm::vec2 low, glm::vec2 high) const;
    /// The first three corners decide the colours. A triangle repeats one of them as the fourth.
    void polygon(const std::array<Vertex, 4>& corners);
    template <class Shape>
    void add(const PixelBox& box, const Shape& shape);
    void forget_primitives();

    Painter painter_;
    Bitmap picture_;
    PixelBox clip_;
    std::vector<Primitive> primitives_;
    std::vector<std::vector<std::uint16_t>> bands_; ///< Each lists the primitives that touch it.
    StretchCache stretch_cache_;
    ThreadPool threads_;
};

} // namespace tractrix::render
