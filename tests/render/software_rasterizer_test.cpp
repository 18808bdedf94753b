// These tests draw the same random scenes with and without each thing that makes the software
// rasteriser fast: SIMD and spans, AVX2, threads and the cache of stretched images.

#include "math/random.hpp"
#include "render/antialiased_strokes.hpp"
#include "render/software/software_rasterizer.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numeric>

using namespace tractrix;
using render::Bitmap;
using render::SoftwareRasterizer;
using render::Vertex;

namespace {

/// The width is not a multiple of the lanes, nor the height of the bands.
constexpr glm::ivec2 picture_size{101, 75};

/// Draws scenes of random primitives. A seed always gives the same scene.
class Scene {
public:
    explicit Scene(int seed) : random_(seed), image_(random_image()), first_state_(random_) {}

    void draw(SoftwareRasterizer& rasterizer, int rounds = 1) {
        random_ = first_state_;
        rasterizer.begin(picture_size);
        rasterizer.fill({0, 0}, picture_size, colour(), colour());
        rasterizer.clip(whole_numbers(-20, 20), whole_numbers(60, 120));
        for (int i = 0; i < rounds; ++i) {
            rasterizer.copy(image_, whole_numbers(-20, 80), image_.size(), colour());
            rasterizer.copy(image_, whole_numbers(-20, 80), whole_numbers(1, 70), colour());
            rasterizer.draw_transformed(image_, {point(0, 90), point(-40, 40), point(-40, 40)},
                                        colour());
            rasterizer.draw_transformed(image_, {point(0, 90), {0, 12}, {-20, 0}}, colour());
            draw_quad(rasterizer);
        }
        rasterizer.finish();
    }

private:
    std::uint8_t byte() { return static_cast<std::uint8_t>(random_.between(0, 255.9f)); }
    glm::vec2 point(float low, float high) {
        return {random_.between(low, high), random_.between(low, high)};
    }
    glm::ivec2 whole_numbers(float low, float high) { return point(low, high); }

    draw::Colour colour() {
        const float kind = random_.unit();
        return kind < 0.3f
                   ? draw::palette::white
                   : render::premultiplied({byte(), byte(), byte(), byte()},
                                           kind < 0.6f ? draw::Blend::add : draw::Blend::normal);
    }

    /// Noise, with a transparent corner and a transparent gap down the middle.
    Bitmap random_image() {
        render::Image image = render::blank_image(whole_numbers(1, 60));
        for (int y = 0; y < image.size.y; ++y) {
            for (int x = 0; x < image.size.x; ++x) {
                if (x + y >= image.size.y / 2 && (x < 15 || x > 45)) {
                    image.at(x, y) = {byte(), byte(), byte(), byte()};
                }
            }
        }
        return Bitmap(image);
    }

    void draw_quad(SoftwareRasterizer& rasterizer) {
        const float half_width = random_.between(0.2f, 3);
        const bool one_colour = random_.unit() < 0.5f;
        const draw::Colour first = colour();
        const auto corner = [&] {
            return Vertex{point(-20, 110), render::stroke_texel(random_.between(-3, 3), half_width),
                          one_colour ? first : colour()};
        };
        rasterizer.quad({corner(), corner(), corner(), corner()});
    }

    math::Random random_;
    Bitmap image_;
    math::Random first_state_;
};

/// The largest difference in any channel. It includes the border, which nothing may draw on.
int largest_difference(const Bitmap& a, const Bitmap& b) {
    const auto* first = reinterpret_cast<const std::uint8_t*>(a.row(-1));
    const auto* last = reinterpret_cast<const std::uint8_t*>(a.row(a.size().y + 1));
    return std::inner_product(
        first, last, reinterpret_cast<const std::uint8_t*>(b.row(-1)), 0,
        [](int x, int y) { return std::max(x, y); }, [](int x, int y) { return std::abs(x - y); });
}

/// The largest difference between the pictures that two rasterisers draw of the same scenes.
int difference_over_scenes(SoftwareRasterizer& a, SoftwareRasterizer& b, int scenes) {
    int largest = 0;
    for (int seed = 0; seed < scenes; ++seed) {
        Scene scene(seed);
        for (SoftwareRasterizer* rasterizer : {&a, &b}) {
            scene.draw(*rasterizer);
            rasterizer->clear_cache();
        }
        largest = std::max(largest, largest_difference(a.picture(), b.picture()));
    }
    return largest;
}

} // namespace

TEST_CASE("the SIMD painter draws what the plain one does, apart from rounding") {
    SoftwareRasterizer plain(render::paint_plainly, 0);
    SoftwareRasterizer simd(render::paint_portably, 0);
    CHECK(difference_over_scenes(plain, simd, 100) <= 4);
}

TEST_CASE("the fastest painter, on several threads, draws exactly what the portable one does") {
    SoftwareRasterizer portable(render::paint_portably, 0);
    SoftwareRasterizer fastest(render::fastest_painter(), 3);
    CHECK(difference_over_scenes(portable, fastest, 200) == 0);
}

TEST_CASE("a picture stays the same when its stretched images come from the cache") {
    for (int seed = 0; seed < 20; ++seed) {
        SoftwareRasterizer rasterizer;
        Scene scene(seed);
        scene.draw(rasterizer, 3);
        const Bitmap first = rasterizer.picture();
        for (int frame = 0; frame < 8; ++frame) {
            scene.draw(rasterizer, 3);
            REQUIRE(largest_difference(first, rasterizer.picture()) == 0);
        }
    }
}

TEST_CASE("the cache copies a size that keeps being used, and forgets it afterwards") {
    const Bitmap image(render::blank_image({8, 8}));
    render::StretchCache cache(render::paint_portably);
    const auto is_cached_after = [&](int frames) {
        for (int i = 0; i < frames; ++i) {
            cache.begin_frame(10'000);
        }
        return cache.find(image, {20, 20}) != nullptr;
    };
    CHECK_FALSE(is_cached_after(1));
    for (int i = 0; i < 5; ++i) {
        is_cached_after(1);
    }
    CHECK(is_cached_after(1));
    CHECK_FALSE(is_cached_after(60));
}

TEST_CASE("quads that share edges cover every pixel once, however many there are") {
    // This is a grid with its points moved at random, so some of its quads are not convex.
    constexpr int cells = 110;
    math::Random random(1);
    std::vector<Vertex> points;
    for (int y = 0; y <= cells; ++y) {
        for (int x = 0; x <= cells; ++x) {
            const glm::vec2 moved{random.between(-0.3f, 0.3f), random.between(-0.3f, 0.3f)};
            points.push_back(
                {(glm::vec2(x, y) + moved) * 2.0f - 3.0f, render::solid_texel(), {0, 0, 1, 0}});
        }
    }
    SoftwareRasterizer rasterizer;
    rasterizer.begin({210, 210});
    for (int y = 0; y < cells; ++y) {
        for (int x = 0; x < cells; ++x) {
            const int i = y * (cells + 1) + x;
            rasterizer.quad(
                {points[i], points[i + 1], points[i + cells + 2], points[i + cells + 1]});
        }
    }
    rasterizer.finish();
    for (int y = 0; y < 210; ++y) {
        const render::Pixel* row = rasterizer.picture().row(y);
        REQUIRE(std::count(row, row + 210, 0xff000001) == 210);
    }
}

TEST_CASE("a thread pool does every job once, with or without threads") {
    for (const int workers : {0, 3}) {
        render::ThreadPool pool(workers);
        for (int count = 0; count < 50; ++count) {
            std::vector<int> times_done(count);
            pool.for_each(count, [&](int job) { ++times_done[job]; });
            REQUIRE(std::ranges::count(times_done, 1) == count);
        }
    }
}
