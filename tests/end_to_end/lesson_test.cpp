#include "end_to_end/desktop.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace tractrix::test {

TEST_CASE("lesson --list prints every lesson, name first") {
    const Finished listed = run_game({"lesson", "--list"});
    CHECK(listed.status == 0);
    CHECK(listed.out.starts_with("vectors "));
    CHECK(std::ranges::count(listed.out, '\n') == 26);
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

TEST_CASE("a learner's library drives a lesson, and a file that is no use is refused") {
    const TempDir folder;
    const std::string shipped = (folder.path() / "shipped.png").string();
    const std::string own = (folder.path() / "own.png").string();
    const std::filesystem::path library = folder.path() / "my maths é.so";
    std::filesystem::copy_file(TRACTRIX_LEARNERS_LIBRARY, library);
    for (const std::string lesson : {"aim", "wave"}) {
        CHECK(run_game({"lesson", lesson, "--screenshot", shipped}).status == 0);
        CHECK(
            run_game({"lesson", lesson, "--with", library.string(), "--screenshot", own}).status ==
            0);
        CHECK(contents_of(shipped) != contents_of(own));
    }

    const Finished picture = run_game({"lesson", "aim", "--with", own});
    CHECK(picture.status == 1);
    CHECK(picture.err.find("cannot be loaded as a shared library") != std::string::npos);
    const Finished empty = run_game({"lesson", "aim", "--with", TRACTRIX_EMPTY_LIBRARY});
    CHECK(empty.status == 1);
    CHECK(empty.err.find("TRACTRIX_TECHNIQUE") != std::string::npos);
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
