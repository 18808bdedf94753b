#include "i18n/script_text.hpp"

#include "i18n/language.hpp"
#include "po/placeholders.hpp"

#include <charconv>
#include <span>

namespace tractrix::i18n {
namespace {

constexpr std::string_view open_mark = "\xef\xb7\x90";
constexpr std::string_view next_mark = "\xef\xb7\x91";
constexpr std::string_view close_mark = "\xef\xb7\x92";
constexpr std::size_t first_argument = 3;
/// Texts inside texts could otherwise multiply without limit.
constexpr std::size_t max_filled_bytes = 8'000;

using Fields = std::vector<std::string>;

/// Placeholders with names, such as "{fire}", are left for the caption to fill in.
std::string filled(std::string_view pattern, std::span<const std::string> arguments) {
    std::string text;
    for (const po::Piece& piece : po::pieces_of(pattern)) {
        const std::string& name = piece.placeholder;
        std::size_t index = arguments.size();
        std::from_chars(name.data(), name.data() + name.size(), index);
        if (index < arguments.size()) {
            text +=
                text.size() + arguments[index].size() > max_filled_bytes ? "" : arguments[index];
        } else {
            text += piece.text == "{{" || piece.text == "}}" ? piece.text.substr(1) : piece.text;
        }
    }
    return text;
}

std::string unpacked(Fields fields) {
    if (fields.size() < first_argument) {
        return "";
    }
    po::Message message{.context = fields[0], .id = fields[1], .plural_id = fields[2]};
    const std::span<std::string> arguments = std::span(fields).subspan(first_argument);
    if (!arguments.empty()) {
        const std::string_view count =
            std::string_view(arguments[0]).substr(arguments[0].starts_with('-') ? 1 : 0);
        std::from_chars(count.data(), count.data() + count.size(), message.count);
    }
    for (std::string& argument : arguments) {
        argument = look_up({.id = argument});
    }
    return filled(look_up(message), arguments);
}

} // namespace

std::string translate_script_text(std::string_view text) {
    if (text.find(open_mark) == std::string_view::npos) {
        return look_up({.id = text});
    }
    // The texts that have been opened and not yet closed. The first collects the result.
    std::vector<Fields> stack{Fields(1)};
    while (!text.empty()) {
        std::size_t length = open_mark.size();
        if (text.starts_with(open_mark)) {
            stack.emplace_back(1);
        } else if (text.starts_with(next_mark) && stack.size() > 1) {
            stack.back().emplace_back();
        } else if (text.starts_with(close_mark) && stack.size() > 1) {
            const std::string inner = unpacked(std::move(stack.back()));
            stack.pop_back();
            stack.back().back() += inner;
        } else {
            length = 1;
            stack.back().back() += text.front();
        }
        text.remove_prefix(length);
    }
    return stack.front().front();
}

} // namespace tractrix::i18n
