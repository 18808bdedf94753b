#include "math/random.hpp"
#include "script/runtime/arena_image.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

namespace tractrix::script {
namespace {

/// A block that is filled with one letter, so that an overlap with another would show.
struct FilledBlock {
    std::span<char> bytes;
    char letter = 0;

    [[nodiscard]] bool intact() const {
        return std::ranges::count(bytes, letter) == std::ssize(bytes);
    }
};

void churn(Arena& arena, std::vector<FilledBlock>& blocks, math::Random& random) {
    for (int i = 0; i < 600; ++i) {
        FilledBlock& block = blocks[random.whole(0, static_cast<int>(blocks.size()) - 1)];
        const auto size = static_cast<std::size_t>(random.whole(1, 1 << random.whole(1, 17)));
        void* memory = block.bytes.empty()
                           ? arena.allocate(size)
                           : arena.resize(block.bytes.data(), block.bytes.size(), size);
        REQUIRE(reinterpret_cast<std::uintptr_t>(memory) % alignof(std::max_align_t) == 0);
        block.bytes = {static_cast<char*>(memory), std::min(size, block.bytes.size())};
        REQUIRE(block.intact());
        block = {{block.bytes.data(), size}, static_cast<char>(random.whole('a', 'z'))};
        std::ranges::fill(block.bytes, block.letter);
    }
}

} // namespace

TEST_CASE("an arena's blocks never overlap, and restoring any image brings them all back") {
    math::Random random(1);
    Arena arena;
    std::vector<FilledBlock> blocks(500); // So many that some images need a new base.
    std::vector<std::pair<ArenaImage, std::vector<FilledBlock>>> saved;
    for (int round = 0; round < 12; ++round) {
        churn(arena, blocks, random);
        REQUIRE(std::ranges::all_of(blocks, &FilledBlock::intact));
        saved.emplace_back(ArenaImage(arena, saved.empty() ? nullptr : &saved.back().first),
                           blocks);

        churn(arena, blocks, random);
        const auto& [image, blocks_then] = saved[random.whole(0, round)];
        CHECK_FALSE(std::ranges::all_of(blocks_then, &FilledBlock::intact));
        image.restore(arena);
        blocks = blocks_then;
        REQUIRE(std::ranges::all_of(blocks, &FilledBlock::intact));
    }
}

TEST_CASE("an arena uses freed memory again for any size, and refuses what could never fit") {
    Arena arena;
    std::vector<void*> blocks(1000);
    std::ranges::generate(blocks, [&] { return arena.allocate(1000); });
    CHECK(arena.size() == 250 * 4096);
    for (void* block : blocks) {
        arena.release(block);
    }
    std::ranges::generate(blocks, [&] { return arena.allocate(500); });
    CHECK(arena.size() == 250 * 4096);
    CHECK(arena.allocate(std::size_t{1} << 30) == nullptr);
}

TEST_CASE("an image keeps only the words that have changed in blocks that are in use") {
    constexpr std::size_t size = std::size_t{5} << 20;
    Arena arena;
    const std::span kept(static_cast<char*>(arena.allocate(size)), size);
    const std::span freed(static_cast<char*>(arena.allocate(size)), size);
    const ArenaImage first(arena, nullptr);
    CHECK(first.bytes_beyond(nullptr) == arena.size());

    kept[1000] = 'a';
    std::ranges::fill(freed, 'b');
    arena.release(freed.data());
    CHECK(ArenaImage(arena, &first).bytes_beyond(&first) < 100);

    std::ranges::fill(kept, 'c'); // That is so much that later images share it as their base.
    const ArenaImage second(arena, &first);
    CHECK(second.bytes_beyond(&first) == arena.size());
    CHECK(ArenaImage(arena, &second).bytes_beyond(&second) == 0);
}

} // namespace tractrix::script
