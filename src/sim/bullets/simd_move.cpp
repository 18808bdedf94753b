#include "sim/bullets/simd_move.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <span>

#if defined(__x86_64__) && !defined(_WIN32) // g++ misaligns the stack for AVX on Windows
#define TRACTRIX_HAS_AVX2_LOOP
#include <immintrin.h>
#endif

namespace tractrix::sim {
namespace {

// Both versions make two passes. The first moves every bullet, and lists those whose cells are
// worth looking up. The second looks those up, and shortens the list. A list is built by writing
// every index, and moving on past it only if it is wanted. That needs no branch, and a branch here
// would often be predicted wrongly.

/// The first pass, for the bullets from index `first` on.
std::size_t move_plainly(const BulletColumns bullets, std::size_t first,
                         const BulletBroadPhase& map, std::uint16_t* listed) {
#pragma omp simd
    for (std::size_t i = first; i < bullets.count; ++i) {
        bullets.x[i] += bullets.vx[i];
        bullets.y[i] += bullets.vy[i];
    }
    std::size_t count = 0;
    for (std::size_t i = first; i < bullets.count; ++i) {
        const glm::vec2 position{bullets.x[i], bullets.y[i]};
        const bool near =
            math::contains(map.bounds, position) || !math::contains(map.inside, position);
        listed[count] = static_cast<std::uint16_t>(i);
        count += (bullets.flags[i] & (near ? proximity::any : proximity::always)) != 0 ? 1 : 0;
    }
    return count;
}

/// The second pass.
std::size_t look_up_cells(const BulletColumns bullets, const BulletBroadPhase& map,
                          std::span<std::uint16_t> listed) {
    std::array<float, max_batch_size> x;
    std::array<float, max_batch_size> y;
    for (std::size_t k = 0; k < listed.size(); ++k) {
        x[k] = bullets.x[listed[k]];
        y[k] = bullets.y[listed[k]];
    }
    std::array<int, max_batch_size> cells;
#pragma omp simd
    for (std::size_t k = 0; k < listed.size(); ++k) {
        cells[k] = CellMarks::cell_of(x[k], y[k]);
    }
    std::size_t count = 0;
    for (std::size_t k = 0; k < listed.size(); ++k) {
        const unsigned shared =
            bullets.flags[listed[k]] & (map.cells.at(cells[k]) | proximity::always);
        const bool wanted =
            shared == proximity::soft ? map.sweepers.may_contain({x[k], y[k]}) : shared != 0;
        listed[count] = listed[k];
        count += wanted ? 1 : 0;
    }
    return count;
}

#ifdef TRACTRIX_HAS_AVX2_LOOP
// NOLINTBEGIN(portability-simd-intrinsics): the plain version serves every other processor

/// For each byte, the places of the bits that are set in it: 0b1010 has {1, 3}.
alignas(16) constexpr auto set_bits = [] {
    std::array<std::array<std::uint16_t, 8>, 256> places{};
    for (std::size_t byte = 0; byte < places.size(); ++byte) {
        std::size_t count = 0;
        for (std::uint16_t bit = 0; bit < 8; ++bit) {
            if ((byte >> bit & 1) != 0) {
                places[byte][count++] = bit;
            }
        }
    }
    return places;
}();

/// Whether each of eight points is in the rect. An answer is 32 bits, all set or all clear.
[[gnu::target("avx2")]] __m256i contains_eight(const math::Rect& rect, __m256 x, __m256 y) {
    const __m256 sign = _mm256_set1_ps(-0.0f); // Clearing this bit gives the absolute value.
    const __m256 across = _mm256_andnot_ps(sign, x - rect.centre.x);
    const __m256 down = _mm256_andnot_ps(sign, y - rect.centre.y);
    return _mm256_castps_si256(
        _mm256_and_ps(_mm256_cmp_ps(across, _mm256_set1_ps(rect.size.x / 2), _CMP_LE_OQ),
                      _mm256_cmp_ps(down, _mm256_set1_ps(rect.size.y / 2), _CMP_LE_OQ)));
}

/// The first pass, eight bullets at a time.
[[gnu::target("avx2,popcnt")]] std::size_t
move_with_avx2(const BulletColumns bullets, const BulletBroadPhase& map, std::uint16_t* listed) {
    const math::Rect bounds = map.bounds;
    const math::Rect inside = map.inside;
    std::size_t count = 0;
    std::size_t i = 0;
    for (__m128i first = _mm_setzero_si128(); i + 8 <= bullets.count; i += 8) {
        const __m256 x = _mm256_loadu_ps(bullets.x + i) + _mm256_loadu_ps(bullets.vx + i);
        const __m256 y = _mm256_loadu_ps(bullets.y + i) + _mm256_loadu_ps(bullets.vy + i);
        _mm256_storeu_ps(bullets.x + i, x);
        _mm256_storeu_ps(bullets.y + i, y);

        const __m256i far = ~contains_eight(bounds, x, y) & contains_eight(inside, x, y);
        const __m256i flags = _mm256_cvtepu8_epi32(_mm_loadu_si64(bullets.flags + i));
        const __m256i left = flags & ~(far & _mm256_set1_epi32(~proximity::always));
        const __m256i wanted = _mm256_cmpgt_epi32(left, _mm256_setzero_si256());
        const auto bits = static_cast<unsigned>(_mm256_movemask_ps(_mm256_castsi256_ps(wanted)));

        const __m128i places = _mm_load_si128(reinterpret_cast<const __m128i*>(&set_bits[bits]));
        _mm_storeu_si128(reinterpret_cast<__m128i*>(listed + count), _mm_add_epi16(places, first));
        count += std::popcount(bits);
        first = _mm_add_epi16(first, _mm_set1_epi16(8));
    }
    return count + move_plainly(bullets, i, map, listed + count);
}

// NOLINTEND(portability-simd-intrinsics)
#endif

} // namespace

std::size_t move_and_select_plainly(const BulletColumns& bullets, const BulletBroadPhase& map,
                                    std::uint16_t* selected) {
    return look_up_cells(bullets, map, {selected, move_plainly(bullets, 0, map, selected)});
}

std::size_t move_and_select(const BulletColumns& bullets, const BulletBroadPhase& map,
                            std::uint16_t* selected) {
#ifdef TRACTRIX_HAS_AVX2_LOOP
    if (__builtin_cpu_supports("avx2")) {
        return look_up_cells(bullets, map, {selected, move_with_avx2(bullets, map, selected)});
    }
#endif
    return move_and_select_plainly(bullets, map, selected);
}

} // namespace tractrix::sim
