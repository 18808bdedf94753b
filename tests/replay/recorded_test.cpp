#include "replay/file.hpp"
#include "replay/playback.hpp"
#include "support/errors.hpp"
#include "support/folders.hpp"

using namespace tractrix;

// If this fails, the rules have changed: see "Changing the game" in docs/replays.md.
TEST_CASE("the games recorded in tests/replays still play as they did") {
    int count = 0;
    for (const auto& file :
         std::filesystem::directory_iterator(test::source_dir() / "tests/replays")) {
        if (file.path().extension() == ".trx") {
            CHECK(test::message_of([&] { return replay::verify(replay::load(file)); }) ==
                  "no error");
            ++count;
        }
    }
    CHECK(count > 0);
}
