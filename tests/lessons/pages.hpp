#pragma once

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>

namespace tractrix::lessons {

/// The text without what a formatter may change: white space, and where comments break.
inline std::string squeezed(std::string_view text) {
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

} // namespace tractrix::lessons
