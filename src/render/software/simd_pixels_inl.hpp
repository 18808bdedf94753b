// These functions do arithmetic on several pixels at once, using SIMD (single instruction, multiple
// data). They use the vector extensions of GCC and Clang, which compile to SSE2, AVX2 or NEON
// instructions. An operator on a vector acts on each of its elements, which are called lanes.
// Colours have premultiplied alpha, and are multiplied in fixed point.
//
// This is not an ordinary header: simd_painters.cpp includes it once for each number of lanes.

inline constexpr int lanes = TRACTRIX_LANES;
using Pixels [[gnu::vector_size(4 * lanes)]] = Pixel;
using Ints [[gnu::vector_size(4 * lanes)]] = std::int32_t;
using Indices [[gnu::vector_size(4 * lanes)]] = std::uint32_t;
using Floats [[gnu::vector_size(4 * lanes)]] = float;
using Bytes [[gnu::vector_size(4 * lanes)]] = std::uint8_t;
/// Two channels from each pixel. Each has 16 bits, which leaves room to multiply it.
using Pairs [[gnu::vector_size(4 * lanes)]] = std::uint16_t;
/// Two whole pixels in each element.
using Twins [[gnu::vector_size(4 * lanes)]] = std::uint64_t;

/// The pixels at some places in an image, and the pixels on their right.
struct Neighbours {
    Pixels left;
    Pixels right;
};

[[nodiscard]] inline std::uint64_t twin_at(const Pixel* from) {
    std::uint64_t twin = 0;
    std::memcpy(&twin, from, sizeof twin);
    return twin;
}

// A pixel and the one on its right are adjacent in memory, so one load fetches both.
#if TRACTRIX_LANES == 4
inline constexpr Ints lane_numbers{0, 1, 2, 3};

[[nodiscard]] inline Neighbours neighbours_at(const Pixel* start, Indices index) {
    const auto a =
        reinterpret_cast<Pixels>(Twins{twin_at(start + index[0]), twin_at(start + index[1])});
    const auto b =
        reinterpret_cast<Pixels>(Twins{twin_at(start + index[2]), twin_at(start + index[3])});
    return {.left = __builtin_shufflevector(a, b, 0, 2, 4, 6),
            .right = __builtin_shufflevector(a, b, 1, 3, 5, 7)};
}
#else
inline constexpr Ints lane_numbers{0, 1, 2, 3, 4, 5, 6, 7};

/// AVX2 shuffles quickly only within each half of a vector, which explains the order of the loads.
[[nodiscard]] inline Neighbours neighbours_at(const Pixel* start, Indices index) {
    const auto a =
        reinterpret_cast<Floats>(Twins{twin_at(start + index[0]), twin_at(start + index[1]),
                                       twin_at(start + index[4]), twin_at(start + index[5])});
    const auto b =
        reinterpret_cast<Floats>(Twins{twin_at(start + index[2]), twin_at(start + index[3]),
                                       twin_at(start + index[6]), twin_at(start + index[7])});
    return {.left =
                reinterpret_cast<Pixels>(__builtin_shufflevector(a, b, 0, 2, 8, 10, 4, 6, 12, 14)),
            .right =
                reinterpret_cast<Pixels>(__builtin_shufflevector(a, b, 1, 3, 9, 11, 5, 7, 13, 15))};
}
#endif

[[nodiscard]] inline Pixels load(const Pixel* from) {
    Pixels pixels;
    std::memcpy(&pixels, from, sizeof pixels);
    return pixels;
}

inline void store(Pixel* to, Pixels pixels) { std::memcpy(to, &pixels, sizeof pixels); }

[[nodiscard]] inline Floats as_floats(Ints values) {
    return __builtin_convertvector(values, Floats);
}
[[nodiscard]] inline Ints truncated(Floats values) { return __builtin_convertvector(values, Ints); }

/// The same value in every lane.
[[nodiscard]] inline Floats broadcast(float value) { return value - Floats{}; }

// If a lane of `a` is NaN, these two give that of `b`.
[[nodiscard]] inline Floats smaller(Floats a, Floats b) { return a < b ? a : b; }
[[nodiscard]] inline Floats larger(Floats a, Floats b) { return a > b ? a : b; }

[[nodiscard]] inline Floats clamped(Floats values, float low, float high) {
    return smaller(larger(values, broadcast(low)), broadcast(high));
}

/// Rounds up numbers that are not negative. A comparison gives -1 in each lane where it is true.
[[nodiscard]] inline Ints rounded_up(Floats values) {
    const Ints whole = truncated(values);
    return whole - (as_floats(whole) < values);
}

/// Pixels, split into their channels for arithmetic.
struct Channels {
    Pairs blue_red;
    Pairs green_alpha;
};

[[nodiscard]] inline Channels split(Pixels pixels) {
    const auto pairs = reinterpret_cast<Pairs>(pixels);
    return {.blue_red = pairs & 0xff, .green_alpha = pairs >> 8};
}

/// Joins channels that have been multiplied by weights out of 256, and divides them by 256.
[[nodiscard]] inline Pixels joined(Pairs blue_red, Pairs green_alpha) {
    return reinterpret_cast<Pixels>((blue_red + 128) >> 8 | ((green_alpha + 128) & 0xff00));
}

/// Copies each pixel's number into both 16-bit halves of its pair.
[[nodiscard]] inline Pairs paired(Ints values) {
    return reinterpret_cast<Pairs>(values | values << 16);
}

/// Maps 0..255 to 0..256, so that a product can be divided by shifting right 8 bits.
[[nodiscard]] inline Pairs as_weight(Pairs channel) { return channel + (channel >> 7); }

/// Multiplies each channel by a weight out of 256.
[[nodiscard]] inline Pixels scaled(Pixels pixels, Channels weights) {
    const Channels channels = split(pixels);
    return joined(channels.blue_red * weights.blue_red, channels.green_alpha * weights.green_alpha);
}

/// Adds each channel, and stops at 255 (saturation). `~b` is the room that is left above `b`.
[[nodiscard]] inline Pixels added(Pixels a, Pixels b) {
    const auto wanted = reinterpret_cast<Bytes>(a);
    const auto room = reinterpret_cast<Bytes>(~b);
    return b + reinterpret_cast<Pixels>(wanted < room ? wanted : room);
}

/// The Porter-Duff "over" operator.
[[nodiscard]] inline Pixels over(Pixels above, Pixels below) {
    const Pairs kept = 256 - as_weight(paired(reinterpret_cast<Ints>(above >> 24)));
    return added(above, scaled(below, {.blue_red = kept, .green_alpha = kept}));
}

/// Bilinear filtering. `x` and `y` are in 256ths of a pixel, from the centre of the pixel `start`.
[[nodiscard]] inline Pixels bilinear(const Pixel* start, int stride, Ints x, Ints y) {
    const auto index = reinterpret_cast<Indices>((y >> 8) * stride + (x >> 8));
    const Neighbours upper = neighbours_at(start, index);
    const Neighbours lower = neighbours_at(start + stride, index);
    const Channels a = split(upper.left);
    const Channels b = split(upper.right);
    const Channels c = split(lower.left);
    const Channels d = split(lower.right);

    // The four weights add up to exactly 256, so a flat colour stays as it is.
    const Pairs rightward = paired(x & 0xff);
    const Pairs downward = paired(y & 0xff);
    const Pairs of_d = (rightward * downward + 128) >> 8;
    const Pairs of_c = downward - of_d;
    const Pairs of_b = rightward - of_d;
    const Pairs of_a = 256 - rightward - of_c;
    return joined(a.blue_red * of_a + b.blue_red * of_b + c.blue_red * of_c + d.blue_red * of_d,
                  a.green_alpha * of_a + b.green_alpha * of_b + c.green_alpha * of_c +
                      d.green_alpha * of_d);
}
