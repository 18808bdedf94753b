// A sine wave, which makes an enemy weave smoothly up and down. Physics calls this simple harmonic
// motion.

#pragma once

#include "trig.hpp"

namespace tractrix::math {

/// The y of something that swings `amplitude` to each side of `axis`.
/// Add to `phase`, in radians, on every tick: one whole swing is 2 pi.
[[nodiscard]] inline float wave(float axis, float amplitude, float phase) {
    return axis + amplitude * math::sin(phase);
}

} // namespace tractrix::math
