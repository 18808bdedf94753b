#include "profile/lenient_table.hpp"

#include "files/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <sstream>
#include <utility>

namespace tractrix::profile {
namespace {

/// With more bad lines than this, what is left is not worth trusting.
constexpr int max_skipped_lines = 40;
/// This is more than a pack may have, because a script can give a section any name.
constexpr int max_dots_on_a_line = 100;

using Lines = std::vector<std::string>;

/// The lines of `text`, with any that is not UTF-8 left empty.
Lines utf8_lines(const std::string& text) {
    Lines lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(files::is_utf8(line) ? line : "");
    }
    return lines;
}

files::TomlTable parse_lines(const Lines& lines, const std::string& file) {
    return files::TomlTable::parse(fmt::format("{}\n", fmt::join(lines, "\n")), file,
                                   max_dots_on_a_line);
}

/// The line to blame for an error noticed at line `noticed`. A list or a string that is never
/// closed is only noticed further down, so this looks back for the last line up to which all is
/// well.
std::size_t line_to_blame(Lines lines, std::size_t noticed) {
    constexpr std::size_t max_lines_back = 8;
    noticed = std::clamp<std::size_t>(noticed, 1, lines.size());
    for (std::size_t line = noticed; line > 0 && line + max_lines_back > noticed; --line) {
        lines.resize(line - 1);
        try {
            parse_lines(lines, "");
            return line;
        } catch (const files::Error&) {
            continue;
        }
    }
    return noticed;
}

/// Empties one bad line after another until the rest parses.
files::TomlTable salvage(Lines lines, const std::string& file, std::vector<files::Error>& errors) {
    for (int skipped = 0; skipped <= max_skipped_lines; ++skipped) {
        try {
            return parse_lines(lines, file);
        } catch (const files::Error& error) {
            const std::size_t line = line_to_blame(lines, error.where().line);
            errors.emplace_back(files::Location{file, static_cast<int>(line)},
                                "this line is not valid TOML");
            lines.at(line - 1).clear();
        }
    }
    return parse_lines({}, file);
}

} // namespace

LenientTable::LenientTable(files::TomlTable table,
                           std::shared_ptr<std::vector<files::Error>> errors)
    : table_(std::move(table)), errors_(std::move(errors)) {}

LenientTable LenientTable::parse(std::string_view bytes, const std::string& file) {
    const auto errors = std::make_shared<std::vector<files::Error>>();
    std::string text(bytes);
    try {
        text = files::decode_text(bytes, file);
    } catch (const files::Error& error) {
        errors->push_back(error); // The lines that the fault did not touch are still of use.
    }
    return {salvage(utf8_lines(text), file, *errors), errors};
}

bool LenientTable::attempt(std::string_view key, const auto& read) {
    asked_.emplace_back(key);
    if (!table_.has(key)) {
        return false;
    }
    try {
        read();
        return true;
    } catch (const files::Error& error) {
        errors_->push_back(error);
        return false;
    }
}

bool LenientTable::read(std::string_view key, bool& value) {
    return attempt(key, [&] { value = *table_.flag(key); });
}

bool LenientTable::read(std::string_view key, int& value, int min, int max) {
    return attempt(key, [&] { value = *table_.integer(key, min, max); });
}

bool LenientTable::read(std::string_view key, std::int64_t& value, std::int64_t min,
                        std::int64_t max) {
    return attempt(key, [&] { value = *table_.integer64(key, min, max); });
}

bool LenientTable::read(std::string_view key, std::string& value) {
    return attempt(key, [&] { value = *table_.text(key); });
}

bool LenientTable::read(std::string_view key, std::vector<std::string>& values) {
    return attempt(key, [&] { values = *table_.texts(key); });
}

bool LenientTable::read(std::string_view key, sim::Difficulty& value) {
    return read(key, value, sim::difficulty_names);
}

std::optional<std::size_t> LenientTable::read_choice(std::string_view key,
                                                     std::span<const std::string_view> names) {
    std::optional<std::size_t> index;
    attempt(key, [&] {
        const std::string name = *table_.text(key);
        const auto found = std::ranges::find(names, files::ascii_lower_case(name));
        if (found == names.end()) {
            throw files::Error(table_.where(key), files::unknown(key, files::printable(name),
                                                                 {names.begin(), names.end()}));
        }
        index = found - names.begin();
    });
    return index;
}

std::optional<LenientTable> LenientTable::table(std::string_view key) {
    std::optional<LenientTable> found;
    attempt(key, [&] { found = LenientTable(table_.table(key), errors_); });
    return found;
}

std::vector<LenientTable> LenientTable::tables(std::string_view key) {
    std::vector<LenientTable> all;
    attempt(key, [&] {
        for (const files::TomlTable& one : table_.tables(key)) {
            all.push_back({one, errors_});
        }
    });
    return all;
}

void LenientTable::reject(std::string_view key, const std::string& problem) {
    errors_->emplace_back(table_.where(key), problem);
}

void LenientTable::finish() {
    for (const std::string& key : table_.keys()) {
        if (std::ranges::find(asked_, key) == asked_.end()) {
            reject(key, files::unknown("key", files::printable(key), asked_));
        }
    }
}

} // namespace tractrix::profile
