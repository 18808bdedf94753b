// Reads the numbers in the headers of binary files. Bytes past the end count as zero, so a file
// that is cut short can never cause a read outside it.

#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace tractrix::content {

/// Up to `size` bytes from offset `at`. Unlike `substr`, it allows an offset past the end.
/// The numbers have 64 bits so that they do not wrap round where `size_t` has 32, as on the web.
[[nodiscard]] inline std::string_view slice(std::string_view bytes, std::uint64_t at,
                                            std::uint64_t size = UINT64_MAX) {
    const auto capped = [&](std::uint64_t count) {
        return static_cast<std::size_t>(std::min<std::uint64_t>(count, bytes.size()));
    };
    return bytes.substr(capped(at), capped(size));
}

[[nodiscard]] inline std::uint32_t byte_at(std::string_view bytes, std::size_t at) {
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

/// An integer of `size` bytes whose least significant byte comes first.
[[nodiscard]] inline std::uint64_t little_endian(std::string_view bytes, std::size_t at,
                                                 std::size_t size) {
    std::uint64_t value = 0;
    for (std::size_t i = size; i > 0; --i) {
        value = value << 8 | byte_at(bytes, at + i - 1);
    }
    return value;
}

/// An integer of `size` bytes whose most significant byte comes first.
[[nodiscard]] inline std::uint64_t big_endian(std::string_view bytes, std::size_t at,
                                              std::size_t size) {
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < size; ++i) {
        value = value << 8 | byte_at(bytes, at + i);
    }
    return value;
}

} // namespace tractrix::content
