#include "po/plural_rule.hpp"

#include <array>
#include <charconv>
#include <optional>

namespace tractrix::po {
namespace {

using Number = std::uint64_t;

/// Several times the longest real rule. It also limits how deeply the evaluator recurses.
constexpr std::size_t max_rule_length = 500;

struct Operator {
    std::string_view symbol;
    int precedence;
    Number (*apply)(Number, Number);
};

constexpr Number truth(bool value) { return value ? 1 : 0; }

// "<=" comes before "<", so that the longer symbol is tried first.
constexpr std::array<Operator, 13> operators{{
    {"||", 1, [](Number a, Number b) { return truth(a != 0 || b != 0); }},
    {"&&", 2, [](Number a, Number b) { return truth(a != 0 && b != 0); }},
    {"==", 3, [](Number a, Number b) { return truth(a == b); }},
    {"!=", 3, [](Number a, Number b) { return truth(a != b); }},
    {"<=", 4, [](Number a, Number b) { return truth(a <= b); }},
    {">=", 4, [](Number a, Number b) { return truth(a >= b); }},
    {"<", 4, [](Number a, Number b) { return truth(a < b); }},
    {">", 4, [](Number a, Number b) { return truth(a > b); }},
    {"+", 5, [](Number a, Number b) { return a + b; }},
    {"-", 5, [](Number a, Number b) { return a - b; }},
    {"*", 6, [](Number a, Number b) { return a * b; }},
    {"/", 6, [](Number a, Number b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Number a, Number b) { return b == 0 ? 0 : a % b; }},
}};

class Evaluator {
public:
    Evaluator(std::string_view expression, Number n) : rest_(expression), n_(n) {}

    /// Nothing if the syntax is wrong.
    std::optional<Number> evaluate() {
        const Number value = conditional();
        return valid_ && rest_.empty() ? std::optional(value) : std::nullopt;
    }

private:
    bool accept(std::string_view symbol) {
        const bool found = rest_.starts_with(symbol);
        rest_.remove_prefix(found ? symbol.size() : 0);
        return found;
    }

    void expect(std::string_view symbol) { valid_ = accept(symbol) && valid_; }

    Number conditional() {
        const Number condition = binary(1);
        if (!accept("?")) {
            return condition;
        }
        const Number if_true = conditional();
        expect(":");
        const Number if_false = conditional();
        return condition != 0 ? if_true : if_false;
    }

    const Operator* accept_operator(int min_precedence) {
        for (const Operator& one : operators) {
            if (one.precedence >= min_precedence && accept(one.symbol)) {
                return &one;
            }
        }
        return nullptr;
    }

    Number binary(int min_precedence) {
        Number value = operand();
        while (const Operator* next = accept_operator(min_precedence)) {
            value = next->apply(value, binary(next->precedence + 1));
        }
        return value;
    }

    Number operand() {
        if (accept("n")) {
            return n_;
        }
        if (accept("!")) {
            return truth(operand() == 0);
        }
        Number value = 0;
        if (accept("(")) {
            value = conditional();
            expect(")");
            return value;
        }
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
        valid_ = valid_ && error == std::errc{};
        return value;
    }

    std::string_view rest_;
    Number n_;
    bool valid_ = true;
};

/// What stands between `name` and the next semicolon, with no spaces.
std::string value_after(std::string_view name, std::string_view rule) {
    std::string text(rule);
    std::erase_if(text, [](char byte) { return byte == ' ' || byte == '\t'; });
    const std::size_t start = text.find(name);
    if (start == std::string::npos) {
        return "";
    }
    text.erase(0, start + name.size());
    return text.substr(0, text.find(';'));
}

} // namespace

PluralRule::PluralRule(std::string_view text, const files::Location& where)
    : count_(0), expression_(value_after("plural=", text)) {
    const std::string count = value_after("nplurals=", text);
    std::from_chars(count.data(), count.data() + count.size(), count_);
    if (count_ == 0 || text.size() > max_rule_length || !Evaluator(expression_, 0).evaluate()) {
        throw files::Error(where, "the header's Plural-Forms is not a rule such as "
                                  "\"nplurals=2; plural=n != 1;\"; copy your language's from the "
                                  "gettext manual");
    }
}

std::size_t PluralRule::form_for(std::uint64_t n) const {
    const Number form = Evaluator(expression_, n).evaluate().value_or(0);
    return form < count_ ? static_cast<std::size_t>(form) : 0;
}

} // namespace tractrix::po
