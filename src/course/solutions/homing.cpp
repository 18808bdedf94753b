// One right answer to the exercise "homing".

#include "math/angle.hpp"

#include <algorithm>
#include <cmath>

namespace math = tractrix::math;

float turn_towards(float heading, float wanted, float turn_rate) {
    const float error = std::remainder(wanted - heading, math::tau);
    return heading + std::clamp(error, -turn_rate, turn_rate);
}
