#include "screens/dev/error_excerpt.hpp"

#include "content/legacy_encodings.hpp"
#include "content/limits.hpp"
#include "files/path.hpp"
#include "files/text.hpp"
#include "i18n/tr.hpp"
#include "ui/widgets.hpp"
#include "view/text_format.hpp"

#include <fmt/format.h>

#include <span>
#include <sstream>

namespace tractrix::screens {
namespace {

namespace palette = draw::palette;

constexpr int lines_each_side = 4;
constexpr std::size_t max_line_length = 400; ///< In bytes. This is far more than fits on screen.
constexpr float code_size = 13;
constexpr float code_line_height = 20;
const math::Rect error_card{.centre = {480, 309}, .size = {912, 446}};

std::string bytes_of_file(const std::string& file, const content::PackList* packs) {
    for (const content::Pack& pack :
         packs ? std::span(packs->in_order) : std::span<const content::Pack>()) {
        for (const auto& [name, source] : pack.sources) {
            if (source.file == file) {
                return source.text;
            }
        }
    }
    return files::read_file(files::to_path(file), content::limits::source_bytes);
}

std::string text_of_file(const std::string& file, const content::PackList* packs) {
    try {
        // Every file is read as an api 1 pattern, since that accepts the most encodings.
        return content::decode_pattern(bytes_of_file(file, packs), file, 1);
    } catch (const files::Error&) {
        return {}; // The file is inside a zip, or the error is that it cannot be decoded.
    }
}

std::string printable_line(std::string_view line) {
    std::string spaced;
    for (const char c : line) {
        spaced += c == '\t' ? "    " : std::string(1, c);
    }
    return files::excerpt(spaced, max_line_length);
}

/// Formats a location as "…/lib/boss.lua:12". A long path loses its start, since its end says more.
std::string short_location(const files::Location& where) {
    constexpr std::size_t max_characters = 84;
    std::string_view file = where.file;
    while (files::count_characters(file) > max_characters &&
           file.find_first_of("/\\", 1) != std::string_view::npos) {
        file.remove_prefix(file.find_first_of("/\\", 1));
    }
    return fmt::format("{}{}{}", file.size() < where.file.size() ? "…" : "", file,
                       where.line > 0 ? fmt::format(":{}", where.line) : "");
}

void draw_source(draw::List& list, const ui::Context& context, const ErrorExcerpt& excerpt) {
    const float height = code_line_height * static_cast<float>(excerpt.lines.size());
    const math::Rect code_area = math::rect_from_corner(
        {error_card.left() + 20,
         error_card.bottom() - 28 - (2 * lines_each_side + 1) * code_line_height},
        {error_card.size.x - 40, height});
    list.emplace_back(draw::Box{math::grown(code_area, 6), palette::night});
    int number = excerpt.first_line;
    float y = code_area.top() + code_line_height / 2;
    for (const std::string& line : excerpt.lines) {
        const bool is_error_line = number == excerpt.error.where().line;
        if (is_error_line) {
            list.emplace_back(draw::Box{
                {.centre = {code_area.centre.x, y}, .size = {code_area.size.x, code_line_height}},
                draw::faded(palette::ember, 0.25f)});
        }
        const draw::Text text{fmt::format("{:>4}  {}", number++, line),
                              {code_area.left(), y},
                              code_size,
                              is_error_line ? palette::white : palette::muted,
                              draw::Align::left,
                              draw::Font::mono};
        list.emplace_back(view::fit_text(context.metrics, text, code_area.size.x, code_size));
        y += code_line_height;
    }
}

} // namespace

ErrorExcerpt excerpt_of(const files::Error& error, const content::PackList* packs) {
    const int line = error.where().line;
    ErrorExcerpt excerpt{error, std::max(line - lines_each_side, 1)};
    std::istringstream text(line > 0 ? text_of_file(error.where().file, packs) : "");
    std::string source_line;
    for (int number = 1; number - lines_each_side <= line && std::getline(text, source_line);
         ++number) {
        if (number >= excerpt.first_line) {
            excerpt.lines.push_back(printable_line(source_line));
        }
    }
    return excerpt;
}

void draw_error_excerpt(draw::List& list, const ui::Context& context, const ErrorExcerpt& excerpt) {
    const float width = error_card.size.x - 56;
    list.emplace_back(
        draw::Box{ui::whole_screen, palette::night, draw::Blend::normal, palette::ink});
    ui::draw_card(list, error_card, tr("MEND THIS, AND SAVE"), palette::ember);
    draw::Text text{short_location(excerpt.error.where()),
                    {error_card.left() + 28, error_card.top() + 98},
                    15,
                    palette::brass,
                    draw::Align::left,
                    draw::Font::mono};
    list.emplace_back(view::fit_text(context.metrics, text, width, 11));
    text.text = excerpt.error.problem();
    text.at.y += 28;
    text.colour = palette::paper;
    ui::draw_paragraph(list, context.metrics, text, width, excerpt.lines.empty() ? 14 : 5);
    if (!excerpt.lines.empty()) {
        draw_source(list, context, excerpt);
    }
}

} // namespace tractrix::screens
