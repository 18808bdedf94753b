// These tests render small draw lists offscreen and inspect the pixels. Many run twice: once with
// OpenGL, where it is available, and once with the software rasteriser.

#include "content/load.hpp"
#include "files/error.hpp"
#include "render/image/raster_cost.hpp"
#include "render/offscreen_renderer.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <limits>
#include <set>
#include <string>

using namespace tractrix;
using draw::rgb;
using render::Driver;
using render::Image;
using render::OffscreenRenderer;

namespace {

constexpr draw::Colour black = rgb(0x000000);
constexpr draw::Colour white = rgb(0xffffff);
constexpr draw::Colour pure_red = rgb(0xff0000);
constexpr draw::Colour pure_green = rgb(0x00ff00);
constexpr draw::Colour pure_blue = rgb(0x0000ff);
const math::Rect whole_screen{{480, 270}, {960, 540}};

content::Look svg_look(glm::ivec2 size, const std::string& body) {
    const std::string svg = "<svg xmlns='http://www.w3.org/2000/svg' width='" +
                            std::to_string(size.x) + "' height='" + std::to_string(size.y) + "'>" +
                            body + "</svg>";
    return {.name = "look",
            .image = std::make_shared<content::ImageFile>(
                content::ImageFile{.file = "look.svg", .bytes = svg, .header = {.size = size}}),
            .size = size};
}

/// A square look that is red on the left and green on the right.
content::Look flag(int side) {
    const std::string half = std::to_string(side / 2);
    const std::string size = "width='" + half + "' height='" + std::to_string(side) + "'";
    return svg_look({side, side}, "<rect " + size + " fill='#f00'/><rect x='" + half + "' " + size +
                                      " fill='#0f0'/>");
}

content::PackList pack_of(std::vector<content::Look> looks) { return {.looks = std::move(looks)}; }

/// How many pixels' worth of red is in a part of the picture.
double red_area(const Image& image, glm::ivec2 corner = {0, 0}, glm::ivec2 size = {960, 540}) {
    double total = 0;
    for (const draw::Colour pixel : render::cropped(image, corner, size).pixels) {
        total += pixel.r / 255.0;
    }
    return total;
}

/// The largest difference between two colours in red, green or blue.
int difference(draw::Colour a, draw::Colour b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

/// Makes doctest run the calling test once with each driver.
Driver either_driver() {
    Driver driver = Driver::best;
    SUBCASE("best") { driver = Driver::best; }
    SUBCASE("software") { driver = Driver::software; }
    return driver;
}

} // namespace

TEST_CASE("the picture is letterboxed, and nothing is drawn on the bars") {
    OffscreenRenderer offscreen({800, 600}, either_driver());
    const Image image = offscreen.render({}, {draw::Box{math::grown(whole_screen, 200), white}});
    CHECK(image.at(400, 74) == black);
    CHECK(image.at(0, 75) == white);
    CHECK(image.at(799, 524) == white);
    CHECK(image.at(400, 525) == black);
}

TEST_CASE("sprites turn clockwise and mirror") {
    OffscreenRenderer offscreen({960, 540}, either_driver());
    const Image image = offscreen.render(
        pack_of({flag(40)}),
        {draw::Sprite{0, {100, 100}}, draw::Sprite{0, {200, 100}, math::pi / 2},
         draw::Sprite{.look = 0, .centre = {300, 100}, .angle = 0, .scale = {-1, 1}}});
    CHECK(image.at(110, 90) == pure_green);
    CHECK(image.at(210, 90) == pure_red);
    CHECK(image.at(190, 110) == pure_green);
    CHECK(image.at(310, 100) == pure_red);
}

TEST_CASE("the frames of a grid are counted row by row, and leave out its margin and spacing") {
    content::Look look =
        svg_look({48, 48}, "<rect width='48' height='48' fill='#fff'/>"
                           "<rect x='26' y='2' width='20' height='20' fill='#0f0'/>"
                           "<rect x='2' y='26' width='20' height='20' fill='#00f'/>");
    look.size = {20, 20};
    look.frames = 4;
    look.grid = {.columns = 2, .cell = {20, 20}, .margin = 2, .spacing = 4};
    OffscreenRenderer offscreen({960, 540}, either_driver());
    const Image image =
        offscreen.render(pack_of({look}), {draw::Sprite{.centre = {100, 100}, .frame = 1},
                                           draw::Sprite{.centre = {200, 100}, .frame = 2}});
    CHECK(image.at(90, 90) == pure_green);
    CHECK(image.at(209, 109) == pure_blue);
    CHECK(red_area(image) == 0);
}

TEST_CASE("no seam shows between tiles, however they are flipped and at any scale") {
    content::Look look = svg_look({20, 20}, "<rect width='20' height='20' fill='#f00'/>");
    look.grid = {.cell = {20, 20}};
    draw::List list;
    for (int i = 0; i < 100; ++i) {
        list.emplace_back(draw::Sprite{.centre = glm::vec2(i % 10, i / 10) * 20.0f + 100.3f,
                                       .angle = i % 3 == 0 ? math::pi / 2 : 0,
                                       .scale = {i % 2 == 0 ? 1 : -1, i % 7 == 0 ? -1 : 1},
                                       .tile = true});
    }
    OffscreenRenderer offscreen({1360, 765}, either_driver());
    CHECK(red_area(offscreen.render(pack_of({look}), list), {150, 150}, {200, 200}) == 200 * 200);
}

TEST_CASE("frames lie side by side in the image and come round again") {
    content::Look look = flag(40);
    look.size = {20, 40};
    look.frames = 2;
    OffscreenRenderer offscreen({960, 540}, either_driver());
    const Image image =
        offscreen.render(pack_of({look}), {draw::Sprite{.centre = {100, 100}, .frame = 1},
                                           draw::Sprite{.centre = {200, 100}, .frame = 2}});
    CHECK(image.at(90, 100) == pure_green);
    CHECK(image.at(209, 100) == pure_red);
}

TEST_CASE("a look is rasterised at the display's scale, not stretched") {
    OffscreenRenderer offscreen({2880, 1620}, Driver::software);
    const Image image = offscreen.render(pack_of({flag(40)}), {draw::Sprite{0, {100, 100}}});
    CHECK(image.at(299, 300) == pure_red);
    CHECK(image.at(300, 300) == pure_green);
}

TEST_CASE("a PNG with clear black pixels has no dark fringe") {
    Image square = render::blank_image({8, 8});
    for (int i = 0; i < 16; ++i) {
        square.at(2 + i % 4, 2 + i / 4) = white;
    }
    const test::TempDir folder;
    render::save_png(square, folder.path() / "square.png");
    const content::ImageFile png{.file = "square.png",
                                 .bytes = test::contents_of(folder.path() / "square.png"),
                                 .header = {.format = content::ImageFormat::png}};
    const auto packs =
        pack_of({{.image = std::make_shared<content::ImageFile>(png), .size = {21, 21}}});

    OffscreenRenderer offscreen({960, 540}, either_driver());
    const draw::Sprite sprite{0, {100.5f, 100.5f}, 0.4f};
    CHECK(red_area(offscreen.render(packs, {sprite})) > 10 * 10);
    CHECK(red_area(offscreen.render(packs, {draw::Box{whole_screen, white}, sprite}), {80, 80},
                   {40, 40}) > 40 * 40 - 2);
}

TEST_CASE("a huge turned sprite is drawn whole") {
    OffscreenRenderer offscreen({1920, 1080}, either_driver());
    const Image image = offscreen.render(
        pack_of({flag(600)}),
        {draw::Sprite{.look = 0, .centre = {480, 270}, .angle = 0.2f, .scale = {3, 3}}});
    CHECK(image.at(100, 900) == pure_red);
    CHECK(image.at(1800, 100) == pure_green);
    CHECK(std::count(image.pixels.begin(), image.pixels.end(), black) == 0);
}

TEST_CASE("more looks than fit on one page of the atlas are all drawn") {
    content::PackList packs;
    draw::List list;
    for (int i = 0; i < 20; ++i) {
        packs.looks.push_back(flag(480 + 2 * (i % 10) - 40 * (i / 10)));
        list.emplace_back(draw::Sprite{i, {240 + 40 * i, 270}});
    }
    OffscreenRenderer offscreen({960, 540}, Driver::software);
    const Image image = offscreen.render(packs, list);
    for (int x = 20; x < 960; x += 40) {
        CHECK(image.at(x, 270) == pure_red);
    }
}

TEST_CASE("text of ever new sizes does not spoil later text") {
    OffscreenRenderer offscreen({960, 540}, Driver::software);
    const draw::List sample{draw::Text{"Sweep", {100, 100}}};
    const Image before = offscreen.render({}, sample);
    for (int size = 300; size < 330; ++size) {
        offscreen.renderer().draw({draw::Text{"WM@", {0, 270}, static_cast<float>(size)}});
    }
    CHECK(offscreen.render({}, sample).pixels == before.pixels);
}

TEST_CASE("shapes cover the area that geometry says, wherever they fall between pixels") {
    OffscreenRenderer offscreen({960, 540}, either_driver());
    const auto area_of = [&](const draw::Command& shape) {
        return red_area(offscreen.render({}, {shape}), {0, 0}, {200, 200});
    };
    const auto about = [](double area) { return doctest::Approx(area).epsilon(0.07); };
    for (const float width : {0.5f, 1.0f, 3.0f, 9.0f}) {
        CAPTURE(width);
        CHECK(area_of(draw::Line{{20.3f, 30.6f}, {100.3f, 90.6f}, width, white}) ==
              about(100 * width));
        CHECK(area_of(draw::Line{{20, 30.4f}, {120, 30.4f}, width, white}) == about(100 * width));
        CHECK(area_of(draw::Arc{{99.3f, 99.8f}, 40, width, white}) ==
              about(math::tau * 40 * width));
    }
    CHECK(area_of(draw::Disc{{99.3f, 99.8f}, 30, white}) == about(math::pi * 30 * 30));
    CHECK(area_of(draw::Triangle{{20, 20}, {120, 20}, {60, 100}, white}) == about(4000));
}

TEST_CASE("a line between two rows of pixels is shared between them") {
    OffscreenRenderer offscreen({960, 540}, either_driver());
    const Image image = offscreen.render(
        {}, {draw::Line{.from = {0, 50}, .to = {100, 50}, .width = 1, .colour = white}});
    CHECK(std::abs(image.at(50, 49).r - 128) < 24);
    CHECK(std::abs(image.at(50, 50).r - 128) < 24);
}

TEST_CASE("a clip confines what follows, and a shift moves it") {
    OffscreenRenderer offscreen({960, 540}, either_driver());
    const Image image = offscreen.render(
        {}, {draw::Clip{math::Rect{{50, 50}, {20, 20}}}, draw::Box{whole_screen, white},
             draw::Clip{math::Rect{{-500, 50}, {20, 20}}}, draw::Box{whole_screen, white},
             draw::Clip{}, draw::Shift{{200, 0}}, draw::Box{{{50, 50}, {10, 10}}, pure_blue}});
    CHECK(red_area(image) == 400);
    CHECK(image.at(250, 50) == pure_blue);
}

TEST_CASE("absurd numbers draw nothing and harm nothing") {
    OffscreenRenderer offscreen({960, 540}, either_driver());
    draw::List list;
    for (const float bad : {std::numeric_limits<float>::quiet_NaN(),
                            std::numeric_limits<float>::infinity(), 3e38f, -1e12f}) {
        list.insert(list.end(),
                    {draw::Sprite{0, {bad, 9}},
                     draw::Sprite{.look = 0, .centre = {9, 9}, .angle = 0, .scale = {bad, 1}},
                     draw::Sprite{7},
                     draw::Sprite{-1},
                     draw::Line{.from = {9, 9}, .to = {bad, 9}},
                     draw::Line{.from = {9, bad}, .to = {9, 9}},
                     draw::Line{.from = {9, 9}, .to = {99, 9}, .width = bad},
                     draw::Disc{{9, 9}, bad},
                     draw::Disc{{bad, 9}, 9},
                     draw::Arc{{9, 9}, bad},
                     draw::Box{{{9, 9}, {bad, 9}}},
                     draw::Box{{{bad, 9}, {9, 9}}},
                     draw::Triangle{.a = {9, 9}, .b = {99, 9}, .c = {9, bad}},
                     draw::Text{"x", {bad, 9}},
                     draw::Text{"x", {9, 9}, bad},
                     draw::Shift{{bad, 0}},
                     draw::Disc{{9, 9}, 9},
                     draw::Shift{},
                     draw::Clip{math::Rect{{bad, 9}, {9, 9}}},
                     draw::Clip{}});
    }
    list.emplace_back(draw::Box{{{50, 50}, {10, 10}}, white});
    CHECK(red_area(offscreen.render(pack_of({flag(40)}), list)) == 100);
}

TEST_CASE("text is drawn where its metrics say") {
    OffscreenRenderer offscreen({960, 540}, either_driver());
    const int width = static_cast<int>(draw::text_width(offscreen.metrics(), "HHHH", 40));
    const Image image =
        offscreen.render({}, {draw::Text{"HHHH", {400, 100}, 40, white, draw::Align::right}});
    CHECK(red_area(image, {400 - width, 85}, {width, 30}) == doctest::Approx(red_area(image)));
    CHECK(red_area(image, {400 - width, 85}, {8, 30}) > 20);
    CHECK(red_area(image, {392, 85}, {8, 30}) > 20);
}

TEST_CASE("a character that one font lacks comes from the other") {
    OffscreenRenderer offscreen({960, 540}, Driver::software);
    const auto picture_of = [&](draw::Font font) {
        return offscreen.render({}, {draw::Text{.text = "⊕", .at = {50, 50}, .font = font}});
    };
    CHECK(red_area(picture_of(draw::Font::display)) ==
          doctest::Approx(red_area(picture_of(draw::Font::mono))));
}

TEST_CASE("sprites, shapes and text share a batch, however they blend") {
    draw::List list;
    for (int i = 0; i < 500; ++i) {
        list.emplace_back(draw::Sprite{i % 2, {i, 100}, 1});
        list.emplace_back(draw::Line{
            .from = {i, 0}, .to = {i, 9}, .width = 1, .colour = white, .blend = draw::Blend::add});
        list.emplace_back(draw::Text{"x", {i, 200}});
    }
    OffscreenRenderer offscreen;
    offscreen.renderer().use(pack_of({flag(8), flag(10)}));
    offscreen.renderer().draw(list);
    CHECK(offscreen.renderer().draw_calls() <= 1); // None, if this machine has no OpenGL.
}

TEST_CASE("a colour covers what is under it by its alpha, and an added one brightens it") {
    OffscreenRenderer offscreen({960, 540}, either_driver());
    const draw::Colour half_orange{200, 100, 0, 128};
    const Image image =
        offscreen.render({}, {draw::Box{whole_screen, rgb(0xc86432)},
                              draw::Box{{{50, 50}, {9, 9}}, draw::faded(pure_blue, 0.5f)},
                              draw::Box{{{80, 50}, {9, 9}}, half_orange, draw::Blend::add}});
    CHECK(difference(image.at(50, 50), {100, 50, 152}) <= 2);
    CHECK(difference(image.at(80, 50), {255, 150, 50}) <= 2);
}

TEST_CASE("a turned sprite is filtered") {
    OffscreenRenderer offscreen({960, 540}, either_driver());
    const Image image = offscreen.render(pack_of({flag(60)}), {draw::Sprite{0, {100, 100}, 0.3f}});
    const Image middle = render::cropped(image, {85, 85}, {30, 30});
    const auto mixed = [](draw::Colour pixel) { return pixel.r > 20 && pixel.g > 20; };
    CHECK(std::count_if(middle.pixels.begin(), middle.pixels.end(), mixed) > 20);
}

TEST_CASE("the software rasteriser draws shapes as OpenGL does") {
    const draw::Colour glass = draw::faded(draw::palette::cyan, 0.6f);
    const draw::List list{draw::Box{whole_screen, rgb(0x102040), {}, rgb(0x604020)},
                          draw::Disc{{99.3f, 99.8f}, 70, glass, {}, draw::faded(glass, 0)},
                          draw::Arc{.centre = {150, 120},
                                    .radius = 60,
                                    .width = 7,
                                    .colour = glass,
                                    .blend = draw::Blend::add},
                          draw::Line{.from = {-20, 300.2f},
                                     .to = {990, 340},
                                     .width = 1.5f,
                                     .colour = pure_red,
                                     .blend = {},
                                     .end_colour = pure_green},
                          draw::Text{"Sweep", {400.4f, 100}, 22}};
    const Image direct = OffscreenRenderer({960, 540}, Driver::software).render({}, list);
    const Image best = OffscreenRenderer().render({}, list);
    int worst = 0;
    for (std::size_t i = 0; i < best.pixels.size(); ++i) {
        worst = std::max(worst, difference(direct.pixels[i], best.pixels[i]));
    }
    CHECK(worst <= 20);
}

TEST_CASE("a sprite that changes size on every frame is drawn right on each") {
    OffscreenRenderer offscreen({320, 180}, Driver::software);
    const content::PackList packs = pack_of({flag(90)});
    for (int size = 2; size < 30; ++size) {
        const Image image = offscreen.render(
            packs,
            {draw::Sprite{.look = 0, .centre = {480, 270}, .angle = 0, .scale = {size, size}}});
        REQUIRE(image.at(140, 90) == pure_red);
        REQUIRE(image.at(180, 90) == pure_green);
    }
}

TEST_CASE("a coarse picture still fills the display") {
    for (const int pixel_size : {2, 3, 5}) {
        OffscreenRenderer offscreen({961, 541}, Driver::software);
        offscreen.renderer().set_quality({.pixel_size = pixel_size});
        const Image image = offscreen.render(
            {}, {draw::Box{whole_screen, pure_blue}, draw::Box{{{301, 201}, {1, 1}}, white}});
        CHECK(red_area(image) == pixel_size * pixel_size);
        CHECK(image.at(950, 530) == pure_blue);
    }
}

TEST_CASE("doing without scenery hides a backdrop's layer, but not an enemy with the same look") {
    content::PackList packs = pack_of({flag(40)});
    packs.backdrops = {{.layers = {{.look = "look"}}}};
    OffscreenRenderer offscreen({960, 540}, Driver::software);
    offscreen.renderer().set_quality({.scenery = false});
    const Image image = offscreen.render(
        packs, {draw::Sprite{0, {100, 100}}, draw::Shift{}, draw::Sprite{0, {200, 100}}});
    CHECK(image.at(110, 100) == black);
    CHECK(image.at(210, 100) == pure_green);
}

TEST_CASE("scenery fades out, and fades in again") {
    content::PackList packs = pack_of({flag(40)});
    packs.backdrops = {{.layers = {{.look = "look"}}}};
    OffscreenRenderer offscreen({480, 270}, Driver::software);
    const auto green = [&] {
        return offscreen.render(packs, {draw::Sprite{0, {100, 100}}}).at(55, 50).g;
    };
    int last = green();
    for (const bool scenery : {false, true}) {
        offscreen.renderer().set_quality({.scenery = scenery});
        for (int frame = 0; frame < render::Quality::frames_to_fade; ++frame) {
            const int now = green();
            CHECK(std::abs(now - last) < 20);
            last = now;
        }
        CHECK(last == (scenery ? 255 : 0));
    }
}

TEST_CASE("a change of resolution fades, and leaves no ghost of what has moved") {
    OffscreenRenderer offscreen({480, 270}, Driver::software);
    // The still box begins at an odd pixel, so at half the resolution its edge has to move.
    const draw::Box still{math::rect_from_corner({102, 100}, {40, 40}), white};
    const auto frame_with_box_at = [&](float x) {
        return offscreen.render({}, {still, draw::Box{{{x, 400}, {20, 20}}, white}});
    };
    int last = frame_with_box_at(400).at(51, 60).r;
    REQUIRE(last == 255);
    offscreen.renderer().set_quality({.pixel_size = 2});
    for (int frame = 0; frame < render::Quality::frames_to_fade; ++frame) {
        const Image image = frame_with_box_at(frame == 0 ? 400 : 440);
        CHECK(std::abs(image.at(51, 60).r - last) < 20);
        CHECK(image.at(200, 200) == (frame == 0 ? white : black));
        CHECK(image.at(220, 200) == (frame == 0 ? black : white));
        last = image.at(51, 60).r;
    }
    CHECK(last == 0);
}

TEST_CASE("each new backdrop can be left to fade in, while the rest is drawn at once") {
    content::PackList packs = pack_of({flag(40), flag(42)});
    packs.looks[1].name = "other";
    packs.backdrops = {{.layers = {{.look = "look"}}}};
    OffscreenRenderer offscreen({960, 540}, Driver::software);
    offscreen.renderer().fade_in_backdrops();
    const draw::List list{draw::Sprite{0, {100, 100}}, draw::Sprite{1, {200, 100}}};
    const Image first = offscreen.render(packs, list);
    CHECK(first.at(110, 100) == black);
    CHECK(first.at(210, 100) == pure_green);
    std::set<int> greens;
    for (int frame = 0; frame < 10'000 && !greens.contains(255); ++frame) {
        greens.insert(offscreen.render(packs, list).at(110, 100).g);
    }
    CHECK(greens.contains(255));
    CHECK(greens.size() > 10);

    packs.backdrops.push_back({.layers = {{.look = "later"}}});
    packs.looks.push_back(flag(44));
    packs.looks.back().name = "later";
    const Image next = offscreen.render(packs, {list[0], draw::Sprite{2, {200, 100}}});
    CHECK(next.at(110, 100) == pure_green);
    CHECK(next.at(210, 100) == black);
}

TEST_CASE("when the display grows, looks are stretched until sharp ones are ready") {
    content::PackList packs = pack_of({flag(40), flag(42)});
    packs.looks[1].name = "other";
    packs.backdrops = {{.layers = {{.look = "look"}}}};
    const draw::List list{draw::Sprite{0, {50, 50}}, draw::Sprite{1, {100, 50}}};
    render::Renderer renderer({240, 135});
    renderer.use(packs);
    renderer.draw(list);

    renderer.resize({960, 540});
    const auto is_sharp = [](const Image& image, int middle) {
        return image.at(middle - 1, 50) == pure_red && image.at(middle, 50) == pure_green;
    };
    Image image;
    int frames = 0;
    for (; frames < 10'000 && (frames == 0 || !is_sharp(image, 50)); ++frames) {
        renderer.draw(list);
        image = renderer.read_pixels();
        REQUIRE(image.at(60, 50) == pure_green);
        REQUIRE(image.at(110, 50) == pure_green);
    }
    CHECK(frames > 1);
    CHECK(is_sharp(image, 50));
    CHECK(is_sharp(image, 100));
}

TEST_CASE("on a 4K display a huge look is rasterised smaller, and its neighbours are not") {
    const std::vector looks{flag(4000), flag(20)};
    const std::vector<float> scales = render::affordable_scales(looks, {}, 4);
    CHECK(render::raster_pixels(looks[0], 4) > render::raster_budget);
    CHECK(render::raster_pixels(looks[0], scales[0]) <= render::raster_budget);
    CHECK(scales[0] > 1.5f);
    CHECK(scales[1] == 4);
}

TEST_CASE("every look of the campaign is affordable at 1080p") {
    const auto packs =
        content::load_pack(test::assets_dir() / "campaign", test::assets_dir() / "base");
    const std::vector<float> scales = render::affordable_scales(packs->looks, packs->backdrops, 2);
    for (std::size_t i = 0; i < scales.size(); ++i) {
        CAPTURE(packs->looks[i].name);
        CHECK(scales[i] == 2);
    }
}

TEST_CASE("an image that cannot be decoded is named, when it is preloaded or drawn") {
    OffscreenRenderer offscreen({960, 540}, Driver::software);
    for (const char* bytes : {"\x89PNG\r\n\x1a\n cut short", "not a picture", ""}) {
        const auto image = std::make_shared<content::ImageFile>(content::ImageFile{
            .file = "looks/bad", .bytes = bytes, .header = {.format = content::ImageFormat::png}});
        offscreen.renderer().use(pack_of({{.image = image, .size = {9, 9}}}));
        CHECK_THROWS_WITH_AS(offscreen.renderer().preload_one(), doctest::Contains("looks/bad: "),
                             files::Error);
        CHECK_THROWS_AS(offscreen.renderer().draw({draw::Sprite{}}), files::Error);
    }
}

TEST_CASE("a look whose image is lost is a plain shape") {
    OffscreenRenderer offscreen({960, 540}, Driver::software);
    CHECK(red_area(offscreen.render(pack_of({{.size = {20, 20}}}), {draw::Sprite{0, {50, 50}}})) >
          150);
}

TEST_CASE("a picture that cannot be written is an error") {
    const test::TempDir folder;
    CHECK_THROWS_AS(render::save_png(render::blank_image({2, 2}), folder.path() / "no/a.png"),
                    files::Error);
}
