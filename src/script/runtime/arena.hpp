// The memory that one Lua state lives in. Lua's objects point at each other, so they cannot be
// moved. But if every one of them lies in memory that we own, we can copy those bytes out, and
// later copy them back to the same addresses; see arena_image.hpp.
//
// This is a slab allocator. A slab is a page of memory that is cut into blocks of one size, with a
// bit for each block that says whether it is free. A slab whose blocks are all free can be cut
// again for another size. A block that is larger than a page has a slab of several pages to itself.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace tractrix::script {

class Arena {
public:
    /// Returns null if there is no room. A block is aligned for any type.
    [[nodiscard]] void* allocate(std::size_t size);

    void release(void* block);

    /// Like `std::realloc`: the block may move, and is left alone if the result is null.
    [[nodiscard]] void* resize(void* block, std::size_t old_size, std::size_t new_size);

    /// The bytes of all the slabs, including their free blocks.
    [[nodiscard]] std::size_t size() const { return bookkeeping_.pages_cut * page_size; }

private:
    friend class ArenaImage;

    static constexpr std::size_t page_size = 4096;
    static constexpr std::uint32_t block_alignment = 16;
    static constexpr std::size_t pages_per_region = 64;
    static constexpr std::size_t max_blocks_per_slab = 63;
    static constexpr std::size_t length_count = 72; ///< How many lengths a slab may have.

    struct alignas(page_size) Page {
        std::array<std::byte, page_size> bytes;
    };

    /// The start of a slab. Its blocks follow.
    struct alignas(block_alignment) Slab {
        std::uint64_t free_blocks = 0; ///< One bit for each.
        Slab* previous = nullptr; ///< These two link it into one of the lists in `Bookkeeping`.
        Slab* next = nullptr;
        std::uint32_t block_size = 0;
        std::uint8_t block_count = 0;
        std::uint8_t length = 0; ///< Stands for a number of pages; see `pages_in`.
    };

    /// All that the allocator knows, apart from what is in the slabs.
    struct Bookkeeping {
        std::array<Slab*, max_blocks_per_slab + 1> partly_free{}; ///< By `block_count`.
        std::array<Slab*, length_count> empty{};                  ///< By `length`.
        std::vector<std::size_t> pages_cut_from; ///< Each region; 0 if it is not listed.
        std::size_t pages_cut = 0;
    };

    [[nodiscard]] static Slab shape_for(std::size_t size);
    [[nodiscard]] static Slab& slab_of(void* block);
    [[nodiscard]] Slab* take_slab(const Slab& shape);
    [[nodiscard]] Page* cut(std::size_t pages);
    void link(Slab& slab);
    void unlink(Slab& slab);

    /// The part of a region that has been cut into slabs.
    [[nodiscard]] std::span<const std::byte> slabs_in(std::size_t region) const;

    /// Visits all that matters in a region: the slabs' starts, and the blocks that are not free.
    void for_each_part_in_use(std::size_t region,
                              const std::function<void(std::span<const std::byte>)>& visit) const;

    /// A region is made when it is first needed. It then stays, since an image may point into it.
    std::vector<std::vector<Page>> regions_;
    Bookkeeping bookkeeping_;
};

} // namespace tractrix::script
