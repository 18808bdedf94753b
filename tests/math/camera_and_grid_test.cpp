// Tests for the follow camera, and for finding a cell of a uniform grid.

#include "math/camera.hpp"
#include "math/grid.hpp"

#include <doctest/doctest.h>

namespace tractrix::math {

TEST_CASE("a camera moves only for a target outside its dead zone, and no further than it must") {
    CHECK(follow({0, 0}, {40, -25}, {80, 50}, 0.5f) == glm::vec2{0, 0});
    CHECK(follow({0, 0}, {60, -20}, {80, 50}, 0.5f) == glm::vec2{10, 0});
    CHECK(follow({0, 0}, {-60, 45}, {80, 50}, 1) == glm::vec2{-20, 20});
    CHECK(follow({0, 0}, {8, 4}, {0, 0}, 0.25f) == glm::vec2{2, 1});
}

TEST_CASE("a cell holds its first edge, and the outer cells hold everything beyond them") {
    CHECK(grid_index(59.9f, 20, 40, 15) == 0);
    CHECK(grid_index(60, 20, 40, 15) == 1);
    CHECK(grid_index(-1e30f, 20, 40, 15) == 0);
    CHECK(grid_index(1e30f, 20, 40, 15) == 14);
}

} // namespace tractrix::math
