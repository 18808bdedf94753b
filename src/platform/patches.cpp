#include "platform/patches.hpp"

#include <glm/common.hpp>

#include <optional>

namespace tractrix::platform {
namespace {

constexpr int largest_uncut = 256;
constexpr int smallest_cell = 32;
constexpr int most_cells_across = 24;

Patch with_margin(const Patch& patch, const Image& image) {
    return {glm::max(patch.low - 1, 0), glm::min(patch.high + 1, image.size)};
}

/// The bounds of what is not clear in a part of the image.
std::optional<Patch> ink_in(const Patch& part, const Image& image) {
    Patch ink{part.high, part.low};
    for (int y = part.low.y; y < part.high.y; ++y) {
        for (int x = part.low.x; x < part.high.x; ++x) {
            if (image.at(x, y).a != 0) {
                ink = {glm::min(ink.low, {x, y}), glm::max(ink.high, {x + 1, y + 1})};
            }
        }
    }
    return ink.low.x < ink.high.x ? std::optional(ink) : std::nullopt;
}

} // namespace

std::vector<Patch> patches_of(const Image& image) {
    const int longest = std::max(image.size.x, image.size.y);
    if (longest <= largest_uncut) {
        const std::optional<Patch> ink = ink_in({{0, 0}, image.size}, image);
        return ink ? std::vector{with_margin(*ink, image)} : std::vector<Patch>{};
    }
    const int side = std::max(smallest_cell, longest / most_cells_across);
    std::vector<Patch> patches;
    bool all_inked = true;
    for (int y = 0; y < image.size.y; y += side) {
        for (int x = 0; x < image.size.x; x += side) {
            const Patch cell{{x, y}, glm::min({x + side, y + side}, image.size)};
            if (ink_in(with_margin(cell, image), image)) {
                patches.push_back(cell);
            } else {
                all_inked = false;
            }
        }
    }
    return all_inked ? std::vector{Patch{{0, 0}, image.size}} : patches;
}

} // namespace tractrix::platform
