#include "render/software/bitmap.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <limits>

namespace tractrix::render {
namespace {

/// A gap shorter than this is quicker to draw than to skip.
constexpr int min_gap = 3 * max_lanes;

} // namespace

// The border has one row above the image and two below, because filtering a point in the lower
// border also reads the row under it.
Bitmap::Bitmap(glm::ivec2 size)
    : size_(size), pixels_(static_cast<std::size_t>(size.y + 3) * stride() + max_lanes),
      first_runs_(size.y + 1) {}

Bitmap::Bitmap(const Image& image) : Bitmap(image.size) {
    for (int y = 0; y < size_.y; ++y) {
        const std::span colours =
            std::span(image.pixels).subspan(static_cast<std::size_t>(y) * size_.x);
        std::ranges::transform(colours.first(size_.x), row(y), [](draw::Colour colour) {
            return colour.a == 0 ? 0 : pixel_of(colour.a == 255 ? colour : premultiplied(colour));
        });
    }
    find_visible_pixels();
}

void Bitmap::find_visible_pixels() {
    runs_.clear();
    for (int y = 0; y < size_.y; ++y) {
        find_runs(y);
        first_runs_[y + 1] = runs_.size();
    }
    if (!runs_.empty()) {
        // The slanting sides are parallel to the image's diagonals.
        const float slant = static_cast<float>(size_.x) / static_cast<float>(size_.y);
        bounds_ = {slab_along({1, 0}), slab_along({0, 1}), slab_along({1, slant}),
                   slab_along({1, -slant})};
    }
}

void Bitmap::find_runs(int y) {
    const auto transparent = [](Pixel pixel) { return pixel == 0; };
    const Pixel* start = row(y);
    const Pixel* end = start + size_.x;
    for (const Pixel* at = std::find_if_not(start, end, transparent); at != end;) {
        const Pixel* gap = std::search_n(at, end, min_gap, Pixel{0});
        const Pixel* last = gap;
        while (transparent(last[-1])) {
            --last;
        }
        runs_.push_back(
            {.y = y, .from = static_cast<int>(at - start), .to = static_cast<int>(last - start)});
        at = std::find_if_not(gap, end, transparent);
    }
}

Bitmap::Slab Bitmap::slab_along(glm::vec2 direction) const {
    // Filtering spreads a pixel's colour as far as the centres of its neighbours.
    const float spread = std::abs(direction.x) + std::abs(direction.y);
    constexpr float infinity = std::numeric_limits<float>::infinity();
    Slab slab{.direction = direction, .low = infinity, .high = -infinity};
    for (const Run& run : runs_) {
        for (const int x : {run.from, run.to - 1}) {
            const float along = glm::dot(glm::vec2(x, run.y) + 0.5f, direction);
            slab.low = std::min(slab.low, along - spread);
            slab.high = std::max(slab.high, along + spread);
        }
    }
    return slab;
}

} // namespace tractrix::render
