#include "render/software/stretch_cache.hpp"

namespace tractrix::render {
namespace {

/// The cache holds at most this many times the picture's area. When it is over half full, a copy is
/// dropped after one frame without use instead of after `max_idle_frames`.
constexpr int max_cached_screenfuls = 8;
constexpr int max_idle_frames = 15;

/// An explosion grows on every frame, so copies of it would be wasted.
constexpr int uses_before_copying = 4;

} // namespace

FilteredImage stretched_over(const PixelBox& box, const Bitmap& image, draw::Colour tint) {
    const glm::vec2 step = glm::vec2(image.size()) / glm::vec2(box.high - box.low);
    return {.image = &image,
            .origin = box.low,
            .texel = {.start = step / 2.0f, .along_x = {step.x, 0}, .along_y = {0, step.y}},
            .inset = 0.5f,
            .tint = tint};
}

void StretchCache::begin_frame(std::int64_t picture_area) {
    picture_area_ = picture_area;
    area_this_frame_ = 0;
    const bool crowded = area_ > max_cached_screenfuls / 2 * picture_area_;
    for (auto at = entries_.begin(); at != entries_.end();) {
        if (Entry& entry = at->second; entry.idle_frames++ > (crowded ? 0 : max_idle_frames)) {
            area_ -= entry.copy ? entry.copy->area() : 0;
            at = entries_.erase(at);
        } else {
            ++at;
        }
    }
}

const Bitmap* StretchCache::find(const Bitmap& image, glm::ivec2 size) {
    Entry& entry = entries_[{&image, size.x, size.y}];
    entry.idle_frames = 0;
    if (!entry.copy) {
        entry.uses = std::min(entry.uses + 1, uses_before_copying);
        const std::int64_t area = std::int64_t{size.x} * size.y;
        const bool has_room =
            area <= 2 * picture_area_ && area_ + area <= max_cached_screenfuls * picture_area_;
        // Copying all the layers of a backdrop at once would make that frame late.
        const bool has_time = area_this_frame_ < picture_area_ / 4;
        if (entry.uses < uses_before_copying || !has_room || !has_time) {
            return nullptr;
        }
        area_ += area;
        area_this_frame_ += area;
        const PixelBox box{.high = size};
        Bitmap& copy = entry.copy.emplace(size);
        painter_({.box = box, .shape = stretched_over(box, image, draw::palette::white)}, box,
                 copy);
        copy.find_visible_pixels();
    }
    return &*entry.copy;
}

void StretchCache::clear() {
    entries_.clear();
    area_ = 0;
}

} // namespace tractrix::render
