// An MP3 has no header for the whole file. It is a series of frames, each with four bytes that give
// its sample rate and bit rate. The decoder skips any junk between frames, so this does too.

#include "content/formats/audio_readers.hpp"
#include "content/formats/bytes.hpp"

#include <array>

namespace tractrix::content {
namespace {

struct Mp3Frame {
    bool is_layer_3 = false; ///< MP3 is short for MPEG audio layer 3.
    std::size_t size = 0;
    double seconds = 0;
};

/// Kilobits a second: layers 1, 2 and 3 of MPEG 1, then layer 1 and the other layers of MPEG 2.
constexpr std::array<std::array<std::uint32_t, 15>, 5> bit_rates{{
    {0, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448},
    {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384},
    {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},
    {0, 32, 48, 56, 64, 80, 96, 112, 128, 144, 160, 176, 192, 224, 256},
    {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
}};

std::optional<Mp3Frame> mp3_frame(std::string_view bytes) {
    constexpr std::array<std::uint32_t, 4> sample_rates{44'100, 48'000, 32'000, 0};
    constexpr std::array<std::uint32_t, 4> rate_divisors{4, 0, 2, 1}; // MPEG 2.5, none, 2 and 1.
    const std::uint64_t header = big_endian(bytes, 0, 4);
    const std::uint32_t divisor = rate_divisors.at(header >> 19 & 3);
    const std::uint32_t full_rate = sample_rates.at(header >> 10 & 3);
    const auto layer = static_cast<std::size_t>(4 - (header >> 17 & 3));
    const std::uint64_t bit_rate_index = header >> 12 & 15;
    if (header >> 21 != 0x7FF || divisor == 0 || full_rate == 0 || layer == 4 ||
        bit_rate_index == 15) {
        return std::nullopt;
    }
    const bool mpeg_1 = divisor == 1;
    const std::uint32_t rate = full_rate / divisor;
    const std::uint32_t samples = layer == 1 ? 384 : (layer == 2 || mpeg_1 ? 1152 : 576);
    const std::uint32_t kilobits =
        bit_rates.at(mpeg_1 ? layer - 1 : std::min<std::size_t>(layer + 2, 4)).at(bit_rate_index);
    // The size is rounded down to whole slots, and leaves out the padding, which passes as junk.
    const std::size_t slot = layer == 1 ? 4 : 1;
    const std::size_t size = samples * kilobits * 125 / rate / slot * slot;
    return Mp3Frame{.is_layer_3 = layer == 3,
                    .size = std::max<std::size_t>(size, 4),
                    .seconds = static_cast<double>(samples) / rate};
}

} // namespace

bool is_mp3(std::string_view bytes) { return mp3_frame(bytes).value_or(Mp3Frame{}).is_layer_3; }

AudioFile read_mp3(std::string_view bytes, const std::string& file) {
    while (!bytes.empty() && !is_mp3(bytes)) {
        bytes.remove_prefix(1);
    }
    double seconds = 0;
    for (std::size_t at = 0; at < bytes.size();) {
        const Mp3Frame frame = mp3_frame(bytes.substr(at)).value_or(Mp3Frame{.size = 1});
        at += frame.size;
        seconds += at <= bytes.size() ? frame.seconds : 0;
    }
    if (seconds == 0) {
        throw_damaged_audio(file);
    }
    return {.file = file, .bytes = std::string(bytes), .seconds = seconds};
}

} // namespace tractrix::content
