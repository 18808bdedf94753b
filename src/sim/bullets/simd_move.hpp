// The one loop that every bullet goes through on every tick. It is here twice: in plain C++,
// and with SIMD instructions, which handle eight bullets at once. Both give the same results.
#pragma once

#include "sim/collision/bullet_broad_phase.hpp"

#include <cstddef>
#include <cstdint>

namespace tractrix::sim {

/// Bullets are moved in batches small enough to stay in the L1 cache until they have been selected.
inline constexpr std::size_t max_batch_size = 1024;

/// A batch: a slice of the BulletStore's arrays.
struct BulletColumns {
    float* x = nullptr;
    float* y = nullptr;
    const float* vx = nullptr;
    const float* vy = nullptr;
    const std::uint8_t* flags = nullptr;
    std::size_t count = 0;
};

/// Moves each bullet, and selects the collision candidates, as `map` describes them. It writes
/// their indices to `selected` in rising order, and returns how many there are. `selected` needs
/// room for `count` + 8. It uses SIMD instructions if this CPU has them.
[[nodiscard]] std::size_t move_and_select(const BulletColumns& bullets, const BulletBroadPhase& map,
                                          std::uint16_t* selected);

/// The same in plain C++.
[[nodiscard]] std::size_t move_and_select_plainly(const BulletColumns& bullets,
                                                  const BulletBroadPhase& map,
                                                  std::uint16_t* selected);

} // namespace tractrix::sim
