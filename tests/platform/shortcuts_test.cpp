// What drawing does to save time must not show.
#include "math/random.hpp"
#include "platform/facing.hpp"
#include "platform/patches.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace tractrix::platform {
namespace {

std::ptrdiff_t times_covered(glm::ivec2 pixel, const std::vector<Patch>& patches) {
    return std::ranges::count_if(patches, [pixel](const Patch& patch) {
        return pixel.x >= patch.low.x && pixel.y >= patch.low.y && pixel.x < patch.high.x &&
               pixel.y < patch.high.y;
    });
}

} // namespace

TEST_CASE("facing agrees with the standard library, and is exact for no turn") {
    CHECK(facing(0) == glm::vec2{1, 0});
    math::Random random(1);
    for (const float range : {7.0f, 1e4f, 1e30f}) {
        for (int i = 0; i < 1000; ++i) {
            const float angle = random.between(-range, range);
            CHECK(std::abs(facing(angle).x - std::cos(angle)) < 1e-5f);
            CHECK(std::abs(facing(angle).y - std::sin(angle)) < 1e-5f);
        }
    }
}

TEST_CASE("patches cover each inked pixel and its neighbours once, and leave out empty space") {
    for (const glm::ivec2 size : {glm::ivec2{200, 90}, {1001, 300}}) {
        Image image = blank_image(size);
        CHECK(patches_of(image).empty());
        std::vector<glm::ivec2> ink;
        for (int i = 1; i < 85; i += 3) {
            ink.emplace_back(i + 40, i);
            image.at(i + 40, i).a = 1;
        }
        const std::vector<Patch> patches = patches_of(image);
        for (const glm::ivec2 pixel : ink) {
            for (const glm::ivec2 step : {glm::ivec2{0, 0}, {-1, -1}, {1, 1}, {1, -1}, {-1, 1}}) {
                CHECK(times_covered(pixel + step, patches) == 1);
            }
        }
        CHECK(times_covered(size - 1, patches) == 0);
    }
}

TEST_CASE("a large image with no empty space stays whole") {
    Image image = blank_image({600, 400});
    std::ranges::fill(image.pixels, draw::Colour{9, 9, 9, 255});
    const std::vector<Patch> patches = patches_of(image);
    REQUIRE(patches.size() == 1);
    CHECK(patches[0].high - patches[0].low == image.size);
}

} // namespace tractrix::platform
