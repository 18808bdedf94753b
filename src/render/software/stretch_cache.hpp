// Copying an image is far quicker than stretching it, and bullets, glows and a backdrop's layers
// come in few sizes. This cache keeps stretched copies at the sizes that are asked for again and
// again. A copy has the pixels that stretching would give, so the cache changes only the speed.

#pragma once

#include "render/software/primitive.hpp"

#include <map>
#include <optional>
#include <tuple>

namespace tractrix::render {

/// An unrotated image that fills `box`, with hard edges.
[[nodiscard]] FilteredImage stretched_over(const PixelBox& box, const Bitmap& image,
                                           draw::Colour tint);

class StretchCache {
public:
    explicit StretchCache(Painter painter) : painter_(painter) {}

    /// Drops the copies that are no longer used. The cache's limits depend on `picture_area`.
    void begin_frame(std::int64_t picture_area);

    /// A copy of `image` at `size`, which lasts at least until the next frame. It is null if that
    /// size is still new, or if there is no room.
    [[nodiscard]] const Bitmap* find(const Bitmap& image, glm::ivec2 size);

    void clear();

private:
    struct Entry {
        std::optional<Bitmap> copy;
        int uses = 0;
        int idle_frames = 0;
    };

    Painter painter_;
    std::map<std::tuple<const Bitmap*, int, int>, Entry> entries_;
    std::int64_t picture_area_ = 0;
    std::int64_t area_ = 0;            ///< Of all the copies.
    std::int64_t area_this_frame_ = 0; ///< Of the copies that were made in this frame.
};

} // namespace tractrix::render
