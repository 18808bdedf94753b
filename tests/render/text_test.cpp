// These tests lay text out in the real fonts. They cover font fallback, right-to-left order, the
// joining of Arabic letters, and wrapping.

#include "files/text.hpp"
#include "render/offscreen_renderer.hpp"
#include "render/text/shaper.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace tractrix::test {
namespace {

using Lines = std::vector<std::string>;

struct Typesetter {
    [[nodiscard]] render::ShapedLine shape(std::string_view line) const {
        return shaper->shape(line, draw::Font::display);
    }

    /// The characters of a line, as they appear from left to right.
    [[nodiscard]] std::u32string on_screen(std::string_view line) const {
        std::vector<draw::Cluster> clusters = shape(line).clusters;
        std::erase_if(clusters, [](const draw::Cluster& cluster) { return cluster.width == 0; });
        std::ranges::sort(clusters, {}, &draw::Cluster::left);
        std::u32string seen;
        for (const draw::Cluster& cluster : clusters) {
            seen += files::code_points(line.substr(cluster.start)).front();
        }
        return seen;
    }

    [[nodiscard]] Lines wrap(std::string_view text, float ems) const {
        return draw::wrap_text(metrics, text, ems, 1);
    }

    std::shared_ptr<render::Shaper> shaper = std::make_shared<render::Shaper>();
    draw::TextMetrics metrics = render::metrics_of(shaper);
};

std::filesystem::path installed_font(std::string_view prefix) {
    for (const std::filesystem::path& file : sdl::font_files()) {
        if (file.filename().string().starts_with(prefix)) {
            return file;
        }
    }
    FAIL("no font's name starts with ", prefix);
    return {};
}

} // namespace

TEST_CASE_FIXTURE(Typesetter, "no script that we ship a font for is drawn as boxes") {
    for (const std::string_view line :
         {"弾の庭カタカナ、ｶﾅ", "정원", "简体繁體", "שָׁלוֹם", "مرحبا پارسی", "★☆♥♪✓", "Ωж", "★\ufe0f",
          "か\u3099", "\u1112\u1161\u11ab"}) {
        CAPTURE(line);
        for (const draw::Font font : {draw::Font::display, draw::Font::mono}) {
            const render::ShapedLine shaped = shaper->shape(line, font);
            CHECK(shaped.width > 0.5f);
            CHECK(std::ranges::count(shaped.glyphs, 0U, &render::PlacedGlyph::index) == 0);
        }
    }
}

TEST_CASE_FIXTURE(Typesetter, "a fallback font is opened only for a character that needs it") {
    CHECK(shape("Stage 1 · ×2 ← é\t…").width > 0);
    CHECK(shaper->fonts().open_count() == 2);
    CHECK(shape("שלום").width > 0);
    CHECK(shaper->fonts().open_count() == 3);
    CHECK(shape("弾").width == 1);
    CHECK(shaper->fonts().open_count() == 4);
}

TEST_CASE_FIXTURE(Typesetter,
                  "Hebrew and Arabic run from right to left, but their numbers do not") {
    CHECK(on_screen("\u05d0\u05d1 12") == U"12 \u05d1\u05d0");
    CHECK(on_screen("a \u05d0\u05d1 b") == U"a \u05d1\u05d0 b");
    CHECK(on_screen("\u0628\u062a ab") == U"ab \u062a\u0628");
    // The last character is at the left, where a closing bracket is drawn as an opening one.
    CHECK(shape("\u05d0 (\u05d1)").glyphs.front().index == shape("(").glyphs.front().index);
}

TEST_CASE_FIXTURE(Typesetter, "an Arabic letter takes its form from its neighbours") {
    const std::vector<render::PlacedGlyph> three = shape("\u0628\u0628\u0628").glyphs;
    REQUIRE(three.size() == 3);
    CHECK(three[0].index != three[1].index);
    CHECK(three[1].index != three[2].index);
    CHECK(shape("\u0644\u0627").glyphs.size() == 1); // Lam and alef are written as one.
}

TEST_CASE_FIXTURE(Typesetter, "accents, and invisible characters, take no room") {
    CHECK(shape("\u05e9\u05b8\u05c1").width == shape("\u05e9").width);
    CHECK(shape("\u2068a\u2069\u200b").width == shape("a").width);
    CHECK(wrap("e\u0301e\u0301", 0.1f) == Lines{"e\u0301", "e\u0301"});
}

TEST_CASE_FIXTURE(Typesetter, "lines break where their script allows") {
    CHECK(wrap("one two\n\nthree", 3) == Lines{"one", "two", "", "three"});
    CHECK(wrap("A 弾の庭です", 4) == Lines{"A 弾の庭", "です"});
    CHECK(wrap("弾の庭。です", 3) == Lines{"弾の", "庭。で", "す"});
    CHECK(wrap("弾の「庭」", 3) == Lines{"弾の", "「庭」"});
    CHECK(wrap("정원 한국어", 4) == Lines{"정원", "한국어"});
}

TEST_CASE_FIXTURE(Typesetter, "a wrapped line keeps the direction of its paragraph") {
    const Lines lines = wrap("\u05d0\u05d0\u05d0\u05d0\u05d0 ab \u05d1", 3.6f);
    REQUIRE(lines.size() == 2);
    CHECK(on_screen(lines[1]) == U"\u05d1 ab");
}

TEST_CASE("text in a fallback font is drawn within the width that it measures") {
    render::OffscreenRenderer offscreen({960, 540}, render::Driver::software);
    for (const char* line : {"弾の庭", "정원", "שלום", "مرحبا", "★★"}) {
        CAPTURE(line);
        const render::Image image = offscreen.render({}, {draw::Text{line, {100, 100}, 40}});
        std::vector<float> lit;
        for (int x = 0; x < 400; ++x) {
            for (int y = 60; y < 140; ++y) {
                if (image.at(x, y).r > 100) {
                    lit.push_back(static_cast<float>(x));
                }
            }
        }
        REQUIRE(!lit.empty());
        CHECK(std::abs(lit.front() - 100) < 10);
        CHECK(std::abs(lit.back() - 100 - draw::text_width(offscreen.metrics(), line, 40)) < 10);
    }
}

TEST_CASE("the fonts are found under the names of their variable builds") {
    const TempDir folder;
    const std::vector files{folder.path() / "Jura[wght].ttf",
                            folder.path() / "JetBrainsMono-VariableFont_wght.ttf"};
    std::filesystem::copy_file(installed_font("Jura"), files[0]);
    std::filesystem::copy_file(installed_font("JetBrainsMono"), files[1]);
    render::Fonts fonts(files);
    CHECK(fonts.ships(U"A"));
    CHECK_FALSE(fonts.ships(U"弾"));
    CHECK(fonts.missing_packages().size() == 3);
    CHECK_THROWS_WITH(render::Fonts({files[1]}), doctest::Contains("fonts-jura"));
}

TEST_CASE("a system font stands in for the shipped ones, and a damaged one is passed over") {
    const TempDir folder;
    folder.write("DejaVuSans.ttf", "not a font");
    std::filesystem::copy_file(installed_font("wqy-microhei"),
                               folder.path() / "NotoSansCJK-Regular.ttc");
    render::Fonts fonts({installed_font("Jura-SemiBold"), installed_font("JetBrainsMono-Regular"),
                         folder.path() / "DejaVuSans.ttf",
                         folder.path() / "NotoSansCJK-Regular.ttc"});
    CHECK(fonts.face_for(U"弾", draw::Font::display).has(U'弾'));
    CHECK_FALSE(fonts.ships(U"弾"));
}

TEST_CASE(
    "a pack's font is drawn when it is named, or in place of the game's if it has that name") {
    const auto file = std::make_shared<content::FontFile>(
        content::FontFile{"a.ttf", contents_of(installed_font("JetBrainsMono-Regular"))});
    render::Shaper shaper;
    const auto width = [&](draw::Font font) { return shaper.shape("iiii", font).width; };
    const float narrow = width(draw::Font::display);
    const float wide = width(draw::Font::mono);
    REQUIRE(narrow < wide);

    shaper.use({{"own", file}});
    CHECK(width(draw::Font::first_of_packs) == wide);
    CHECK(width(draw::Font::display) == narrow);
    shaper.use({{"display", file}});
    CHECK(width(draw::Font::display) == wide);
    shaper.use({{"display", std::make_shared<content::FontFile>(
                                content::FontFile{"b.ttf", "OTTO, cut short"})}});
    CHECK(width(draw::Font::display) == narrow);
    CHECK(width(draw::Font::first_of_packs) == narrow);
}

} // namespace tractrix::test
