#include "files/text.hpp"

#include "files/error.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdint>

namespace tractrix::files {
namespace {

using namespace std::string_view_literals;

enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big };

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

struct Character {
    std::int32_t code = -1; ///< Negative if the bytes are not UTF-8.
    std::size_t size = 1;
};

Character first_character(std::string_view text) {
    Character first;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &first.code);
    return size > 0 ? Character{first.code, static_cast<std::size_t>(size)} : Character{};
}

bool is_control(std::int32_t code) {
    return code >= 0 && (code < 0x20 || (code >= 0x7F && code < 0xA0));
}

/// The offset of the first byte that is not UTF-8, or the size if all are.
std::size_t valid_length(std::string_view text) {
    std::size_t at = 0;
    while (at < text.size()) {
        const bool ascii = static_cast<unsigned char>(text[at]) < 0x80; // Most is, and it is quick.
        const Character next = ascii ? Character{text[at]} : first_character(text.substr(at));
        if (next.code < 0) {
            break;
        }
        at += next.size;
    }
    return at;
}

/// With no byte order mark, UTF-16 shows itself by the zero half of each ASCII character.
Encoding guess_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) {
        return Encoding::utf16_little;
    }
    if (bytes.starts_with("\xFE\xFF")) {
        return Encoding::utf16_big;
    }
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
    }
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more <= bytes.size() / 16 || more < 4 * fewer) {
        return Encoding::utf8;
    }
    return zeros[1] > zeros[0] ? Encoding::utf16_little : Encoding::utf16_big;
}

std::string from_utf16(std::string_view bytes, Encoding encoding, const std::string& file) {
    const std::size_t high = encoding == Encoding::utf16_little ? 1 : 0;
    const auto take_unit = [&]() -> std::int32_t {
        if (bytes.size() < 2) {
            return -1;
        }
        const std::int32_t unit = static_cast<unsigned char>(bytes[high]) << 8 |
                                  static_cast<unsigned char>(bytes[1 - high]);
        bytes.remove_prefix(2);
        return unit;
    };
    std::string text;
    while (!bytes.empty()) {
        std::int32_t code = take_unit();
        if (code >= 0xD800 && code < 0xDC00) { // The first half of a surrogate pair.
            const std::int32_t low = take_unit() - 0xDC00;
            code = low >= 0 && low < 0x400 ? 0x10000 + ((code - 0xD800) << 10) + low : -1;
        }
        if (code < 0 || !utf8proc_codepoint_valid(code)) {
            throw Error({file, line_at(text, text.size())},
                        "this UTF-16 text is damaged or cut short; save the file again as UTF-8");
        }
        std::array<utf8proc_uint8_t, 4> encoded{};
        const auto size = utf8proc_encode_char(code, encoded.data());
        text.append(encoded.begin(), encoded.begin() + size);
    }
    return text;
}

std::string with_lf_line_ends(std::string_view text) {
    if (text.find('\r') == std::string_view::npos) {
        return std::string(text);
    }
    std::string result;
    result.reserve(text.size());
    char previous = '\0';
    for (const char c : text) {
        if (c != '\n' || previous != '\r') {
            result += c == '\r' ? '\n' : c;
        }
        previous = c;
    }
    return result;
}

void require_utf8_text(std::string_view text, const std::string& file) {
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        throw Error({file, line_at(text, zero)},
                    "a zero byte, so this is not a text file; save it as plain text in UTF-8");
    }
    if (const std::size_t at = valid_length(text); at < text.size()) {
        throw Error({file, line_at(text, at)},
                    fmt::format("byte 0x{:02X} is not UTF-8, so the file is probably in a legacy "
                                "code page such as Windows-1252 or Shift_JIS; save it as UTF-8",
                                static_cast<unsigned char>(text[at])));
    }
}

} // namespace

std::string decode_text(std::string_view bytes, const std::string& file) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) {
        throw Error({file, 1}, "this text is UTF-32; save it as UTF-8");
    }
    const Encoding encoding = guess_encoding(bytes);
    std::string text = encoding == Encoding::utf8
                           ? with_lf_line_ends(bytes)
                           : with_lf_line_ends(from_utf16(bytes, encoding, file));
    std::size_t marks = 0; // Some tools add a mark to a file that already has one.
    while (std::string_view(text).substr(marks).starts_with(utf8_mark)) {
        marks += utf8_mark.size();
    }
    text.erase(0, marks);
    require_utf8_text(text, file);
    return text;
}

bool is_utf8(std::string_view text) { return valid_length(text) == text.size(); }

std::size_t count_characters(std::string_view text) {
    const auto starts_one = [](char c) { return (static_cast<unsigned char>(c) & 0xC0) != 0x80; };
    return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), starts_one));
}

bool has_control_character(std::string_view text) {
    while (!text.empty()) {
        const Character next = first_character(text);
        if (is_control(next.code)) {
            return true;
        }
        text.remove_prefix(next.size);
    }
    return false;
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const Character next = first_character(text);
        const bool plain = next.code >= 0 && !is_control(next.code);
        for (const char c : text.substr(0, next.size)) {
            shown +=
                plain ? std::string(1, c) : fmt::format("\\x{:02x}", static_cast<unsigned char>(c));
        }
        text.remove_prefix(next.size);
    }
    return shown;
}

int line_at(std::string_view text, std::size_t offset) {
    text = text.substr(0, offset);
    return 1 + static_cast<int>(std::count(text.begin(), text.end(), '\n'));
}

} // namespace tractrix::files
