// A copy of an Arena's contents. Once it is restored, Lua is exactly as it was, suspended
// coroutines included.
//
// Most of a Lua heap is compiled code that never changes, or free blocks that do not matter. So an
// image is a differential backup: it shares one full copy, the base, with other images, and itself
// keeps only the words that are in use and differ from the base.
#pragma once

#include "script/runtime/arena.hpp"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace tractrix::script {

class ArenaImage {
public:
    /// `earlier` is null, or another image of the same arena, whose base may be shared.
    ArenaImage(const Arena& arena, const ArenaImage* earlier);

    /// The arena must be the one that this is an image of.
    void restore(Arena& arena) const;

    /// The memory that this image needs besides what it shares with `other`, if there is one.
    [[nodiscard]] std::size_t bytes_beyond(const ArenaImage* other) const;

private:
    using Base = std::vector<std::vector<std::byte>>; ///< The slabs of each region.

    /// Says which of up to 64 words in a row differ from the base.
    struct Change {
        std::size_t offset = 0;  ///< Of the first word, in bytes.
        std::uint64_t words = 0; ///< One bit for each.
    };

    /// How one region differs from the base.
    struct Patch {
        std::vector<Change> changes;
        std::vector<std::uint64_t> words; ///< The new values, in the order of `changes`.

        /// Adds a Change for `part`, which is at `offset`, unless it is the same in `base`.
        void compare(std::span<const std::byte> part, std::span<const std::byte> base,
                     std::size_t offset);
        void apply(std::span<std::byte> region) const;
    };

    /// Gives up, and returns false, once the patches take more than `max_bytes`.
    bool make_patches(const Arena& arena, std::size_t max_bytes);

    Arena::Books books_;
    std::shared_ptr<const Base> base_;
    std::vector<Patch> patches_; ///< One for each region, or none if the base is new.
    std::size_t patch_bytes_ = 0;
};

} // namespace tractrix::script
