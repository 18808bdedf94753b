#pragma once

#include "files/disk.hpp"

#include <cstddef>
#include <cstdint>

/// What a pack may hold: well above real use, and low enough that a hostile pack does no harm.
/// files/limits.hpp has those of the folder or zip as a whole. docs/packs.md lists them all.
namespace tractrix::content::limits {

inline constexpr std::size_t manifest_bytes = files::mebibyte / 4;
inline constexpr std::size_t source_bytes = 4 * files::mebibyte;
inline constexpr std::size_t png_bytes = 32 * files::mebibyte;
inline constexpr std::size_t svg_bytes = files::mebibyte;
inline constexpr std::size_t audio_bytes = 64 * files::mebibyte;

// In characters.
inline constexpr std::size_t name_length = 64;
inline constexpr std::size_t description_length = 500;
inline constexpr std::size_t path_length = 255;

inline constexpr std::size_t stages = 99;
inline constexpr std::size_t of_each_kind = 1000; ///< Looks, sounds, pieces of music, backdrops.
inline constexpr std::size_t backdrop_layers = 16;

inline constexpr int sound_seconds = 600; ///< Of all the sounds together; music is not counted.

inline constexpr int image_side = 4096;
inline constexpr std::int64_t image_pixels = 64'000'000; ///< Of all the pack's images together.

} // namespace tractrix::content::limits
