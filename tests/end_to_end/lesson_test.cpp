#include "end_to_end/desktop.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace tractrix::test {

TEST_CASE("lesson --list prints eleven lessons, name first") {
    const Finished listed = run_game({"lesson", "--list"});
    CHECK(listed.status == 0);
    CHECK(listed.out.starts_with("timestep "));
    CHECK(std::ranges::count(listed.out, '\n') == 11);
}

TEST_CASE("a wrong lesson or preset is refused, and the message gives the way out") {
    const Finished name = run_game({"lesson", "leesh"});
    CHECK(name.status == 1);
    CHECK(name.err.find("did you mean \"leash\"?") != std::string::npos);
    const Finished preset = run_game({"lesson", "leash", "--preset", "5"});
    CHECK(preset.status == 1);
    CHECK(preset.err.find("from 1 to 4") != std::string::npos);
}

TEST_CASE("a lesson's screenshot needs no display, and shows the switch") {
    const TempDir folder;
    const std::string intact = (folder.path() / "intact.png").string();
    const std::string broken = (folder.path() / "broken.png").string();
    CHECK(run_game({"lesson", "orbit", "--screenshot", intact}).status == 0);
    CHECK(run_game({"lesson", "orbit", "--broken", "--screenshot", broken}).status == 0);
    CHECK(contents_of(intact).starts_with("\x89PNG"));
    CHECK(contents_of(intact) != contents_of(broken));
    CHECK(run_game({"lesson", "orbit", "--screenshot", intact + "/no.png"}).status == 1);
}

TEST_CASE("in a real window, the mouse breaks a lesson and Escape leaves it") {
    constexpr std::uint32_t magenta = 0xff3d9a;
    const Desktop desktop;
    Process game(game_command({"lesson", "aim"}), desktop.environment());
    desktop.focus_game(game);
    CHECK(desktop.picture().at(668, 483) != magenta);
    desktop.xdotool({"mousemove", "800", "483", "click", "1"});
    CHECK(eventually([&] { return desktop.picture().at(668, 483) == magenta; }));
    desktop.xdotool({"key", "Escape"});
    CHECK(game.wait() == 0);
}

} // namespace tractrix::test
