// Any page under docs/ can quote a file, and have the quotation checked:
//
//     <!-- excerpt: src/math/leash.hpp -->
//     ```cpp
//     Lines of that file. A line of only "// ...", "-- ..." or "# ..." skips some.
//     ```

#include "lessons/catalogue.hpp"
#include "pages.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <sstream>
#include <vector>

namespace tractrix::lessons {
namespace {

struct Excerpt {
    std::string file;
    int line = 0;                    ///< The line of the page on which the excerpt starts.
    std::vector<std::string> pieces; ///< The normalised text between the skipped parts.
};

std::vector<Excerpt> excerpts_in(const std::string& page) {
    constexpr std::string_view opening = "<!--excerpt:";
    std::vector<Excerpt> excerpts;
    std::istringstream lines(page);
    int fences_to_come = 0;
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        line = normalised(line);
        if (line.starts_with(opening)) {
            const std::size_t length = line.find("-->") - opening.size();
            excerpts.push_back({line.substr(opening.size(), length), number, {""}});
            fences_to_come = 2;
        } else if (fences_to_come > 0 && line.starts_with("```")) {
            --fences_to_come;
        } else if (fences_to_come == 1 && (line == "..." || line == "--..." || line == "#...")) {
            excerpts.back().pieces.emplace_back();
        } else if (fences_to_come == 1) {
            excerpts.back().pieces.back() += line;
        }
    }
    return excerpts;
}

bool matches(const Excerpt& excerpt, std::string_view source) {
    const std::string text = normalised(source);
    std::size_t from = 0;
    for (const std::string& piece : excerpt.pieces) {
        from = text.find(piece, from);
        if (from == std::string::npos) {
            return false;
        }
        from += piece.size();
    }
    return from > 0;
}

std::vector<std::filesystem::path> pages_under(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> pages;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.path().extension() == ".md") {
            pages.push_back(entry.path());
        }
    }
    return pages;
}

} // namespace

TEST_CASE("an excerpt survives reformatting, but not a change to the code") {
    const auto excerpts = excerpts_in("Words.\n<!-- excerpt: a.cpp -->\n```cpp\n/// Adds one.\n"
                                      "int f(int x) {\n    // ...\n    return x + 1;\n```\nMore.");
    REQUIRE(excerpts.size() == 1);
    CHECK(excerpts[0].file == "a.cpp");
    CHECK(matches(excerpts[0], "/// Adds\n/// one.\nint f(\n  int x)\n{ g(); return x+1; }"));
    CHECK_FALSE(matches(excerpts[0], "/// Adds one.\nint f(int x) { return x / 1; }"));
    CHECK_FALSE(matches(excerpts[0], "return x + 1; /// Adds one.\nint f(int x) {"));
    CHECK_FALSE(matches(excerpts_in("<!-- excerpt: a.cpp -->\nNo code follows.").at(0), "int x;"));
}

TEST_CASE("every excerpt in the docs is what its source says") {
    for (const auto& page : pages_under(test::source_dir() / "docs")) {
        for (const Excerpt& excerpt : excerpts_in(test::contents_of(page))) {
            CHECK_MESSAGE(matches(excerpt, test::contents_of(test::source_dir() / excerpt.file)),
                          page.string(), ":", excerpt.line, ": this is no longer in ", excerpt.file,
                          "; copy it again, and check the words round it");
        }
    }
}

TEST_CASE("every link and picture in the lessons leads somewhere") {
    for (const auto& page : pages_under(test::source_dir() / "docs/lessons")) {
        const std::string text = test::contents_of(page);
        for (auto at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
            const std::string link = text.substr(at + 2, text.find_first_of("#)", at) - at - 2);
            const bool in_code = link.find_first_of(" &") != std::string::npos;
            CHECK_MESSAGE((in_code || exists(page.parent_path() / link)), page.string(), ": ",
                          link);
        }
    }
}

TEST_CASE("every lesson has a page with all its parts, and the index lists them in order") {
    const std::filesystem::path folder = test::source_dir() / "docs/lessons";
    const std::string index = test::contents_of(folder / "README.md");
    std::size_t listed_at = 0;
    for (const Lesson& lesson : catalogue()) {
        const std::string name(lesson.name);
        listed_at = index.find("](" + name + ".md)", listed_at);
        REQUIRE_MESSAGE(listed_at != std::string::npos, name);

        const std::string page = test::contents_of(folder / (name + ".md"));
        std::size_t at = 0;
        for (const std::string part :
             {"](pictures/", "## The problem", "## The naive attempt", "## The derivation",
              "## A worked example", "## The real source", "<!-- excerpt: src/", "## In the game",
              "## Exercises", "<details>", "<details>"}) {
            at = page.find(part, at + 1);
            REQUIRE_MESSAGE(at != std::string::npos, name, " lacks ", part);
        }
        CHECK_MESSAGE(index.find(lesson.question) != std::string::npos, name);
    }
}

TEST_CASE("each page leads on to the next lesson, and back to the one before") {
    const std::vector<Lesson> all = catalogue();
    for (std::size_t i = 1; i < all.size(); ++i) {
        Page{std::string(all[i].name)}.says("]({}.md) · [All lessons]", all[i - 1].name);
        const std::string before = test::contents_of(test::source_dir() / "docs/lessons" /
                                                     fmt::format("{}.md", all[i - 1].name));
        CHECK(before.ends_with(fmt::format("]({}.md)\n", all[i].name)));
    }
}

TEST_CASE("the first page to use a special word defines it, and so does the glossary") {
    const std::string glossary = test::contents_of(test::source_dir() / "docs/glossary.md");
    for (const std::string word : {"option", "tick", "vec2", "tau", "normalis", "NaN", "clamp",
                                   "radians", "lerp", "polygon", "seed", "coroutine"}) {
        CHECK_MESSAGE(glossary.find(word) != std::string::npos, word);
        for (const Lesson& lesson : catalogue()) {
            const std::string page = test::contents_of(test::source_dir() / "docs/lessons" /
                                                       fmt::format("{}.md", lesson.name));
            if (page.find(" " + word) != std::string::npos ||
                page.find("*" + word) != std::string::npos) {
                CHECK_MESSAGE(page.find("**" + word) != std::string::npos, std::string(lesson.name),
                              " uses ", word);
                break;
            }
        }
    }
}

TEST_CASE("the index lists every function that a learner can replace") {
    const Techniques table = shipped_techniques();
    for_each_technique(table, [](std::string_view name, const auto& /*entry*/) {
        Page{"README"}.says("`{}`", name);
    });
}

} // namespace tractrix::lessons
