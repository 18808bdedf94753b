// Languages differ in how many plural forms they have: Japanese has one, English two and Arabic
// six. The header of a .po file gives the rule as an expression in C, such as "nplurals=2; plural=n
// != 1;". It is evaluated here by precedence climbing.
#pragma once

#include "files/error.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace tractrix::po {

class PluralRule {
public:
    /// The rule of English.
    PluralRule() = default;

    /// `text` is the value of Plural-Forms. Throws a files::Error at `where` if it is not a rule.
    PluralRule(std::string_view text, const files::Location& where);

    [[nodiscard]] std::size_t count() const { return count_; }

    /// The form that goes with the number `n`. It is always less than `count()`.
    [[nodiscard]] std::size_t form_for(std::uint64_t n) const;

private:
    std::size_t count_ = 2;
    std::string expression_ = "n!=1"; ///< With no spaces.
};

} // namespace tractrix::po
