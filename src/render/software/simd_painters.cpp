// The SIMD painter is written once and compiled twice: with four lanes, which every CPU can run,
// and with the eight of AVX2. The program asks the CPU which to use (runtime dispatch).

#include "render/software/primitive.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <cstring>

namespace tractrix::render::four_lanes {
#define TRACTRIX_LANES 4
#include "render/software/simd_pixels_inl.hpp"
// The painter uses those functions, so it comes second.
#include "render/software/simd_painter_inl.hpp"
#undef TRACTRIX_LANES
} // namespace tractrix::render::four_lanes

#if defined(__x86_64__) && !defined(_WIN32) // g++ misaligns the stack for AVX on Windows
#define TRACTRIX_HAS_AVX2_PAINTER
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2")
#endif

namespace tractrix::render::eight_lanes {
#define TRACTRIX_LANES 8
#include "render/software/simd_pixels_inl.hpp"
// The painter uses those functions, so it comes second.
#include "render/software/simd_painter_inl.hpp"
#undef TRACTRIX_LANES
} // namespace tractrix::render::eight_lanes

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif
#endif

namespace tractrix::render {

void paint_portably(const Primitive& primitive, const PixelBox& area, Bitmap& picture) {
    four_lanes::paint(primitive, area, picture);
}

Painter fastest_painter() {
#ifdef TRACTRIX_HAS_AVX2_PAINTER
    if (__builtin_cpu_supports("avx2")) {
        return eight_lanes::paint;
    }
#endif
    return paint_portably;
}

} // namespace tractrix::render
