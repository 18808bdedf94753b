#include "sim/bullet_loop.hpp"

#include "sim/watch_map.hpp"

#include <cmath>

namespace tractrix::sim {
namespace {

/// It uses & and | because && and || are branches, which do not vectorise.
[[gnu::always_inline]] inline void plain_loop(const BulletColumns bullets, const math::Rect box,
                                              std::uint8_t* marks) {
    const glm::vec2 box_half = box.size / 2.0f;
    const glm::vec2 field_half = field.size / 2.0f;
#pragma omp simd
    for (std::size_t i = 0; i < bullets.count; ++i) {
        const float x = bullets.x[i] + bullets.vx[i];
        const float y = bullets.y[i] + bullets.vy[i];
        bullets.x[i] = x;
        bullets.y[i] = y;
        const int in_box = static_cast<int>(std::abs(x - box.centre.x) <= box_half.x) &
                           static_cast<int>(std::abs(y - box.centre.y) <= box_half.y);
        const int outside = static_cast<int>(std::abs(x - field.centre.x) > field_half.x) |
                            static_cast<int>(std::abs(y - field.centre.y) > field_half.y);
        marks[i] =
            bullets.flags[i] & static_cast<std::uint8_t>(-(in_box | outside) | watch::always);
    }
}

#if defined(__x86_64__) && !defined(_WIN32) // g++ misaligns the stack for AVX on Windows
#define TRACTRIX_HAS_AVX2_LOOP
/// The same source, compiled again for the wider instructions.
[[gnu::target("avx2")]] void avx2_loop(const BulletColumns& bullets, const math::Rect& box,
                                       std::uint8_t* marks) {
    plain_loop(bullets, box, marks);
}
#endif

} // namespace

void move_and_mark_plainly(const BulletColumns& bullets, const math::Rect& box,
                           std::uint8_t* marks) {
    plain_loop(bullets, box, marks);
}

void move_and_mark(const BulletColumns& bullets, const math::Rect& box, std::uint8_t* marks) {
#ifdef TRACTRIX_HAS_AVX2_LOOP
    if (__builtin_cpu_supports("avx2")) {
        return avx2_loop(bullets, box, marks);
    }
#endif
    move_and_mark_plainly(bullets, box, marks);
}

} // namespace tractrix::sim
