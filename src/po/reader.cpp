#include "po/reader.hpp"

#include "files/error.hpp"
#include "files/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace tractrix::po {
namespace {

class Reader {
public:
    Reader(std::string_view text, const std::string& file) : rest_(text), file_(file) {}

    std::vector<Entry> read_all() {
        std::vector<Entry> entries;
        for (skip_blanks(); !rest_.empty(); skip_blanks()) {
            entries.push_back(read_entry());
        }
        return entries;
    }

private:
    [[noreturn]] void fail(std::string problem) const {
        throw files::Error({file_, line_}, std::move(problem));
    }

    [[nodiscard]] std::string_view rest_of_line() const {
        return rest_.substr(0, rest_.find('\n'));
    }

    /// Skips spaces and comments, and notes whether the comments mark the next entry as fuzzy.
    void skip_blanks() {
        while (rest_.find_first_of("# \t\n\f\v") == 0) {
            const std::string_view blank = rest_[0] == '#' ? rest_of_line() : rest_.substr(0, 1);
            if (blank.starts_with("#,") && blank.find("fuzzy") != std::string_view::npos) {
                fuzzy_ = true;
            } else if (blank.starts_with("#~")) {
                fuzzy_ = false; // The mark belonged to this obsolete entry.
            }
            line_ += blank == "\n" ? 1 : 0;
            rest_.remove_prefix(blank.size());
        }
    }

    bool accept(std::string_view keyword) {
        if (rest_.substr(0, rest_.find_first_of("\" \t\n")) != keyword) {
            return false;
        }
        rest_.remove_prefix(keyword.size());
        return true;
    }

    std::string expect(std::string_view keyword) {
        if (!accept(keyword)) {
            fail(rest_.empty() ? fmt::format("the file ends where {} should be", keyword)
                               : fmt::format("{} should be here, but this line has: {}", keyword,
                                             files::excerpt(rest_of_line(), 40)));
        }
        return read_text();
    }

    Entry read_entry() {
        Entry entry{.line = line_, .fuzzy = std::exchange(fuzzy_, false)};
        if (accept("msgctxt")) {
            entry.context = read_text();
        }
        entry.id = expect("msgid");
        if (!accept("msgid_plural")) {
            entry.translations = {expect("msgstr")};
            return entry;
        }
        entry.plural_id = read_text();
        do {
            entry.translations.push_back(
                expect(fmt::format("msgstr[{}]", entry.translations.size())));
        } while (rest_.starts_with("msgstr"));
        return entry;
    }

    /// One or more quoted strings, joined.
    std::string read_text() {
        const int keyword_line = line_;
        skip_blanks();
        if (!rest_.starts_with('"')) {
            throw files::Error({file_, keyword_line}, "the text must be in straight double quotes");
        }
        std::string text;
        for (; rest_.starts_with('"'); skip_blanks()) {
            rest_.remove_prefix(1);
            for (char next = take(); next != '"'; next = take()) {
                text += next == '\\' ? read_escape() : next;
            }
        }
        if (!files::is_utf8(text)) {
            throw files::Error({file_, keyword_line}, "the escapes in this text are not UTF-8");
        }
        return text;
    }

    char take() {
        if (rest_.empty() || rest_[0] == '\n') {
            fail("this line lacks its closing quote");
        }
        const char first = rest_[0];
        rest_.remove_prefix(1);
        return first;
    }

    /// What follows a backslash, as in C.
    char read_escape() {
        const bool hex = rest_.starts_with('x');
        const std::string_view digits = hex ? rest_.substr(1, 2) : rest_.substr(0, 3);
        unsigned char byte = 0;
        if (const auto [end, error] =
                std::from_chars(digits.data(), digits.data() + digits.size(), byte, hex ? 16 : 8);
            error == std::errc{}) {
            rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
            return static_cast<char>(byte);
        }
        constexpr std::string_view letters = R"(abfnrtv\")";
        constexpr std::string_view meanings = "\a\b\f\n\r\t\v\\\"";
        const std::size_t index = letters.find(take());
        if (index == std::string_view::npos) {
            fail(R"(this line has an unknown escape; write \\ for a backslash)");
        }
        return meanings[index];
    }

    std::string_view rest_;
    const std::string& file_;
    int line_ = 1;
    bool fuzzy_ = false;
};

} // namespace

std::vector<Entry> read_entries(std::string_view bytes, const std::string& file) {
    const std::string text = files::decode_text(bytes, file);
    return Reader(text, file).read_all();
}

} // namespace tractrix::po
