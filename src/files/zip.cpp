#include "files/zip.hpp"

#include "files/error.hpp"
#include "files/path.hpp"
#include "files/text.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <memory>
#include <new>

namespace tractrix::files {
namespace {

using namespace std::string_view_literals;

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using Member = std::unique_ptr<zip_file_t, decltype(&zip_fclose)>;

constexpr std::string_view empty_zip = "PK\5\6\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"sv;

// A zip made on Unix keeps each file's mode in the top half of its attributes.
constexpr zip_uint32_t mode_kind = 0170000U << 16;
constexpr zip_uint32_t mode_link = 0120000U << 16;
constexpr zip_uint32_t mode_plain_file = 0100644U << 16;

ZipSource memory_source(std::string_view bytes) {
    ZipSource source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr),
                     zip_source_free);
    if (!source) {
        throw std::bad_alloc();
    }
    return source;
}

/// Null if it fails. The archive takes a share in `source`.
Archive open_archive(const ZipSource& source, int flags) {
    Archive archive(zip_open_from_source(source.get(), flags, nullptr), zip_discard);
    if (archive) {
        zip_source_keep(source.get());
    }
    return archive;
}

std::string why_not_a_zip(std::string_view bytes) {
    if (bytes.starts_with("PK")) {
        return "this zip is cut short or damaged; download or make it again";
    }
    if (bytes.starts_with("Rar!") || bytes.starts_with("7z") || bytes.starts_with("\x1F\x8B")) {
        return "this is a RAR, 7z or gzip archive, not a zip; unpack it first";
    }
    return bytes.empty() ? "this file is empty, not a zip; download or make it again"
                         : "this file is not a zip; check the path";
}

std::string why_unreadable(zip_error_t* error) {
    if (zip_error_code_zip(error) == ZIP_ER_CRC) {
        return "this file is damaged: its CRC is wrong; download or make the zip again";
    }
    return fmt::format("this file is damaged ({}); download or make the zip again",
                       zip_error_strerror(error));
}

/// Other methods than these can be made to take minutes, and not every libzip has them.
void require_plain_storage(zip_t* archive, zip_uint64_t index, const Location& where) {
    zip_stat_t facts;
    if (zip_stat_index(archive, index, 0, &facts) != 0) {
        throw Error(where, why_unreadable(zip_get_error(archive)));
    }
    if (facts.encryption_method != ZIP_EM_NONE) {
        throw Error(where, "this file has a password; make the zip again without one");
    }
    if (facts.comp_method != ZIP_CM_STORE && facts.comp_method != ZIP_CM_DEFLATE) {
        throw Error(where, "this file is compressed in an unusual way; make the zip again with "
                           "the usual method, Deflate");
    }
}

/// `room` is how many bytes the zip may still give.
std::string unpack(zip_t* archive, zip_uint64_t index, const Location& where, std::size_t room,
                   const Limits& limits) {
    require_plain_storage(archive, index, where);
    const Member member(zip_fopen_index(archive, index, 0), zip_fclose);
    if (!member) {
        throw Error(where, why_unreadable(zip_get_error(archive)));
    }
    std::string bytes;
    std::array<char, 16384> chunk{};
    while (const zip_int64_t size = zip_fread(member.get(), chunk.data(), chunk.size())) {
        if (size < 0) {
            throw Error(where, why_unreadable(zip_file_get_error(member.get())));
        }
        if (static_cast<std::size_t>(size) > room - bytes.size()) {
            throw Error(where, fmt::format("with this file the zip unpacks to over the limit of "
                                           "{}; make it smaller",
                                           format_size(limits.bytes)));
        }
        bytes.append(chunk.data(), static_cast<std::size_t>(size));
    }
    return bytes;
}

/// Entries can share their compressed data, and data can unpack to nothing, slowly.
void require_no_overlap(zip_t* archive, std::size_t zip_size, const std::string& file) {
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive, 0));
    for (zip_uint64_t index = 0; index < count; ++index) {
        zip_stat_t facts;
        if (zip_stat_index(archive, index, 0, &facts) != 0 || facts.comp_size > zip_size) {
            throw Error({file}, "this zip is damaged: it lists more data than it holds; download "
                                "or make it again");
        }
        zip_size -= static_cast<std::size_t>(facts.comp_size);
    }
}

bool is_link(zip_t* archive, zip_uint64_t index) {
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && (attributes & mode_kind) == mode_link;
}

/// With no filter, every file is wanted.
std::vector<ZipEntry> unpack_all(zip_t* archive, std::size_t zip_size, const std::string& file,
                                 const Limits& limits, const NameFilter& wanted) {
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive, 0));
    if (count > limits.entries) {
        throw Error({file}, fmt::format("this zip holds over {} files, which is the limit; leave "
                                        "out what is not needed",
                                        limits.entries));
    }
    require_no_overlap(archive, zip_size, file);

    std::vector<ZipEntry> entries;
    std::size_t room = limits.bytes;
    for (zip_uint64_t index = 0; index < count; ++index) {
        // A name that is not UTF-8 is taken to be CP437, as the zip format says.
        const char* spelling = zip_get_name(archive, index, ZIP_FL_ENC_GUESS);
        const std::string name = spelling ? spelling : "";
        if (name.empty() || name.ends_with('/') || name.ends_with('\\') ||
            (wanted && !wanted(name))) {
            continue;
        }
        const Location where{file + "/" + printable(name)};
        entries.push_back({.name = name,
                           .bytes = unpack(archive, index, where, room, limits),
                           .is_link = is_link(archive, index),
                           .legacy_name = name != zip_get_name(archive, index, ZIP_FL_ENC_RAW)});
        room -= entries.back().bytes.size();
    }
    return entries;
}

void add_entry(zip_t* archive, const ZipEntry& entry) {
    const ZipSource source = memory_source(entry.bytes);
    // If told that an ASCII name is UTF-8, only newer versions of libzip mark it so. It is left
    // unmarked, so that every version writes the same header.
    const bool ascii = std::ranges::all_of(entry.name, [](unsigned char c) { return c < 128; });
    const zip_int64_t added = zip_file_add(archive, entry.name.c_str(), source.get(),
                                           ascii ? ZIP_FL_ENC_GUESS : ZIP_FL_ENC_UTF_8);
    if (added < 0) {
        throw Error({printable(entry.name)},
                    fmt::format("cannot put this in a zip: {}", zip_strerror(archive)));
    }
    zip_source_keep(source.get());

    // Zips hold local time, so this is the same date in every time zone.
    std::tm noon{.tm_hour = 12, .tm_mday = 1, .tm_year = 100, .tm_isdst = -1};
    const auto index = static_cast<zip_uint64_t>(added);
    zip_file_set_mtime(archive, index, std::mktime(&noon), 0);
    zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, mode_plain_file);
}

std::string contents(zip_source_t* source) {
    zip_stat_t facts;
    if (zip_source_stat(source, &facts) != 0 || zip_source_open(source) != 0) {
        throw std::bad_alloc(); // Nothing else can go wrong in memory.
    }
    std::string bytes(static_cast<std::size_t>(facts.size), '\0');
    zip_source_read(source, bytes.data(), bytes.size());
    zip_source_close(source);
    return bytes;
}

} // namespace

std::vector<ZipEntry> unzip(std::string_view zip, const std::string& file, const Limits& limits) {
    const ZipSource source = memory_source(zip);
    const Archive archive = open_archive(source, ZIP_RDONLY);
    if (!archive || zip.empty()) {
        throw Error({file}, why_not_a_zip(zip));
    }
    return unpack_all(archive.get(), zip.size(), file, limits, nullptr);
}

std::string zip(const std::vector<ZipEntry>& entries, Compression compression) {
    if (entries.empty()) {
        return std::string(empty_zip); // libzip would write no bytes at all.
    }
    const ZipSource source = memory_source({});
    zip_t* const closing = [&] {
        Archive archive = open_archive(source, ZIP_TRUNCATE);
        if (!archive) {
            throw std::bad_alloc();
        }
        for (const ZipEntry& entry : entries) {
            add_entry(archive.get(), entry);
            if (compression == Compression::none) {
                zip_set_file_compression(archive.get(), zip_get_num_entries(archive.get(), 0) - 1,
                                         ZIP_CM_STORE, 0);
            }
        }
        return archive.release();
    }();
    if (zip_close(closing) != 0) { // It frees the archive only if it succeeds.
        zip_discard(closing);
        throw std::bad_alloc();
    }
    return contents(source.get());
}

std::vector<ZipEntry> read_zip(const std::filesystem::path& path, const Limits& limits) {
    return unzip(read_file(path, limits.bytes), display_path(path), limits);
}

std::vector<ZipEntry> read_from_zip(const std::filesystem::path& path, const NameFilter& wanted,
                                    const Limits& limits) {
    std::error_code error;
    const auto size = static_cast<std::size_t>(std::filesystem::file_size(path, error));
    const Archive archive(error ? nullptr : zip_open(to_utf8(path).c_str(), ZIP_RDONLY, nullptr),
                          zip_discard);
    if (!archive) {
        return read_zip(path, limits); // This fails too, and explains why.
    }
    return unpack_all(archive.get(), size, display_path(path), limits, wanted);
}

void write_zip(const std::filesystem::path& path, const std::vector<ZipEntry>& entries) {
    write_atomically(path, zip(entries));
}

} // namespace tractrix::files
