// Helpers for the tests that compare the pages under docs/ with the code. They normalise text, so
// that reformatting either side does not make a comparison fail.

#pragma once

#include "lessons/framework/markup.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>

namespace tractrix::lessons {

/// Returns the text without what a formatter may change: white space, and the slashes that begin
/// each line of a comment.
inline std::string normalised(std::string_view text) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text.substr(i).starts_with("//")) {
            i = std::min(text.find_first_not_of('/', i), text.size()) - 1;
        } else if (std::isspace(static_cast<unsigned char>(text[i])) == 0) {
            result += text[i];
        }
    }
    return result;
}

/// A lesson's page, in which a test looks for the numbers that it has calculated.
struct Page {
    std::string name;

    template <class... Values>
    void says(fmt::format_string<Values...> format, Values&&... values) const {
        const std::string words =
            with_minus_signs(fmt::format(format, std::forward<Values>(values)...));
        const std::string text =
            normalised(test::contents_of(test::source_dir() / "docs/lessons" / (name + ".md")));
        CHECK_MESSAGE(text.find(normalised(words)) != std::string::npos, name,
                      ".md lacks: ", words);
    }
};

/// The number of the first tick on which `tick` returns true.
template <class Tick>
int first_tick_when(Tick tick) {
    int count = 1;
    while (!tick() && count < 10'000) {
        ++count;
    }
    return count;
}

} // namespace tractrix::lessons
