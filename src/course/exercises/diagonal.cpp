// Find the bug. Players have found that the ship is faster when they hold two arrow keys.
//
// `keys.x` is -1 for left, 1 for right and 0 for neither. `keys.y` is -1 for up and 1 for down. The
// function should return the ship's move for one tick: `speed` pixels in that direction, or no move
// if no key is held.
//
// Read first: docs/course/04-keyboard.md and docs/lessons/vectors.md.

#include <glm/glm.hpp>

using glm::vec2;

vec2 ship_velocity(vec2 keys, float speed) { return keys * speed; }
