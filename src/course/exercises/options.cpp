// Write the function. In Gradius, the options follow the ship's own path. `path` lists where the
// ship has been, newest first, and is never empty.
//
// Start at the first point, walk `distance` pixels along the path, and return where you are. That
// is often between two points. If the path is too short, return its last point.
//
// Read first: docs/lessons/options.md.

#include <glm/glm.hpp>

#include <cstddef>
#include <vector>

using glm::vec2;

vec2 along_trail(const std::vector<vec2>& path, float distance) {
    // Your code goes here.
    return {0, 0};
}
