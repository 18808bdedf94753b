#include "i18n/pseudo.hpp"

#include "files/text.hpp"
#include "po/placeholders.hpp"

#include <array>
#include <tuple>

namespace tractrix::i18n {
namespace {

constexpr int extra_percent = 40;

constexpr std::array<std::string_view, 26> accented_small{
    "à", "ḃ", "ç", "ď", "é", "ḟ", "ĝ", "ĥ", "î", "ĵ", "ķ", "ĺ", "ṁ",
    "ñ", "ö", "ṗ", "ɋ", "ŕ", "š", "ţ", "û", "ṽ", "ŵ", "ẋ", "ý", "ž"};
constexpr std::array<std::string_view, 26> accented_capitals{
    "À", "Ḃ", "Ç", "Ď", "É", "Ḟ", "Ĝ", "Ĥ", "Î", "Ĵ", "Ķ", "Ĺ", "Ṁ",
    "Ñ", "Ö", "Ṗ", "Ɋ", "Ŕ", "Š", "Ţ", "Û", "Ṽ", "Ŵ", "Ẋ", "Ý", "Ž"};

/// Empty if `byte` is not a letter from A to Z.
std::string_view accented(char byte) {
    if (byte >= 'a' && byte <= 'z') {
        return accented_small.at(byte - 'a');
    }
    return byte >= 'A' && byte <= 'Z' ? accented_capitals.at(byte - 'A') : "";
}

} // namespace

std::string pseudo_translation(std::string_view text) {
    std::string result;
    int owed = 50; // In hundredths of a letter. Starting at a half rounds to the nearest.
    for (const po::Piece& piece : po::pieces_of(text)) {
        if (!piece.placeholder.empty()) {
            result += piece.text;
            continue;
        }
        for (std::string_view rest = piece.text; !rest.empty();) {
            const std::string_view start = rest;
            std::ignore = files::take_code_point(rest);
            const std::string_view letter = accented(start.front());
            owed += extra_percent;
            if (letter.empty() || (result.ends_with('[') && rest.starts_with(':'))) {
                result += start.substr(0, start.size() - rest.size());
                continue;
            }
            for (result += letter; owed >= 100; owed -= 100) {
                result += letter;
            }
        }
    }
    return result;
}

} // namespace tractrix::i18n
