#include "script/runtime/arena.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <new>

namespace tractrix::script {
namespace {

struct SizeClass {
    std::size_t index = 0;
    std::size_t size = 0;
};

/// Up to 512 bytes there is a class for every 16. Above that there are four for each doubling, so
/// rounding up never wastes more than a fifth of a block.
SizeClass size_class_of(std::size_t size) {
    if (size <= 512) {
        const std::size_t index = (size + 15) / 16;
        return {.index = index, .size = index * 16};
    }
    const auto bits = static_cast<std::size_t>(std::bit_width(size - 1));
    const std::size_t step = std::size_t{1} << (bits - 3);
    const std::size_t steps = (size + step - 1) / step; // From 5 to 8.
    return {.index = 32 + (bits - 10) * 4 + (steps - 4), .size = steps * step};
}

} // namespace

void* Arena::allocate(std::size_t size) {
    if (size > first_region_size << (region_count - 1)) {
        return nullptr;
    }
    const SizeClass size_class = size_class_of(size);
    FreeBlock*& first_free = books_.free_lists[size_class.index];
    if (first_free == nullptr) {
        return cut(size_class.size);
    }
    FreeBlock* block = first_free;
    first_free = block->next;
    return block;
}

/// Takes new memory from the first region that has room.
void* Arena::cut(std::size_t size) {
    for (std::size_t i = 0; i < region_count; ++i) {
        const std::size_t capacity = first_region_size << i;
        if (size > capacity - books_.used[i]) {
            continue;
        }
        if (!regions_[i]) {
            // The system gives real memory only to the parts that are written to.
            regions_[i].reset(static_cast<std::byte*>(std::calloc(capacity, 1)));
        }
        if (!regions_[i]) {
            return nullptr;
        }
        books_.used[i] += size;
        books_.total_used += size;
        return regions_[i].get() + books_.used[i] - size;
    }
    return nullptr;
}

void Arena::release(void* block, std::size_t size) {
    FreeBlock*& first_free = books_.free_lists[size_class_of(size).index];
    first_free = new (block) FreeBlock{first_free};
}

void* Arena::resize(void* block, std::size_t old_size, std::size_t new_size) {
    if (size_class_of(old_size).index == size_class_of(new_size).index) {
        return block;
    }
    void* moved = allocate(new_size);
    if (moved != nullptr) {
        std::memcpy(moved, block, std::min(old_size, new_size));
        release(block, old_size);
    }
    return moved;
}

template <class Visit>
void Arena::for_each_page(Visit visit) {
    for (std::size_t i = 0; i < region_count; ++i) {
        for (std::size_t offset = 0; offset < books_.used[i]; offset += page_size) {
            visit(regions_[i].get() + offset);
        }
    }
}

Arena::Image Arena::save() {
    std::vector<std::shared_ptr<const Page>>& pages = last_image_.pages_;
    std::size_t count = 0;
    for_each_page([&](const std::byte* address) {
        if (count == pages.size()) {
            pages.emplace_back();
        }
        std::shared_ptr<const Page>& page = pages[count++];
        if (!page || std::memcmp(page->data(), address, page_size) != 0) {
            auto copy = std::make_shared<Page>();
            std::memcpy(copy->data(), address, page_size);
            page = std::move(copy);
        }
    });
    last_image_.books_ = books_;
    return last_image_;
}

void Arena::restore(const Image& image) {
    books_ = image.books_;
    std::size_t count = 0;
    for_each_page([&](std::byte* address) {
        std::memcpy(address, image.pages_[count++]->data(), page_size);
    });
    last_image_ = image;
}

std::size_t Arena::Image::bytes_beyond(const Image& other) const {
    constexpr std::size_t page_overhead = 32; // The page's reference count, and malloc's header.
    std::size_t bytes = pages_.size() * sizeof(pages_.front());
    for (std::size_t i = 0; i < pages_.size(); ++i) {
        const bool shared = i < other.pages_.size() && pages_[i] == other.pages_[i];
        bytes += shared ? 0 : page_size + page_overhead;
    }
    return bytes;
}

} // namespace tractrix::script
