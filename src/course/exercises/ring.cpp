// Find the bug. A boss should fire a ring of bullets, but they all fly the same way.
//
// The function should return the heading of bullet number `index`, counted from 0, in a ring of
// `count` evenly spaced bullets. Bullet 0 has the heading `first`, and the others follow it
// clockwise. `math::tau` is one whole turn, in radians.
//
// Read first: docs/lessons/patterns.md.

#include "math/angle.hpp"

namespace math = tractrix::math;

float ring_heading(float first, int index, int count) {
    const float fraction = index / count;
    return first + math::tau * fraction;
}
