#include "script/runtime/arena.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <new>
#include <utility>

namespace tractrix::script {
namespace {

constexpr std::size_t max_block_size = std::size_t{512} << 20;

/// A slab has 1 to 8 pages, or 10, 12, 14, 16, 20, 24 and so on. With four lengths for each
/// doubling, an empty slab is likely to suit another block, and under a fifth of it is wasted.
std::size_t pages_in(std::size_t length) {
    return length < 8 ? length : (4 + length % 4) << (length / 4 - 1);
}

std::uint64_t one_bit_for_each(int count) { return (std::uint64_t{1} << count) - 1; }

} // namespace

/// The empty slab that would hold blocks of this size.
Arena::Slab Arena::shape_for(std::size_t size) {
    constexpr std::uint32_t room = page_size - sizeof(Slab);
    constexpr std::uint32_t alignment = block_alignment;
    Slab shape{.block_count = 1, .length = 1};
    if (size <= room) {
        const auto aligned = static_cast<std::uint32_t>(size + alignment - 1) & ~(alignment - 1);
        shape.block_count = static_cast<std::uint8_t>(
            std::min<std::size_t>(room / std::max(aligned, alignment), max_blocks_per_slab));
        shape.block_size = (room / shape.block_count) & ~(alignment - 1);
    } else {
        while (pages_in(shape.length) * page_size < sizeof(Slab) + size) {
            ++shape.length;
        }
        shape.block_size =
            static_cast<std::uint32_t>(pages_in(shape.length) * page_size - sizeof(Slab));
    }
    shape.free_blocks = one_bit_for_each(shape.block_count);
    return shape;
}

/// A block starts in the first page of its slab, and pages are aligned.
Arena::Slab& Arena::slab_of(void* block) {
    const std::size_t offset = reinterpret_cast<std::uintptr_t>(block) % page_size;
    return *reinterpret_cast<Slab*>(static_cast<std::byte*>(block) - offset);
}

void* Arena::allocate(std::size_t size) {
    if (size > max_block_size) {
        return nullptr;
    }
    // A slab with one block is never partly free, so all the large sizes can share that list.
    const Slab shape = shape_for(size);
    Slab* slab = bookkeeping_.partly_free[shape.block_count];
    slab = slab ? slab : take_slab(shape);
    if (slab == nullptr) {
        return nullptr;
    }
    const std::size_t index = std::countr_zero(slab->free_blocks);
    slab->free_blocks &= slab->free_blocks - 1; // That clears the lowest bit.
    if (slab->free_blocks == 0) {
        unlink(*slab);
    }
    return reinterpret_cast<std::byte*>(slab + 1) + index * slab->block_size;
}

void Arena::release(void* block) {
    Slab& slab = slab_of(block);
    if (slab.free_blocks == 0) {
        link(slab);
    }
    const auto offset = static_cast<std::uint32_t>(static_cast<std::byte*>(block) -
                                                   reinterpret_cast<std::byte*>(&slab + 1));
    slab.free_blocks |= std::uint64_t{1} << (offset / slab.block_size);
    if (slab.free_blocks == one_bit_for_each(slab.block_count)) {
        unlink(slab);
        slab.next = std::exchange(bookkeeping_.empty[slab.length], &slab);
    }
}

void* Arena::resize(void* block, std::size_t old_size, std::size_t new_size) {
    if (new_size <= max_block_size && shape_for(new_size).block_size == slab_of(block).block_size) {
        return block;
    }
    void* moved = allocate(new_size);
    if (moved != nullptr) {
        std::memcpy(moved, block, std::min(old_size, new_size));
        release(block);
    }
    return moved;
}

Arena::Slab* Arena::take_slab(const Slab& shape) {
    Slab*& empty = bookkeeping_.empty[shape.length];
    void* memory = empty;
    if (empty != nullptr) {
        empty = empty->next;
    } else if (memory = cut(pages_in(shape.length)); memory == nullptr) {
        return nullptr;
    }
    Slab* slab = new (memory) Slab(shape);
    link(*slab);
    return slab;
}

/// Takes new pages from the first region that has room.
Arena::Page* Arena::cut(std::size_t pages) {
    std::vector<std::size_t>& cut_from = bookkeeping_.pages_cut_from;
    cut_from.resize(regions_.size());
    std::size_t region = 0;
    while (region < regions_.size() && cut_from[region] + pages > regions_[region].size()) {
        ++region;
    }
    if (region == regions_.size()) {
        try {
            cut_from.push_back(0);
            // Regions grow with the arena, so that even a very large one has few.
            regions_.emplace_back(std::max({pages, pages_per_region, bookkeeping_.pages_cut / 16}));
        } catch (const std::bad_alloc&) {
            return nullptr; // Lua is C, so an exception must not reach it.
        }
    }
    bookkeeping_.pages_cut += pages;
    return &regions_[region][std::exchange(cut_from[region], cut_from[region] + pages)];
}

void Arena::link(Slab& slab) {
    slab.previous = nullptr;
    slab.next = std::exchange(bookkeeping_.partly_free[slab.block_count], &slab);
    if (slab.next != nullptr) {
        slab.next->previous = &slab;
    }
}

void Arena::unlink(Slab& slab) {
    (slab.previous ? slab.previous->next : bookkeeping_.partly_free[slab.block_count]) = slab.next;
    if (slab.next != nullptr) {
        slab.next->previous = slab.previous;
    }
}

std::span<const std::byte> Arena::slabs_in(std::size_t region) const {
    const std::vector<std::size_t>& cut_from = bookkeeping_.pages_cut_from;
    return std::as_bytes(
        std::span(regions_[region]).first(region < cut_from.size() ? cut_from[region] : 0));
}

void Arena::for_each_part_in_use(
    std::size_t region, const std::function<void(std::span<const std::byte>)>& visit) const {
    for (std::span<const std::byte> rest = slabs_in(region); !rest.empty();) {
        const Slab& slab = *reinterpret_cast<const Slab*>(rest.data());
        visit(rest.first(sizeof(Slab)));
        // Blocks that lie side by side are visited together.
        for (auto left = ~slab.free_blocks & one_bit_for_each(slab.block_count); left != 0;) {
            const int first = std::countr_zero(left);
            const int count = std::countr_one(left >> first);
            const std::size_t size = slab.block_size;
            visit(rest.subspan(sizeof(Slab) + first * size, count * size));
            left &= ~one_bit_for_each(first + count);
        }
        rest = rest.subspan(pages_in(slab.length) * page_size);
    }
}

} // namespace tractrix::script
