#include "lessons/framework/markup.hpp"

#include <vector>

namespace tractrix::lessons {
namespace {

constexpr float smallest_markup_size = 6;
constexpr std::string_view colour_letters = "bcegmvx";

/// Text without its markup, and the colour of each of its bytes.
struct ColouredText {
    std::string text;
    std::vector<draw::Colour> colours;
};

draw::Colour colour_for_letter(char letter) {
    using namespace draw::palette;
    constexpr std::array colours{brass, cyan, ember, muted, mint, violet, magenta};
    return colours.at(colour_letters.find(letter));
}

/// Any other "[" is plain text, so a slip in a translation is seen and does no harm.
bool starts_with_colour(std::string_view markup) {
    return markup.size() >= 3 && markup[0] == '[' && markup[2] == ':' &&
           colour_letters.find(markup[1]) != std::string_view::npos;
}

ColouredText parse_markup(std::string_view markup, draw::Colour plain) {
    ColouredText result;
    draw::Colour colour = plain;
    for (std::size_t i = 0; i < markup.size(); ++i) {
        if (starts_with_colour(markup.substr(i))) {
            colour = colour_for_letter(markup.at(i + 1));
            i += 2;
        } else if (markup[i] == ']') {
            colour = plain;
        } else {
            result.text += markup[i];
            result.colours.push_back(colour);
        }
    }
    return result;
}

} // namespace

std::string with_minus_signs(std::string_view text) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::string_view rest = text.substr(i + 1);
        const std::string_view number = rest.substr(0, rest.find_first_not_of("0123456789."));
        if (text[i] != '-' || number.empty()) {
            result += text[i];
        } else if (number.find_first_of("123456789") != std::string_view::npos) {
            result += "−";
        }
    }
    return result;
}

std::string without_markup(std::string_view markup) {
    return parse_markup(with_minus_signs(markup), {}).text;
}

void draw_markup(draw::List& list, const draw::TextMetrics& metrics, std::string_view markup,
                 const draw::Text& style, const TextArea& area) {
    const ColouredText all = parse_markup(with_minus_signs(markup), style.colour);
    draw::Text run = style;
    const auto wrap = [&] {
        return draw::wrap_text(metrics, all.text, area.width, run.size, run.font);
    };
    std::vector<std::string> lines = wrap();
    while (std::ssize(lines) > area.lines && run.size > smallest_markup_size) {
        run.size -= 0.5f;
        lines = wrap();
    }
    std::size_t from = 0;
    for (const std::string& line : lines) {
        from = all.text.find(line, from);
        const std::size_t end = from + line.size();
        run.at.x = style.at.x;
        while (from < end) {
            run.colour = all.colours[from];
            run.text.clear();
            for (; from < end && all.colours[from] == run.colour; ++from) {
                run.text += all.text[from];
            }
            list.emplace_back(run);
            run.at.x += draw::text_width(metrics, run.text, run.size, run.font);
        }
        run.at.y += area.line_height;
    }
}

} // namespace tractrix::lessons
