#include "script/runtime/arena_image.hpp"

#include "files/gzip.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <limits>
#include <span>

namespace tractrix::script {
namespace {

constexpr std::size_t word_size = sizeof(std::uint64_t);
constexpr std::size_t words_per_change = 64;

/// An image makes a new base if its patches would pass both of these.
constexpr std::size_t max_patch_bytes = std::size_t{4} << 20;
constexpr std::size_t max_patch_share = 8; ///< One part in this many of the arena.

constexpr std::size_t max_bytes_to_compress = std::size_t{1} << 20;

std::uint64_t word_at(const void* bytes, std::size_t index) {
    std::uint64_t word = 0;
    std::memcpy(&word, static_cast<const std::byte*>(bytes) + index * word_size, word_size);
    return word;
}

// A patch is a series of changes, each to at most 64 words in a row. A change is made of words too:
// its offset in the region, a mask with a bit for each word that differs, and those words' values.

/// Adds a change for `part`, which is at `offset`, unless it is the same in `base`.
void add_change(std::string& patch, std::span<const std::byte> part,
                std::span<const std::byte> base, std::size_t offset) {
    const std::size_t size = part.size() / word_size;
    std::array<std::uint64_t, 2 + words_per_change> change;
    std::size_t count = 2;
    std::uint64_t mask = 0;
    if (offset + part.size() > base.size()) {
        std::memcpy(&change[count], part.data(), part.size());
        count += size;
        mask = ~std::uint64_t{0} >> (words_per_change - size);
    } else if (std::memcmp(part.data(), &base[offset], part.size()) != 0) {
        // Every word is written, but we move on past it only if it differs. That needs no branch.
        for (std::size_t i = 0; i < size; ++i) {
            const std::uint64_t word = word_at(part.data(), i);
            const std::uint64_t differs = word != word_at(&base[offset], i) ? 1 : 0;
            change[count] = word;
            count += differs;
            mask |= differs << i;
        }
    }
    if (mask != 0) {
        change[0] = offset;
        change[1] = mask;
        patch.append(reinterpret_cast<const char*>(change.data()), count * word_size);
    }
}

void apply_patch(std::string_view patch, std::span<std::byte> region) {
    for (std::size_t next = 0; next < patch.size() / word_size;) {
        std::byte* first = &region[word_at(patch.data(), next++)];
        for (std::uint64_t left = word_at(patch.data(), next++); left != 0; left &= left - 1) {
            std::memcpy(first + std::countr_zero(left) * word_size, &patch[next++ * word_size],
                        word_size);
        }
    }
}

} // namespace

ArenaImage::ArenaImage(const Arena& arena, const ArenaImage* earlier)
    : bookkeeping_(arena.bookkeeping_), base_(earlier ? earlier->base_ : nullptr) {
    if (base_ && make_patches(arena, std::max(max_patch_bytes, arena.size() / max_patch_share))) {
        return;
    }
    patches_.clear();
    Base base;
    for (std::size_t region = 0; region < arena.regions_.size(); ++region) {
        const std::span<const std::byte> slabs = arena.slabs_in(region);
        base.emplace_back(slabs.begin(), slabs.end());
    }
    base_ = std::make_shared<const Base>(std::move(base));
}

bool ArenaImage::make_patches(const Arena& arena, std::size_t max_bytes) {
    constexpr std::size_t step = words_per_change * word_size;
    std::string patch;
    std::size_t bytes = 0;
    for (std::size_t region = 0; region < arena.regions_.size(); ++region) {
        const std::byte* start = arena.slabs_in(region).data();
        const auto base =
            region < base_->size() ? std::span((*base_)[region]) : std::span<const std::byte>{};
        patch.clear();
        arena.for_each_part_in_use(region, [&](std::span<const std::byte> part) {
            for (std::size_t done = 0; done < part.size(); done += step) {
                add_change(patch, part.subspan(done, std::min(step, part.size() - done)), base,
                           part.data() + done - start);
            }
        });
        patches_.push_back(patch); // The copy has no spare capacity.
        bytes += patch.size();
        if (bytes > max_bytes) {
            return false;
        }
    }
    return true;
}

void ArenaImage::compress() {
    if (compressed_ || bytes_beyond(this) > max_bytes_to_compress) {
        return;
    }
    for (std::string& patch : patches_) {
        patch = files::compress(patch);
        patch.shrink_to_fit();
    }
    compressed_ = true;
}

void ArenaImage::restore(Arena& arena) const {
    arena.bookkeeping_ = bookkeeping_;
    for (std::size_t region = 0; region < arena.regions_.size(); ++region) {
        const auto bytes = std::as_writable_bytes(std::span(arena.regions_[region]));
        if (region < base_->size() && !(*base_)[region].empty()) {
            std::memcpy(bytes.data(), (*base_)[region].data(), (*base_)[region].size());
        }
        if (region < patches_.size()) {
            constexpr std::size_t any_size = std::numeric_limits<std::size_t>::max();
            const std::string& patch = patches_[region];
            if (compressed_) {
                apply_patch(files::gunzip(patch, "a snapshot", any_size), bytes);
            } else {
                apply_patch(patch, bytes);
            }
        }
    }
}

std::size_t ArenaImage::bytes_beyond(const ArenaImage* other) const {
    std::size_t bytes = 0;
    for (const std::string& patch : patches_) {
        bytes += patch.size();
    }
    if (other == nullptr || other->base_ != base_) {
        for (const std::vector<std::byte>& region : *base_) {
            bytes += region.size();
        }
    }
    return bytes;
}

} // namespace tractrix::script
