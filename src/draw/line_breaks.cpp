#include "draw/line_breaks.hpp"

#include "files/text.hpp"

#include <unilbrk.h>
#include <utf8proc.h>

#include <cstdint>
#include <string>

namespace tractrix::draw {
namespace {

/// Unicode lets Korean break between any two syllables, and suggests this change for text that is
/// not justified: treat them as letters, so that lines break at spaces.
char32_t tailored(char32_t character) {
    const unsigned kind =
        utf8proc_get_property(static_cast<utf8proc_int32_t>(character))->boundclass;
    return kind == UTF8PROC_BOUNDCLASS_LV || kind == UTF8PROC_BOUNDCLASS_LVT ? U'a' : character;
}

} // namespace

std::vector<bool> line_starts_allowed(std::string_view text) {
    std::vector<std::uint32_t> characters;
    std::vector<std::size_t> starts;
    for (std::string_view rest = text; !rest.empty();) {
        starts.push_back(text.size() - rest.size());
        characters.push_back(tailored(files::take_code_point(rest)));
    }
    std::string before(characters.size(), UC_BREAK_PROHIBITED); // A verdict for each character.
    u32_possible_linebreaks(characters.data(), characters.size(), "UTF-8", before.data());

    std::vector<bool> allowed(text.size());
    for (std::size_t i = 1; i < characters.size(); ++i) {
        allowed[starts[i]] = before[i] == UC_BREAK_POSSIBLE || before[i - 1] == UC_BREAK_MANDATORY;
    }
    return allowed;
}

} // namespace tractrix::draw
