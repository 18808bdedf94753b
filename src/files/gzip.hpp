// Compression, through zlib. Unpacking counts the bytes as they come out, because a tiny file, such
// as an .svgz, can unpack to gigabytes (a decompression bomb).
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tractrix::files {

[[nodiscard]] inline bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }

/// It also takes zlib's own format, which is the same but for its header and checksum.
/// Throws an Error that names `file` if it is damaged, or unpacks to over `max_bytes`.
[[nodiscard]] std::string gunzip(std::string_view bytes, const std::string& file,
                                 std::size_t max_bytes);

/// Compresses in zlib's format, as quickly as zlib can. `gunzip` undoes it.
[[nodiscard]] std::string compress(std::string_view bytes);

/// CRC-32, the checksum that gzip, zip and PNG use.
[[nodiscard]] std::uint32_t checksum(std::string_view bytes);

} // namespace tractrix::files
