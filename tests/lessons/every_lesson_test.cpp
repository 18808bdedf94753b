// Checks that apply to every lesson in the catalogue. Each preset is run both intact and broken,
// with its controls pushed to extremes, and the screen must stay readable.

#include "reader.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

namespace tractrix::lessons {
namespace {

math::Rect box_of(const draw::Text& text) {
    const float width = draw::text_width({}, text.text, text.size, text.font);
    const float shift = 1 - static_cast<float>(text.align); // Left, centre, right: 1, 0, -1.
    return {.centre = text.at + glm::vec2{shift * width / 2, 0}, .size = {width - 0.1f, text.size}};
}

/// Checks that nothing drawn is NaN, and that no label or formula is cut off or overlaps another.
void check_screen(const Reader& reader) {
    const draw::List list = reader.screen();
    CHECK(can_be_drawn(list));
    const std::string all = reader.text();
    for (const char* noun : {"options", "ticks", "points", "bullets", "crossings", "rolls"}) {
        for (const char before : {' ', '\n'}) {
            CHECK_MESSAGE(all.find(fmt::format("{}1 {}", before, noun)) == std::string::npos, all);
        }
    }
    std::vector<math::Rect> boxes;
    for (const draw::Command& command : list) {
        const auto* text = std::get_if<draw::Text>(&command);
        if (!text || text->font != draw::Font::mono) {
            continue;
        }
        const math::Rect box = box_of(*text);
        const auto overlaps = [&](const math::Rect& other) { return intersection(box, other); };
        CHECK_MESSAGE(std::none_of(boxes.begin(), boxes.end(), overlaps), text->text);
        CHECK_MESSAGE((box.left() >= 0 && box.right() <= draw::screen_width), text->text);
        boxes.push_back(box);
    }
}

/// The screen at the preset's best moment.
draw::List picture_of(const Lesson& lesson, int preset, bool broken) {
    Session session(lesson);
    session.choose_preset(preset);
    session.set_broken(broken);
    session.run_to_picture_tick();
    draw::List list;
    draw_lesson(session, {{}, {}}, list);
    return list;
}

/// What the diagram shows, apart from its colours and its small text.
struct Shapes {
    std::vector<glm::vec2> points;
    std::string verdict;

    explicit Shapes(const draw::List& list) {
        for (const draw::Command& command : list) {
            const auto* text = std::get_if<draw::Text>(&command);
            if (text && text->font == draw::Font::mono && text->size == 16) {
                verdict = text->text;
            }
            for (const glm::vec2 point : points_of(command)) {
                if (!text && contains(layout::diagram, point)) {
                    points.push_back(point);
                }
            }
        }
    }

    [[nodiscard]] bool has_something_that_is_not_in(const Shapes& other) const {
        return std::ranges::any_of(points, [&](glm::vec2 point) {
            return std::ranges::none_of(
                other.points, [&](glm::vec2 there) { return glm::distance(point, there) < 8; });
        });
    }
};

template <class Visit>
void in_every_preset_intact_and_broken(Visit visit) {
    for (const Lesson& lesson : catalogue()) {
        for (int variant = 0; variant < 2 * std::ssize(lesson.presets); ++variant) {
            INFO(std::string(lesson.name), ", preset ", variant / 2, ", broken ", variant % 2);
            Reader reader(lesson.name);
            reader.choose(variant / 2);
            if (variant % 2 == 1) {
                reader.flip_switch();
            }
            visit(reader);
        }
    }
}

} // namespace

TEST_CASE("every lesson is already moving when it opens") {
    CHECK(catalogue().size() == 26);
    for (const Lesson& lesson : catalogue()) {
        Reader reader(lesson.name);
        reader.session = Session(lesson);
        const auto places = [&reader] { return Shapes(reader.screen()).points; };
        const auto before = places();
        for (int i = 0; i < 10; ++i) {
            reader.session.update({});
        }
        CHECK_MESSAGE(places() != before, std::string(lesson.name));
    }
}

TEST_CASE("the switch moves something, or changes the verdict, in every preset") {
    for (const Lesson& lesson : catalogue()) {
        for (int preset = 0; preset < std::ssize(lesson.presets); ++preset) {
            const Shapes intact(picture_of(lesson, preset, false));
            const Shapes broken(picture_of(lesson, preset, true));
            CHECK_MESSAGE((intact.verdict != broken.verdict ||
                           intact.has_something_that_is_not_in(broken) ||
                           broken.has_something_that_is_not_in(intact)),
                          std::string(lesson.name), ", preset ", preset + 1);
        }
    }
}

TEST_CASE("in every picture, no text lies on a sprite or a handle, and every handle is named") {
    in_every_preset_intact_and_broken([](Reader& reader) {
        reader.session.run_to_picture_tick();
        check_screen(reader);
        const draw::List list = reader.screen();
        std::vector<math::Rect> covered;
        for (std::size_t i = 0; i < reader.session.lesson().handles.size(); ++i) {
            covered.push_back({reader.session.controls().handles.at(i), glm::vec2{32}});
            reader.sees(reader.session.lesson().handles[i].name);
        }
        for (const draw::Command& command : list) {
            const auto* sprite = std::get_if<draw::Sprite>(&command);
            if (sprite != nullptr && contains(grown(layout::diagram, -20), sprite->centre)) {
                covered.push_back({sprite->centre, 24.0f * sprite->scale});
            }
        }
        for (const draw::Command& command : list) {
            if (const auto* text = std::get_if<draw::Text>(&command)) {
                const auto overlaps = [&](const math::Rect& rect) {
                    return intersection(box_of(*text), rect).has_value();
                };
                CHECK_MESSAGE(std::ranges::none_of(covered, overlaps), text->text);
            }
        }
    });
}

TEST_CASE("every window names its page") {
    for (const Lesson& lesson : catalogue()) {
        Reader(lesson.name).sees(fmt::format("docs/lessons/{}.md", lesson.name));
    }
}

TEST_CASE("no caption quotes the value of a slider, which the reader can change") {
    for (const Lesson& lesson : catalogue()) {
        for (const Preset& preset : lesson.presets) {
            const std::string captions =
                fmt::format("{} {}", preset.note, lesson.mistakes.at(preset.mistake).note);
            for (const float value : preset.sliders) {
                // 0 and 1 are the special cases that some presets are about.
                const bool quoted =
                    captions.find(fmt::format(" {:g} ", value)) != std::string::npos;
                CHECK_MESSAGE((value == 0 || value == 1 || !quoted), captions);
            }
        }
    }
}

TEST_CASE("every preset stays legible as it runs") {
    in_every_preset_intact_and_broken([](Reader& reader) {
        for (int i = 0; i < 8; ++i) {
            check_screen(reader);
            reader.step(67);
        }
    });
}

TEST_CASE("handles may be dragged onto each other and off the screen") {
    in_every_preset_intact_and_broken([](Reader& reader) {
        const auto& handles = reader.session.controls().handles;
        const int last = static_cast<int>(reader.session.lesson().handles.size()) - 1;
        for (const glm::vec2 to : {handles[0], {-1e6, -1e6}, {5000, 5000}, {-40, 900}}) {
            for (int handle = last; handle >= 0; --handle) {
                reader.move(handle, to);
                CHECK(contains(layout::diagram, handles.at(handle)));
            }
            check_screen(reader);
            reader.step(30);
            check_screen(reader);
        }
    });
}

TEST_CASE("sliders may be dragged past either end") {
    in_every_preset_intact_and_broken([](Reader& reader) {
        for (const float value : {-1e4f, 1e4f}) {
            for (int i = 0; i < std::ssize(reader.session.preset().sliders); ++i) {
                const Slider& slider = reader.session.lesson().sliders.at(i);
                reader.slide(i, value);
                CHECK(reader.session.controls().sliders.at(i) ==
                      (value < 0 ? slider.low : slider.high));
                reader.step(20);
                check_screen(reader);
            }
        }
    });
}

} // namespace tractrix::lessons
