// One right answer to the exercise "ring".

#include "math/angle.hpp"

namespace math = tractrix::math;

float ring_heading(float first, int index, int count) {
    const float fraction = static_cast<float>(index) / static_cast<float>(count);
    return first + math::tau * fraction;
}
