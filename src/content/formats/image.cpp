#include "content/formats/image.hpp"

#include "content/formats/bytes.hpp"
#include "content/limits.hpp"
#include "files/error.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <array>
#include <utility>

namespace tractrix::content {
namespace {

using namespace std::string_view_literals;

// Each reader below gives nothing if its file is cut short or damaged.
using MaybeHeader = std::optional<ImageHeader>;

/// A PNG is a series of chunks: a header (IHDR), pixels (IDAT) and an end marker (IEND).
MaybeHeader read_png(std::string_view bytes, const std::string& /*file*/) {
    constexpr std::size_t overhead = 12; // The bytes of a chunk's length, type and CRC.
    ImageHeader header{.format = ImageFormat::png,
                       .size = {big_endian(bytes, 16, 4), big_endian(bytes, 20, 4)}};
    std::string_view chunks = slice(bytes, 8);
    if (!chunks.starts_with("\0\0\0\x0DIHDR"sv)) {
        return std::nullopt;
    }
    bool has_pixels = false;
    while (big_endian(chunks, 0, 4) + overhead <= chunks.size()) {
        const std::string_view type = chunks.substr(4, 4);
        if (type == "IEND") {
            return has_pixels ? MaybeHeader(header) : std::nullopt;
        }
        has_pixels = has_pixels || type == "IDAT";
        header.animated = header.animated || (type == "acTL" && big_endian(chunks, 8, 4) > 1);
        if (type == "tRNS" && slice(bytes, 24, 2) == "\x10\x02") { // 16 bits each of R, G and B.
            header.colour_key =
                byte_at(chunks, 8) << 16 | byte_at(chunks, 10) << 8 | byte_at(chunks, 12);
        }
        chunks = slice(chunks, big_endian(chunks, 0, 4) + overhead);
    }
    return std::nullopt;
}

/// A camera stores its pixels as the sensor saw them, and notes in Exif which way up it was held.
int exif_orientation(std::string_view exif) {
    constexpr std::uint64_t orientation_tag = 0x112;
    const auto number = exif.starts_with("II") ? little_endian : big_endian;
    const std::string_view directory = slice(exif, number(exif, 4, 4));
    const auto entries = std::min<std::uint64_t>(number(directory, 0, 2), exif.size() / 12);
    for (std::size_t i = 0; i < entries; ++i) {
        const std::string_view entry = slice(directory, 2 + 12 * i, 12);
        const std::uint64_t value = number(entry, 8, 2);
        if (number(entry, 0, 2) == orientation_tag && value >= 1 && value <= 8) {
            return static_cast<int>(value);
        }
    }
    return 1;
}

/// A JPEG is a series of segments. Each starts with 0xFF and a marker that says what it holds.
MaybeHeader read_jpeg(std::string_view bytes, const std::string& file) {
    constexpr int max_scans = 100; // Each is a pass over the whole image. Ten is usual.
    ImageHeader header{.format = ImageFormat::jpeg};
    int frames = 0;
    int scans = 0;
    for (std::size_t at = 2; at < bytes.size(); at = bytes.find('\xFF', at)) {
        const std::uint32_t marker = byte_at(bytes, ++at);
        if (marker == 0xD9) { // The end of the image.
            if (header.orientation > 4) {
                std::swap(header.size.x, header.size.y);
            }
            return frames == 1 && scans > 0 && scans <= max_scans ? MaybeHeader(header)
                                                                  : std::nullopt;
        }
        if (marker <= 1 || marker == 0xFF || (marker >= 0xD0 && marker <= 0xD8)) {
            continue; // These occur among the compressed pixels, and have no body.
        }
        const std::string_view body = slice(bytes, at + 3, big_endian(bytes, at + 1, 2) - 2);
        if ((marker & 0xF0) == 0xC0 && marker != 0xC4 && marker != 0xC8 && marker != 0xCC) {
            ++frames;
            header.size = {big_endian(body, 3, 2), big_endian(body, 1, 2)};
            if (byte_at(body, 5) == 4) {
                throw files::Error({file}, "this JPEG is CMYK, for printing; export it as RGB");
            }
        } else if (marker == 0xDA) {
            ++scans;
        } else if (marker == 0xE1 && body.starts_with("Exif\0\0"sv)) {
            header.orientation = exif_orientation(body.substr(6));
        }
        at += 3 + body.size();
    }
    return std::nullopt;
}

MaybeHeader read_webp(std::string_view bytes, const std::string& file) {
    if (little_endian(bytes, 4, 4) + 8 > bytes.size()) {
        return std::nullopt;
    }
    ImageHeader header{.format = ImageFormat::webp};
    const std::string_view type = slice(bytes, 8, 8);
    if (type == "WEBPVP8 ") { // Lossy.
        header.size = {little_endian(bytes, 26, 2) & 0x3FFF, little_endian(bytes, 28, 2) & 0x3FFF};
    } else if (type == "WEBPVP8L") { // Lossless.
        const std::uint64_t bits = little_endian(bytes, 21, 4);
        header.size = {(bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1};
    } else if (type == "WEBPVP8X") { // Either of those, with extras.
        header.size = {little_endian(bytes, 24, 3) + 1, little_endian(bytes, 27, 3) + 1};
        if ((byte_at(bytes, 20) & 2) != 0) {
            throw files::Error({file}, "this WebP is animated; put its frames side by side in one "
                                       "image, and set frames in pack.toml");
        }
    } else {
        return std::nullopt;
    }
    return header;
}

/// A GIF is a series of blocks. A frame (`,`) may cover only a part of the whole image.
MaybeHeader read_gif(std::string_view bytes, const std::string& /*file*/) {
    const auto pair_at = [&](std::size_t at) {
        return glm::vec2(little_endian(bytes, at, 2), little_endian(bytes, at + 2, 2));
    };
    const auto palette_size = [&](std::size_t flags_at) -> std::size_t {
        const std::uint32_t flags = byte_at(bytes, flags_at);
        return (flags & 0x80) != 0 ? 6 << (flags & 7) : 0;
    };
    ImageHeader header{.format = ImageFormat::gif, .size = pair_at(6)};
    int frames = 0;
    std::size_t at = 13 + palette_size(10);
    while (byte_at(bytes, at) == ',' || byte_at(bytes, at) == '!') {
        const bool is_frame = bytes[at] == ',';
        if (is_frame && ++frames == 1) {
            header.corner = pair_at(at + 1);
            header.size = glm::max(header.size, pair_at(at + 1) + pair_at(at + 5));
        }
        at += is_frame ? 11 + palette_size(at + 9) : 2;
        while (byte_at(bytes, at) != 0) { // The data comes in pieces, each led by its length.
            at += 1 + byte_at(bytes, at);
        }
        ++at;
        if (is_frame && frames == 1) {
            header.bytes_to_decode = at;
        }
    }
    header.animated = frames > 1;
    return frames > 0 && at <= bytes.size() ? MaybeHeader(header) : std::nullopt;
}

MaybeHeader read_bmp(std::string_view bytes, const std::string& /*file*/) {
    if (little_endian(bytes, 10, 4) >= bytes.size() || bytes.size() < 26) {
        return std::nullopt;
    }
    const bool oldest_version = little_endian(bytes, 14, 4) == 12;
    // A negative height means that the top row comes first.
    const glm::vec2 size = oldest_version
                               ? glm::vec2(little_endian(bytes, 18, 2), little_endian(bytes, 20, 2))
                               : glm::vec2(little_endian(bytes, 18, 4),
                                           static_cast<std::int32_t>(little_endian(bytes, 22, 4)));
    return ImageHeader{.format = ImageFormat::bmp, .size = glm::abs(size)};
}

struct BitmapReader {
    std::string_view name;
    std::string_view magic_number;
    MaybeHeader (*read)(std::string_view bytes, const std::string& file);
};

constexpr std::array<BitmapReader, 5> bitmap_readers{{
    {"PNG", "\x89PNG\r\n\x1A\n", read_png},
    {"JPEG", "\xFF\xD8\xFF", read_jpeg},
    {"WebP", "RIFF", read_webp},
    {"GIF", "GIF8", read_gif},
    {"BMP", "BM", read_bmp},
}};

void reject_other_formats(std::string_view bytes, const std::string& file) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> others{{
        {"8BPS", "a Photoshop file"},
        {"II*\0"sv, "a TIFF"},
        {"MM\0*"sv, "a TIFF"},
        {"gimp", "a GIMP file"},
        {"%PDF", "a PDF"},
    }};
    for (const auto& [start, format] : others) {
        if (bytes.starts_with(start)) {
            throw files::Error({file},
                               fmt::format("this image is {}; export it as PNG or SVG", format));
        }
    }
    if (slice(bytes, 4, 4) == "ftyp") {
        throw files::Error({file}, "this image is an AVIF or a HEIC; export it as PNG or JPEG");
    }
}

} // namespace

std::optional<ImageHeader> read_bitmap_header(std::string_view bytes, const std::string& file) {
    for (const auto& [name, magic_number, read] : bitmap_readers) {
        if (!bytes.starts_with(magic_number)) {
            continue;
        }
        const MaybeHeader header = read(bytes, file);
        if (!header) {
            throw files::Error(
                {file}, fmt::format("this {} is cut short or damaged; export it again", name));
        }
        const glm::vec2 size = header->size;
        if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > limits::image_side) {
            throw files::Error({file}, fmt::format("this image is {:.0f} by {:.0f} pixels; make "
                                                   "each side from 1 to {}",
                                                   size.x, size.y, limits::image_side));
        }
        return header;
    }
    reject_other_formats(bytes, file);
    return std::nullopt;
}

} // namespace tractrix::content
