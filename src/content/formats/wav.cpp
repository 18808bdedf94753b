// A WAV file is a series of RIFF chunks. "fmt " says how the samples in "data" are coded.

#include "content/formats/audio_readers.hpp"
#include "content/formats/bytes.hpp"
#include "files/error.hpp"

namespace tractrix::content {
namespace {

enum WavCoding : std::uint16_t {
    pcm = 1,
    microsoft_adpcm = 2,
    floats = 3,
    a_law = 6,
    mu_law = 7,
    ima_adpcm = 0x11,
    mp3 = 0x55,
    extensible = 0xFFFE, ///< Means that the real coding is at offset 24.
};

/// The body of the first chunk of the given type, or an empty view if there is none.
std::string_view wav_chunk(std::string_view wav, std::string_view type, const std::string& file) {
    // A program that writes to a pipe cannot go back to fill in a chunk's size, so it writes a
    // placeholder that is at least this large.
    constexpr std::uint64_t unknown_size = 0x7FFF0000;
    std::string_view chunks = wav.substr(12);
    while (chunks.size() >= 8) {
        const std::uint64_t size = little_endian(chunks, 4, 4);
        if (size > chunks.size() - 8 && size < unknown_size) {
            throw_damaged_audio(file);
        }
        if (chunks.starts_with(type)) {
            return slice(chunks, 8, size);
        }
        chunks = slice(chunks, 8 + size + size % 2);
    }
    return {};
}

bool can_decode(std::uint64_t coding, std::uint64_t bits) {
    switch (coding) {
    case pcm:
        return bits >= 8 && bits <= 32 && bits % 8 == 0;
    case floats:
        return bits == 32;
    case a_law:
    case mu_law:
        return bits == 8;
    case microsoft_adpcm:
    case ima_adpcm:
        return bits == 4;
    default:
        return false;
    }
}

} // namespace

AudioFile read_wav(std::string_view bytes, const std::string& file) {
    const std::string_view format = wav_chunk(bytes, "fmt ", file);
    const std::string_view samples = wav_chunk(bytes, "data", file);
    if (format.size() < 16 || samples.empty()) {
        throw_damaged_audio(file);
    }
    const std::uint64_t coding =
        little_endian(format, little_endian(format, 0, 2) == extensible ? 24 : 0, 2);
    if (coding == mp3) {
        return read_mp3(samples, file);
    }
    const std::uint64_t bits = little_endian(format, 14, 2);
    if (!can_decode(coding, bits)) {
        throw files::Error({file}, "this WAV has an unusual codec or sample size; export it as "
                                   "16-bit PCM, or as Ogg Vorbis");
    }
    const std::uint64_t channels = little_endian(format, 2, 2);
    const std::uint64_t rate = little_endian(format, 4, 4);
    require_playable(channels, rate, file);
    // For ADPCM this is slightly too long, because it counts the header of each block as samples.
    const double seconds =
        static_cast<double>(samples.size() * 8) / static_cast<double>(channels * rate * bits);
    return {.file = file, .bytes = std::string(bytes), .seconds = seconds, .adpcm = bits == 4};
}

} // namespace tractrix::content
