// Find the bug. A missile that flies to the left sometimes turns away from its target, and makes a
// whole loop.
//
// The function should return `heading`, turned the short way towards `wanted` by `turn_rate` at
// most. Both angles are in radians, between -pi and pi. `math::tau` is one whole turn.
//
// Read first: docs/course/09-homing.md and docs/lessons/homing.md.

#include "math/angle.hpp"

#include <algorithm>
#include <cmath>

namespace math = tractrix::math;

float turn_towards(float heading, float wanted, float turn_rate) {
    const float error = wanted - heading;
    return heading + std::clamp(error, -turn_rate, turn_rate);
}
