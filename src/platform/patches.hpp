#pragma once

#include "platform/image.hpp"

#include <vector>

namespace tractrix::platform {

/// The pixels of an image from `low` up to, but not including, `high`.
struct Patch {
    glm::ivec2 low{};
    glm::ivec2 high{};
};

/// The parts of an image that are worth drawing: all that is not clear, and one pixel round it for
/// filtering. A GPU pays for a clear pixel as for any other, and a backdrop is mostly clear.
/// A small image gives one patch. A large one gives cells of a grid, which meet without cracks.
[[nodiscard]] std::vector<Patch> patches_of(const Image& image);

} // namespace tractrix::platform
