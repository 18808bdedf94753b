#include "lessons/catalogue.hpp"
#include "lessons/framework/looks.hpp"
#include "render/text/shaper.hpp"
#include "screens/menus/lesson.hpp"
#include "screens/player.hpp"

namespace tractrix::test {

TEST_CASE("the title leads to the lessons, each previewed, and back again") {
    Player player;
    player.choose("Lessons");
    CHECK(player.sees("and which way?"));
    player.press(input::Action::down);
    CHECK(player.sees("or behind?"));
    CHECK_FALSE(player.sees("BREAK IT"));
    player.press(input::Action::confirm);
    player.press(input::Action::toggle);
    CHECK(player.sees("BROKEN"));
    player.press(input::Action::back);
    player.press(input::Action::back);
    CHECK(player.sees("How to play"));
}

TEST_CASE("the mouse alone goes from lesson to lesson, round the ends, and out") {
    Player player;
    player.choose("Lessons");
    player.choose("26  coroutines");
    player.choose("next");
    CHECK(player.sees("and which way?"));
    player.choose("previous");
    CHECK(player.sees("while the game goes on?"));
    player.choose("back");
    player.choose("Back");
    CHECK(player.sees("How to play"));
}

TEST_CASE("the menu shows every lesson at once, and left and right change column") {
    Player player;
    player.choose("Lessons");
    int number = 0;
    for (const lessons::Lesson& lesson : lessons::catalogue()) {
        const auto row = player.find(std::to_string(++number) + "  " + std::string(lesson.name));
        CHECK((row.has_value() && math::contains(lessons::layout::panel, row->at)));
    }
    player.press(input::Action::right);
    CHECK(player.sees("docs/lessons/segments.md"));
    player.press(input::Action::left);
    CHECK(player.sees("docs/lessons/vectors.md"));
    player.press(input::Action::up);
    player.press(input::Action::confirm);
    CHECK(player.sees("How to play"));
}

TEST_CASE("in the real typeface, every caption fits on three lines") {
    Player player;
    player.context.metrics = render::metrics_of(std::make_shared<render::Shaper>());
    for (const lessons::Lesson& lesson : lessons::catalogue()) {
        for (int variant = 0; variant < 2 * std::ssize(lesson.presets); ++variant) {
            lessons::Session session(lesson);
            session.choose_preset(variant / 2);
            session.set_broken(variant % 2 == 1);
            player.stack.apply(ui::replace(screens::lesson_screen(std::move(session))));
            for (const draw::Command& command : player.frame()) {
                const auto* text = std::get_if<draw::Text>(&command);
                if (text && text->font == draw::Font::display) {
                    CHECK_MESSAGE(text->at.y < lessons::layout::caption.bottom(), text->text);
                }
            }
        }
    }
}

TEST_CASE("the base pack has every look that the lessons borrow") {
    const auto base = content::load_base(assets_dir() / "base");
    for (const std::string_view name : lessons::look_names) {
        CHECK_MESSAGE(content::index_of(base->looks, name), std::string(name));
    }
}

} // namespace tractrix::test
