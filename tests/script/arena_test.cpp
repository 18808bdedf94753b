#include "math/random.hpp"
#include "script/runtime/arena.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdint>
#include <span>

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

TEST_CASE("an arena's blocks never overlap, and restoring an image brings them all back") {
    math::Random random(1);
    Arena arena;
    std::vector<FilledBlock> blocks(200);
    churn(arena, blocks, random);
    const Arena::Image image = arena.save();
    const std::vector<FilledBlock> saved = blocks;
    for (int round = 0; round < 3; ++round) {
        churn(arena, blocks, random);
        CHECK(std::ranges::all_of(blocks, &FilledBlock::intact));
        CHECK_FALSE(std::ranges::all_of(saved, &FilledBlock::intact));
        arena.restore(image);
        blocks = saved;
        CHECK(std::ranges::all_of(blocks, &FilledBlock::intact));
    }
}

TEST_CASE("an arena uses a freed block again, and refuses one that could never fit") {
    Arena arena;
    void* block = arena.allocate(1000);
    arena.release(block, 1000);
    CHECK(arena.allocate(1010) == block);
    CHECK(arena.size() == 1024);
    CHECK(arena.allocate(std::size_t{1} << 30) == nullptr);
}

} // namespace tractrix::script
