// A copy of an Arena's contents. Once it is restored, Lua is exactly as it was, suspended
// coroutines included.
//
// Most of a Lua heap is compiled code that never changes, or free blocks that do not matter. So an
// image is a differential backup: it shares one full copy, the base, with other images, and itself
// keeps only the words that are in use and differ from the base.
#pragma once

#include "script/runtime/arena.hpp"

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

namespace tractrix::script {

class ArenaImage {
public:
    /// `earlier` is null, or another image of the same arena, whose base may be shared.
    ArenaImage(const Arena& arena, const ArenaImage* earlier);

    /// Makes the image about a third of the size, and a millisecond slower to restore. It does
    /// nothing to one that is so large that this would hold up a frame.
    void compress();

    /// The arena must be the one that this is an image of.
    void restore(Arena& arena) const;

    /// The memory that this image needs besides what it shares with `other`, if there is one.
    [[nodiscard]] std::size_t bytes_beyond(const ArenaImage* other) const;

private:
    using Base = std::vector<std::vector<std::byte>>; ///< The slabs of each region.

    /// Gives up, and returns false, once the patches take more than `max_bytes`.
    bool make_patches(const Arena& arena, std::size_t max_bytes);

    Arena::Bookkeeping bookkeeping_;
    std::shared_ptr<const Base> base_;
    std::vector<std::string> patches_; ///< How each region differs; none if the base is new.
    bool compressed_ = false;
};

} // namespace tractrix::script
