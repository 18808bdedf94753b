// The renderer's own form of a colour: 32 bits, with premultiplied alpha.

#pragma once

#include "draw/list.hpp"

#include <cstdint>

namespace tractrix::render {

/// 0xAARRGGBB, with each colour already multiplied by the alpha.
using Pixel = std::uint32_t;

/// Multiplies a colour by its alpha. Blending is then `source + target * (1 - source alpha)`. For
/// additive blending the alpha is set to zero afterwards, which leaves `source + target`. One
/// formula therefore serves both kinds of Blend, and they can share a draw call.
[[nodiscard]] constexpr draw::Colour premultiplied(draw::Colour colour,
                                                   draw::Blend blend = draw::Blend::normal) {
    const auto scaled = [alpha = unsigned{colour.a}](unsigned channel) {
        return static_cast<std::uint8_t>((channel * alpha + 127) / 255);
    };
    return {scaled(colour.r), scaled(colour.g), scaled(colour.b),
            blend == draw::Blend::add ? std::uint8_t{0} : colour.a};
}

[[nodiscard]] constexpr Pixel pixel_of(draw::Colour colour) {
    return Pixel{colour.a} << 24 | Pixel{colour.r} << 16 | Pixel{colour.g} << 8 | colour.b;
}

[[nodiscard]] constexpr draw::Colour colour_of(Pixel pixel) {
    draw::Colour colour = draw::rgb(pixel);
    colour.a = static_cast<std::uint8_t>(pixel >> 24);
    return colour;
}

} // namespace tractrix::render
