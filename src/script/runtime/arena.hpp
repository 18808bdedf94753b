// The memory that one Lua state lives in. Lua's objects point at each other, so they cannot be
// moved. But if every one of them lies in memory that we own, we can copy those bytes out, and
// later copy them back to the same addresses. Lua is then exactly as it was, suspended coroutines
// included.
//
// Allocation is by segregated free lists: a size is rounded up to a size class, and each class has
// a list of the blocks that were freed. If that list is empty, the block is cut from a large
// region.
#pragma once

#include <array>
#include <cstddef>
#include <cstdlib>
#include <memory>
#include <vector>

namespace tractrix::script {

class Arena {
    static constexpr std::size_t first_region_size = std::size_t{1} << 20;
    static constexpr std::size_t region_count = 10; ///< Each is twice the size of the one before.
    static constexpr std::size_t class_count = 120;
    static constexpr std::size_t page_size = 1024;

    /// A free block holds the link to the next one.
    struct FreeBlock {
        FreeBlock* next;
    };

    /// All that the allocator knows, apart from what is in the regions.
    struct Books {
        std::array<FreeBlock*, class_count> free_lists{};
        std::array<std::size_t, region_count> used{}; ///< The bytes cut from each region so far.
        std::size_t total_used = 0;
    };

    using Page = std::array<std::byte, page_size>;

public:
    /// A copy of an Arena's contents. It is kept as pages, and shares with the image before it
    /// those that have not changed.
    class Image {
    public:
        /// The memory that this image needs besides what it shares with `other`.
        [[nodiscard]] std::size_t bytes_beyond(const Image& other) const;

    private:
        friend Arena;
        Books books_;
        std::vector<std::shared_ptr<const Page>> pages_;
    };

    /// Returns null if there is no room. A block is aligned for any type.
    [[nodiscard]] void* allocate(std::size_t size);

    /// `size` is the size that was asked for. Lua keeps track of it, so that we need not.
    void release(void* block, std::size_t size);

    /// Like `std::realloc`: the block may move, and is left alone if the result is null.
    [[nodiscard]] void* resize(void* block, std::size_t old_size, std::size_t new_size);

    /// The bytes that an Image would hold, which include the free blocks.
    [[nodiscard]] std::size_t size() const { return books_.total_used; }

    [[nodiscard]] Image save();

    /// The image must be one of this same Arena.
    void restore(const Image& image);

private:
    struct Free {
        void operator()(std::byte* region) const { std::free(region); }
    };

    [[nodiscard]] void* cut(std::size_t size);

    /// Calls `visit(address)` for each page that is in use.
    template <class Visit>
    void for_each_page(Visit visit);

    /// A region is made when it is first needed. It then stays, since an Image may point into it.
    std::array<std::unique_ptr<std::byte, Free>, region_count> regions_;
    Books books_;
    Image last_image_; ///< The one that was last saved or restored.
};

} // namespace tractrix::script
