// The files in tests/replays are never written again: see docs/formats.md.
#include "platform/input/key_names.hpp"
#include "profile/profile.hpp"
#include "replay/format/file.hpp"
#include "replay/playback.hpp"
#include "replay/replay_library.hpp"
#include "run/storage_folder.hpp"
#include "support/folders.hpp"

#include <doctest/doctest.h>

namespace tractrix::test {

TEST_CASE("the profile of 0.1.0 opens whole") {
    constexpr auto hard = sim::Difficulty::hard;
    const TempDir data;
    std::filesystem::copy(source_dir() / "tests/replays/0.1.0/profile", data.path(),
                          std::filesystem::copy_options::recursive);
    profile::Profile opened(data.path(), platform::canonical_name_of);
    CHECK(opened.take_warnings().empty());

    const profile::Settings& settings = opened.settings;
    CHECK(settings == profile::Settings{.name = "BBAD",
                                        .difficulty = hard,
                                        .auto_fire = true,
                                        .game_speed = 90,
                                        .fullscreen = false,
                                        .vsync = false,
                                        .background_dimming = 20,
                                        .shot_opacity = 80,
                                        .screen_shake = 90,
                                        .flashes = false,
                                        .high_contrast = true,
                                        .music_volume = 50,
                                        .effects_volume = 90,
                                        .dead_zone = 35,
                                        .rumble = false,
                                        .controls = settings.controls});
    const input::Bindings bindings = profile::bindings_of(settings);
    CHECK(actions_of(bindings, {input::Device::keyboard, "Q"}).has(input::Action::right));
    CHECK(actions_of(bindings, {input::Device::pad, "righttrigger"}).has(input::Action::focus));

    CHECK(opened.progress() ==
          profile::Progress{{{"campaign", hard, 1, "first lines"}, {1, 1}},
                            {{"campaign", hard, 1, "sweep and plant"}, {1, 0}}});

    const profile::Score score{.packs = {"campaign@0.1.0"},
                               .title = "Tractrix 0.1.0",
                               .difficulty = hard,
                               .points = 2200,
                               .name = "BBAD",
                               .stage = 1,
                               .cleared = false,
                               .game_speed = 90,
                               .date = "2026-12-25",
                               .id = "9e249ee985ab7ad4"};
    CHECK(opened.scores() == profile::Scores{score});
    CHECK(replay::verify(replay::load(opened.replay_of(score))).world().score.points == 2200);
    CHECK(replay::list(data.path(), replay::Category::recent).size() == 1);
}

TEST_CASE("the profile of 0.2.0 opens whole") {
    constexpr auto normal = sim::Difficulty::normal;
    const TempDir data;
    std::filesystem::copy(source_dir() / "tests/replays/0.2.0/profile", data.path(),
                          std::filesystem::copy_options::recursive);
    profile::Profile opened(data.path(), platform::canonical_name_of);
    CHECK(opened.take_warnings().empty());

    CHECK(opened.settings.language == "ja");
    CHECK(opened.settings.quality == profile::PictureQuality::medium);
    CHECK(opened.settings.music_volume == 60);
    CHECK(opened.mods.on == std::set<std::string>{"examples/comet"});
    CHECK(opened.progress() ==
          profile::Progress{{{"campaign", normal, 1, "first lines"},
                             {.attempts = 1, .clears = 1, .best_points = 5385}},
                            {{"campaign", normal, 1, "sweep and plant"}, {.attempts = 1}}});
    CHECK(run::read_storage(data.path() / "storage", "campaign").find(R"(["swept"]=180)") !=
          std::string::npos);

    const profile::Score score{.packs = {"campaign"},
                               .title = "Tractrix",
                               .points = 13220,
                               .date = "2026-12-31",
                               .id = "e7f0157d15e4476f",
                               .ship = "Flail"};
    CHECK(opened.scores() == profile::Scores{score});
    CHECK(replay::verify(replay::load(opened.replay_of(score))).world().score.points == 13220);
    CHECK(replay::list(data.path(), replay::Category::recent).size() == 1);
}

} // namespace tractrix::test
