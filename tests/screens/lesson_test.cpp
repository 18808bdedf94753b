#include "lessons/looks.hpp"
#include "screens/player.hpp"

namespace tractrix::test {

TEST_CASE("the title leads to the lessons, each previewed, and back again") {
    Player player;
    player.choose("Lessons");
    CHECK(player.sees("on every monitor?"));
    player.press(draw::Action::down);
    CHECK(player.sees("two rectangles collide?"));
    CHECK_FALSE(player.sees("BREAK IT"));
    player.press(draw::Action::confirm);
    player.press(draw::Action::toggle);
    CHECK(player.sees("BROKEN"));
    player.press(draw::Action::back);
    player.press(draw::Action::back);
    CHECK(player.sees("How to play"));
}

TEST_CASE("the mouse alone goes from lesson to lesson, round the ends, and out") {
    Player player;
    player.choose("Lessons");
    player.choose("11  rope");
    player.choose("next");
    CHECK(player.sees("on every monitor?"));
    player.choose("previous");
    CHECK(player.sees("become a rope?"));
    player.choose("back");
    player.choose("Back");
    CHECK(player.sees("How to play"));
}

TEST_CASE("the base pack has every look that the lessons borrow") {
    const auto base = content::load_base(assets_dir() / "base");
    for (const std::string_view name : lessons::look_names) {
        CHECK_MESSAGE(content::index_of(base->looks, name), std::string(name));
    }
}

} // namespace tractrix::test
