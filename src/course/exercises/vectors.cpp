// Write the function. Return a vector that points the same way as `v`, and has length 1. For (3,
// 4), whose length is 5, that is (0.6, 0.8).
//
// The vector (0, 0) points nowhere. For that one, return (0, 0).
//
// Read first: docs/course/02-drawing.md and docs/lessons/vectors.md.

#include <glm/glm.hpp>

#include <cmath>

using glm::vec2;

vec2 normalise(vec2 v) {
    // Your code goes here.
    return {0, 0};
}
