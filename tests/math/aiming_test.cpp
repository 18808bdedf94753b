// Tests for normalising, for the headings of rings and fans, and for leading a target.

#include "math/heading.hpp"
#include "math/lead.hpp"
#include "math/pattern.hpp"
#include "math/vector.hpp"
#include "samples.hpp"

#include <doctest/doctest.h>

namespace tractrix::math {

TEST_CASE("a normalised vector has length 1 and points the same way, and zero stays zero") {
    CHECK(normalised({0, 0}) == glm::vec2{0, 0});
    Random random(1);
    for (int i = 0; i < trials; ++i) {
        const glm::vec2 vector = any_point(random);
        CHECK(within(1e-4, normalised(vector) * glm::length(vector), vector));
    }
}

TEST_CASE("a ring's bullets balance, and a fan reaches both ends of its arc") {
    for (int count = 2; count < 40; ++count) {
        glm::vec2 sum{0, 0};
        for (int i = 0; i < count; ++i) {
            sum += direction(ring_heading(0.3f, i, count));
        }
        CHECK(within(1e-4, sum, {0, 0}));
        CHECK(fan_heading(1, 0.5f, 0, count) == 0.75f);
        CHECK(fan_heading(1, 0.5f, count - 1, count) == 1.25f);
    }
    CHECK(fan_heading(1, 0.5f, 0, 1) == 1);
}

TEST_CASE("a led shot meets its target, at the first moment that it can") {
    Random random(2);
    for (int i = 0; i < trials; ++i) {
        const glm::vec2 offset = any_point(random, 400);
        const glm::vec2 velocity = any_point(random, 6);
        const float speed = random.between(1, 8);
        const auto shortfall = [&](float t) {
            return glm::length(offset + velocity * t) - speed * t;
        };
        const std::optional<float> time = intercept_time(offset, velocity, speed);
        if (time) {
            CHECK(within(0.01 + *time * 1e-3, shortfall(*time), 0));
        }
        CHECK(shortfall(random.between(0, 0.99f) * time.value_or(1000.0f)) > 0);
    }
}

TEST_CASE("leading handles equal speeds, an escape, a still shot and a target at the gun") {
    CHECK(intercept_time({100, 0}, {-5, 0}, 5) == 10.0f);
    CHECK_FALSE(intercept_time({100, 0}, {5, 0}, 5));
    CHECK_FALSE(intercept_time({100, 0}, {0, 0}, 0));
    CHECK(intercept_time({0, 0}, {9, 0}, 5) == 0.0f);
    CHECK(lead({0, 0}, {100, 0}, {9, 0}, 5) == glm::vec2{100, 0});
}

} // namespace tractrix::math
