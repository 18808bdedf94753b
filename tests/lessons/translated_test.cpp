// Shows every lesson, and the menu of them, in Japanese and in the pseudo-language, measured with
// the real fonts. To look at them too, set TRACTRIX_PICTURES to a folder.

#include "content/load.hpp"
#include "lessons/framework/markup.hpp"
#include "po/reader.hpp"
#include "reader.hpp"
#include "render/offscreen_renderer.hpp"
#include "screens/menus/lesson.hpp"
#include "screens/text_layout.hpp"
#include "support/language.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <regex>

namespace tractrix::lessons {
namespace {

using Line = test::TextLayout::Line;

bool in_pseudo_language() { return i18n::chosen_language() == i18n::pseudo_language; }

/// Letters with no accents, in the pseudo-language, were never translated. Code need not be.
bool has_unmarked_words(const std::string& text) {
    static const std::regex code("atan|between|cos|cross|dot|NaN|round|sin|[0-9a-f]{8}");
    static const std::regex word("[A-Za-z]{3}");
    return std::regex_search(std::regex_replace(text, code, ""), word);
}

/// The lines of the graph paper are boxes, which would be taken for very narrow panels.
draw::List without_grid_lines(draw::List list) {
    std::erase_if(list, [](const draw::Command& command) {
        const auto* box = std::get_if<draw::Box>(&command);
        return box != nullptr && box->rect.size.x == 1;
    });
    return list;
}

class Inspector {
public:
    Inspector() {
        context_.campaign =
            content::load_pack(test::assets_dir() / "campaign", test::assets_dir() / "base");
        context_.metrics = layout_.metrics();
        context_.prompts.names.fill("Z");
    }

    /// Checks that no text is cut off, overlaps, shows a box, or had to be made too small to read.
    std::vector<Line> look(const ui::Screen& screen, const std::string& name) const {
        draw::List list;
        screen.draw(context_, 0, list);
        std::vector<Line> lines = layout_.lines_of(without_grid_lines(list));
        std::set<std::string> faults = layout_.faults_of(lines);
        for (const Line& line : lines) {
            if (line.text.size < (in_pseudo_language() ? 7.0f : 11.0f)) {
                faults.insert("too small: " + line.text.text);
            }
        }
        CHECK_MESSAGE(faults.empty(), fmt::format("{} in {}: {}", name, i18n::chosen_language(),
                                                  fmt::join(faults, "\n")));
        if (const char* folder = std::getenv("TRACTRIX_PICTURES")) {
            static render::OffscreenRenderer offscreen({960, 540}, render::Driver::software);
            render::save_png(offscreen.render(*context_.campaign, list),
                             fmt::format("{}/{}-{}.png", folder, i18n::chosen_language(), name));
        }
        return lines;
    }

private:
    test::TextLayout layout_;
    ui::Context context_;
};

Session at_picture_tick(const Lesson& lesson, int preset, bool broken) {
    Session session(lesson);
    session.choose_preset(preset);
    session.set_broken(broken);
    session.run_to_picture_tick();
    return session;
}

void check_window(const Inspector& inspector, const Lesson& lesson, int preset, bool broken) {
    const std::string name =
        fmt::format("{}{}{}", lesson.name, preset + 1, broken ? "-broken" : "");
    INFO(name, " in ", i18n::chosen_language());
    Session session = at_picture_tick(lesson, preset, broken);
    const bool has_script = lesson.name == "coroutines";
    const bool script_fails = has_script && broken && preset == 2;
    const auto lines = inspector.look(*screens::lesson_screen(std::move(session)), name);
    for (const Line& line : lines) {
        const draw::Text& text = line.text;
        // A Lua script, the details of its error, and the name of the lesson's page stay in
        // English.
        const bool stays = (has_script && text.at.x == 42) ||
                           (script_fails && contains(layout::formula, text.at)) ||
                           text.at.y == layout::learners_status.centre.y;
        CHECK_MESSAGE(!(in_pseudo_language() && !stays && has_unmarked_words(text.text)),
                      text.text);
    }
    for (const Handle& handle : lesson.handles) { // A label that finds no room is left out.
        const auto names_it = [&](const Line& line) { return line.text.text == tr(handle.name); };
        CHECK_MESSAGE(std::ranges::any_of(lines, names_it), std::string(handle.name));
    }
}

/// The colour tags of a text, sorted. A tag whose letter is a placeholder is "{". Anything that is
/// not a tag, or that leaves one open, adds a "!".
std::string tags_of(std::string text) {
    static const std::regex tag(R"(\[([bcegmvx]|\{\d*\}):[^\[\]]+\])");
    std::string tags;
    for (std::smatch found; std::regex_search(text, found, tag);) {
        tags += found.str(1).front();
        text = found.prefix().str() + found.suffix().str();
    }
    std::ranges::sort(tags);
    return text.find_first_of("[]") == std::string::npos ? tags : tags + "!";
}

std::vector<draw::Text> runs_of(std::string_view markup, const TextArea& area) {
    draw::List list;
    draw_markup(list, {}, markup, {.size = 10}, area);
    std::vector<draw::Text> runs;
    for (const draw::Command& command : list) {
        runs.push_back(std::get<draw::Text>(command));
    }
    return runs;
}

} // namespace

TEST_CASE("no lesson's text is cut off, overlaps, shows a box or goes untranslated") {
    const Inspector inspector;
    for (const std::string_view code : {std::string_view("ja"), i18n::pseudo_language}) {
        const test::InLanguage language(code);
        for (const Line& line : inspector.look(*screens::lesson_menu_screen(), "menu")) {
            const bool in_menu = contains(layout::panel, line.text.at);
            CHECK_MESSAGE(!(in_menu && has_unmarked_words(line.text.text)), line.text.text);
        }
        for (const Lesson& lesson : catalogue()) {
            for (int variant = 0; variant < 2 * std::ssize(lesson.presets); ++variant) {
                check_window(inspector, lesson, variant / 2, variant % 2 == 1);
            }
        }
    }
}

TEST_CASE("a translation keeps the colours of its original") {
    CHECK(tags_of("[m:a] [{}:b] [c:{:g}]") == "cm{");
    for (const char* slip : {"[c：a]", "[q:a]", "[c:a", "a]", "[c:[m:a]]"}) {
        CHECK(tags_of(slip) != "c");
    }
    int coloured = 0;
    for (const auto& folder :
         std::filesystem::directory_iterator(test::assets_dir() / "translations")) {
        const std::filesystem::path file = folder.path() / "lessons.po";
        if (!folder.is_directory() || !std::filesystem::exists(file)) {
            continue;
        }
        for (const po::Entry& entry : po::read_entries(test::contents_of(file), "")) {
            const std::string tags = tags_of(entry.id);
            coloured += tags.empty() ? 0 : 1;
            for (const std::string& text : entry.translations) {
                CHECK_MESSAGE((entry.fuzzy || text.empty() || tags_of(text) == tags), text);
            }
        }
    }
    CHECK(coloured > 0);
}

TEST_CASE(
    "Japanese wraps without spaces, keeps its colours, and never starts a line with a full stop") {
    const auto runs =
        runs_of("自機の[c:当たり判定]。", {.width = 81, .lines = 2, .line_height = 12});
    REQUIRE(runs.size() == 4);
    CHECK(runs[1].text == "当たり判");
    CHECK(runs[2].text == "定");
    CHECK(runs[2].colour == draw::palette::cyan);
    CHECK(runs[2].at == glm::vec2{0, 12});
    CHECK(runs[3].text == "。");
}

TEST_CASE("text that is too long for its area shrinks, and a slip in its markup is only shown") {
    const auto runs = runs_of("自機の当たり判定", {.width = 65});
    REQUIRE(runs.size() == 1);
    CHECK(runs[0].size == 8);
    CHECK(without_markup("[q:自機 [") == "[q:自機 [");
}

TEST_CASE("in Japanese, a window names its Japanese page and says what a function did wrong") {
    const test::InLanguage language("ja");
    CHECK(i18n::translation_problems().empty());
    for (const Lesson& lesson : catalogue()) {
        Reader(lesson.name).sees(fmt::format("docs/ja/lessons/{}.md", lesson.name));
    }
    Techniques table = shipped_techniques();
    table.aim.learners = [](glm::vec2, glm::vec2) -> float {
        throw std::runtime_error("unfinished");
    };
    Reader("aim", table).sees("自作の aim() が例外を投げました");
}

} // namespace tractrix::lessons
