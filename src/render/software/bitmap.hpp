// A Bitmap is an image in the form that the software rasteriser draws fastest. Its pixels have
// premultiplied alpha, and it knows where the visible ones are, so that transparent areas can be
// skipped. A transparent border means that bilinear filtering and reading several pixels at a time
// need no special cases at the edges.

#pragma once

#include "render/image/image.hpp"
#include "render/software/pixel.hpp"

#include <array>
#include <span>
#include <vector>

namespace tractrix::render {

/// The most pixels that a painter reads or writes at once.
inline constexpr int max_lanes = 8;

class Bitmap {
public:
    /// A part of a row that has visible pixels, from `from` up to but not including `to`. Only runs
    /// are drawn, which saves much time on a backdrop that is mostly transparent.
    struct Run {
        int y = 0;
        int from = 0;
        int to = 0;
    };

    /// The points for which `dot(point, direction)` is between `low` and `high`.
    struct Slab {
        glm::vec2 direction{};
        float low = 0;
        float high = 0;
    };

    Bitmap() = default;
    /// Makes a fully transparent bitmap.
    explicit Bitmap(glm::ivec2 size);
    explicit Bitmap(const Image& image);

    [[nodiscard]] glm::ivec2 size() const { return size_; }
    [[nodiscard]] std::int64_t area() const { return std::int64_t{size_.x} * size_.y; }
    /// The number of pixels in memory from one row to the next.
    [[nodiscard]] int stride() const { return size_.x + max_lanes; }
    /// Row -1 and column -1 are the border.
    [[nodiscard]] Pixel* row(int y) { return &pixels_[(y + 1) * stride() + 1]; }
    [[nodiscard]] const Pixel* row(int y) const { return &pixels_[(y + 1) * stride() + 1]; }

    /// Finds the runs and the bounds. Call it after drawing on a bitmap that will itself be drawn.
    void find_visible_pixels();

    /// The runs of the rows from `top` up to but not including `bottom`.
    [[nodiscard]] std::span<const Run> runs(int top, int bottom) const {
        return {runs_.data() + first_runs_[top], runs_.data() + first_runs_[bottom]};
    }

    /// Four slabs, which overlap in an octagon. Filtering gives a transparent colour at any point
    /// outside it. Round a dart or a disc, an octagon is much smaller than a box.
    [[nodiscard]] const std::array<Slab, 4>& bounds() const { return bounds_; }

private:
    void find_runs(int y);
    [[nodiscard]] Slab slab_along(glm::vec2 direction) const;

    glm::ivec2 size_{};
    std::vector<Pixel> pixels_;
    std::vector<Run> runs_;
    std::vector<std::size_t> first_runs_; ///< For each row, where its runs begin in `runs_`.
    std::array<Slab, 4> bounds_;
};

} // namespace tractrix::render
