#include "script/runtime/arena_image.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace tractrix::script {
namespace {

constexpr std::size_t word_size = sizeof(std::uint64_t);
constexpr std::size_t words_per_change = 64;

/// An image makes a new base if its patches would pass both of these.
constexpr std::size_t max_patch_bytes = std::size_t{4} << 20;
constexpr std::size_t max_patch_share = 8; ///< One part in this many of the arena.

std::uint64_t word_at(const std::byte* bytes, std::size_t index) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes + index * word_size, word_size);
    return word;
}

} // namespace

ArenaImage::ArenaImage(const Arena& arena, const ArenaImage* earlier)
    : books_(arena.books_), base_(earlier ? earlier->base_ : nullptr) {
    if (base_ && make_patches(arena, std::max(max_patch_bytes, arena.size() / max_patch_share))) {
        return;
    }
    patches_.clear();
    patch_bytes_ = 0;
    Base base;
    for (std::size_t region = 0; region < arena.regions_.size(); ++region) {
        const std::span<const std::byte> slabs = arena.slabs_in(region);
        base.emplace_back(slabs.begin(), slabs.end());
    }
    base_ = std::make_shared<const Base>(std::move(base));
}

bool ArenaImage::make_patches(const Arena& arena, std::size_t max_bytes) {
    constexpr std::size_t step = words_per_change * word_size;
    Patch patch;
    for (std::size_t region = 0; region < arena.regions_.size(); ++region) {
        const std::byte* start = arena.slabs_in(region).data();
        const auto base =
            region < base_->size() ? std::span((*base_)[region]) : std::span<const std::byte>{};
        patch.changes.clear();
        patch.words.clear();
        arena.for_each_part_in_use(region, [&](std::span<const std::byte> part) {
            for (std::size_t done = 0; done < part.size(); done += step) {
                patch.compare(part.subspan(done, std::min(step, part.size() - done)), base,
                              part.data() + done - start);
            }
        });
        patches_.push_back(patch); // The copy has no spare capacity.
        patch_bytes_ += patch.changes.size() * sizeof(Change) + patch.words.size() * word_size;
        if (patch_bytes_ > max_bytes) {
            return false;
        }
    }
    return true;
}

void ArenaImage::Patch::compare(std::span<const std::byte> part, std::span<const std::byte> base,
                                std::size_t offset) {
    const std::size_t size = part.size() / word_size;
    std::array<std::uint64_t, words_per_change> changed;
    std::size_t count = 0;
    std::uint64_t bits = 0;
    if (offset + part.size() > base.size()) {
        std::memcpy(changed.data(), part.data(), part.size());
        count = size;
        bits = ~std::uint64_t{0} >> (words_per_change - size);
    } else if (std::memcmp(part.data(), &base[offset], part.size()) != 0) {
        // Every word is written, but we move on past it only if it differs. That needs no branch.
        for (std::size_t i = 0; i < size; ++i) {
            const std::uint64_t word = word_at(part.data(), i);
            const std::uint64_t differs = word != word_at(&base[offset], i) ? 1 : 0;
            changed[count] = word;
            count += differs;
            bits |= differs << i;
        }
    }
    if (count > 0) {
        changes.push_back({.offset = offset, .words = bits});
        words.insert(words.end(), changed.data(), changed.data() + count);
    }
}

void ArenaImage::Patch::apply(std::span<std::byte> region) const {
    const std::uint64_t* next = words.data();
    for (const Change& change : changes) {
        std::byte* first = &region[change.offset];
        for (std::uint64_t left = change.words; left != 0; left &= left - 1) {
            std::memcpy(first + std::countr_zero(left) * word_size, next++, word_size);
        }
    }
}

void ArenaImage::restore(Arena& arena) const {
    arena.books_ = books_;
    for (std::size_t region = 0; region < arena.regions_.size(); ++region) {
        const auto bytes = std::as_writable_bytes(std::span(arena.regions_[region]));
        if (region < base_->size()) {
            std::ranges::copy((*base_)[region], bytes.begin());
        }
        if (region < patches_.size()) {
            patches_[region].apply(bytes);
        }
    }
}

std::size_t ArenaImage::bytes_beyond(const ArenaImage* other) const {
    std::size_t bytes = patch_bytes_;
    if (other == nullptr || other->base_ != base_) {
        for (const std::vector<std::byte>& region : *base_) {
            bytes += region.size();
        }
    }
    return bytes;
}

} // namespace tractrix::script
