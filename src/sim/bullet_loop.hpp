#pragma once

#include "math/rect.hpp"

#include <cstddef>
#include <cstdint>

namespace tractrix::sim {

/// A run of the BulletStore's arrays.
struct BulletColumns {
    float* x = nullptr;
    float* y = nullptr;
    const float* vx = nullptr;
    const float* vy = nullptr;
    const std::uint8_t* flags = nullptr;
    std::size_t count = 0;
};

/// The one loop that every bullet goes through on every tick. It moves each, and writes its mark:
/// all its flags if it is then inside `box` or outside the field, else only `watch::always`.
/// It uses the widest vector instructions that this CPU has; the results are the same with any.
void move_and_mark(const BulletColumns& bullets, const math::Rect& box, std::uint8_t* marks);

/// The same with the instructions that every CPU of its family has.
void move_and_mark_plainly(const BulletColumns& bullets, const math::Rect& box,
                           std::uint8_t* marks);

} // namespace tractrix::sim
