#include "files/gzip.hpp"

#include "files/disk.hpp"
#include "files/error.hpp"

#include <fmt/format.h>

#include <array>
#include <memory>
#include <new>
#include <vector>

#define ZLIB_CONST
#include <zlib.h>

namespace tractrix::files {

std::string gunzip(std::string_view bytes, const std::string& file, std::size_t max_bytes) {
    constexpr int expect_gzip_or_zlib_header = 32;
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size())};
    if (inflateInit2(&stream, MAX_WBITS + expect_gzip_or_zlib_header) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> ends_the_stream(&stream, inflateEnd);

    std::string unpacked;
    std::array<char, 16384> buffer{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
        stream.avail_out = buffer.size();
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END) {
            throw Error({file}, "this compressed file is cut short or damaged; export it again");
        }
        unpacked.append(buffer.data(), buffer.size() - stream.avail_out);
        if (unpacked.size() > max_bytes) {
            throw Error({file}, fmt::format("this file unpacks to over {}, which is the limit; "
                                            "make it smaller",
                                            format_size(max_bytes)));
        }
    }
    return unpacked;
}

std::string compress(std::string_view bytes) {
    uLong size = compressBound(static_cast<uLong>(bytes.size()));
    std::vector<char> packed(size);
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                  reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uLong>(bytes.size()),
                  Z_BEST_SPEED) != Z_OK) {
        throw std::bad_alloc();
    }
    return {packed.data(), size};
}

std::uint32_t checksum(std::string_view bytes) {
    return static_cast<std::uint32_t>(
        crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

} // namespace tractrix::files
