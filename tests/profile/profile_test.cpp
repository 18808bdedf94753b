#include "files/path.hpp"
#include "input/rebind.hpp"
#include "profile/saved.hpp"

namespace tractrix::test {

using input::Action;
using input::Device;
using profile::Profile;
using profile::Settings;

TEST_CASE_FIXTURE(Saved, "missing and empty files mean defaults, and nothing is written or said") {
    CHECK(load().settings == Settings{});
    CHECK(std::filesystem::is_empty(path()));
    for (const char* name : {"settings.toml", "scores.toml", "progress.toml"}) {
        write(name, "");
    }
    Profile profile = load();
    CHECK(profile.settings == Settings{});
    CHECK(profile.scores().empty());
    CHECK(profile.take_warnings().empty());
}

TEST_CASE_FIXTURE(Saved, "a difficulty may be written in any case") {
    for (const std::string name : {"HARD", "Hard", "hArd"}) {
        write("settings.toml", "difficulty = '" + name + "'");
        Profile profile = load();
        CHECK(profile.settings.difficulty == sim::Difficulty::hard);
        CHECK(profile.take_warnings().empty());
    }
    write("settings.toml", "difficulty = 'HARDER'");
    CHECK(load().take_warnings().size() == 1);
}

TEST_CASE_FIXTURE(Saved, "everything comes back, from a folder and with names that are not ASCII") {
    const std::filesystem::path folder = path() / files::to_path("Zoë の données/深い");
    Profile first(folder);
    first.settings = {.name = "Åsa \"\\",
                      .difficulty = sim::Difficulty::easy,
                      .auto_fire = true,
                      .game_speed = 55,
                      .fullscreen = true,
                      .vsync = false,
                      .quality = profile::PictureQuality::medium,
                      .background_dimming = 10,
                      .shot_opacity = 20,
                      .screen_shake = 30,
                      .flashes = false,
                      .high_contrast = true,
                      .music_volume = 40,
                      .effects_volume = 50,
                      .dead_zone = 60,
                      .rumble = false};
    rebind(first.settings.controls, Action::fire, 0, {Device::keyboard, "\\"});
    first.add_score(score_of(999'999'999'999, "星 'a'\n"));
    first.reach(a_boss, {.attempts = 3, .clears = 1});
    first.save();

    Profile second(folder);
    CHECK(second.take_warnings().empty());
    CHECK(second.settings == first.settings);
    REQUIRE(second.scores().size() == 1);
    CHECK(second.scores() == first.scores());
    CHECK(second.progress() == profile::Progress{{a_boss, {3, 1}}});
}

TEST_CASE_FIXTURE(Saved, "one bad value costs only that value, and its line is named") {
    for (const std::string bad :
         {"music_volume = 101", "music_volume = -1", "music_volume = 0.5", "music_volume = nan",
          "music_volume = 'loud'", "music_volume = loud", "music_volume = [1,", "music_volume",
          "music_volume = 99999999999999999999", "music_volum = 5", "name = 'caf\xe9'",
          "difficulty = 'brutal'", "quality = 'best'", "quality = 2",
          "name = 'far too long a name'", "pad = 1"}) {
        CAPTURE(bad);
        write("settings.toml", "game_speed = 60\n" + bad + "\nflashes = false\n");
        Profile profile = load();
        CHECK(profile.settings == Settings{.game_speed = 60, .flashes = false});
        const auto warnings = profile.take_warnings();
        REQUIRE(warnings.size() == 1);
        CHECK(warnings[0].detail.find("settings.toml:2:") != std::string::npos);
    }
}

TEST_CASE_FIXTURE(Saved, "a bad line costs only itself, however the file was saved") {
    std::string utf16 = "\xFF\xFE";
    for (const char c : std::string_view("game_speed = 60\r\noops\r\nflashes = false\r\n")) {
        utf16 += {c, '\0'};
    }
    const std::string utf8 = "\xEF\xBB\xBFgame_speed = 60\r\nname = '\xE9'\r\nflashes = false\r\n";
    for (const std::string& bytes : {utf16, utf8}) {
        write("settings.toml", bytes);
        Profile profile = load();
        CHECK(profile.settings == Settings{.game_speed = 60, .flashes = false});
        CHECK(profile.take_warnings().at(0).detail.find("settings.toml:2:") != std::string::npos);
    }
}

TEST_CASE_FIXTURE(Saved, "a corrupt file is set aside, and never over an earlier one") {
    const std::string first("\0\xff\xfe[[[", 6);
    const std::string second(5000, '.');
    write("scores.toml", first);
    CHECK(load().take_warnings().at(0).summary.ends_with("scores.damaged-1.toml"));
    write("scores.toml", second);
    CHECK(load().take_warnings().size() == 1);
    CHECK(text("scores.damaged-1.toml") == first);
    CHECK(text("scores.damaged-2.toml") == second);
    CHECK(load().take_warnings().empty());
}

TEST_CASE_FIXTURE(Saved, "a file that was cut short keeps the scores before the cut") {
    Profile profile = load();
    profile.add_score(score_of(300));
    profile.add_score(score_of(200));
    profile.save();
    const std::string whole = text("scores.toml");
    write("scores.toml", whole.substr(0, whole.rfind("Trial")));
    CHECK(load().scores() == profile::Scores{profile.scores().front()});
}

TEST_CASE_FIXTURE(Saved, "a file from a newer version is left intact, and the others are saved") {
    const std::string newer = "version = 3\nmusic_volume = 'as yet unheard of'\n";
    write("settings.toml", newer);
    Profile profile = load();
    profile.settings.music_volume = 10;
    profile.add_score(score_of(5));
    profile.save();
    CHECK(text("settings.toml") == newer);
    CHECK(profile.take_warnings().size() == 1);
    CHECK(profile.settings.music_volume == 10);
    CHECK(load().scores().size() == 1);
}

TEST_CASE_FIXTURE(Saved, "controls written by hand cannot clash or leave an action with none") {
    write("settings.toml", "[keyboard]\nconfirm = []\nback = 'Return'\nfire = ['Q', 'Up']\n");
    const input::Controls controls = load().settings.controls;
    using Names = std::vector<std::string>;
    CHECK(names_of(controls, Action::confirm, Device::keyboard).at(1) == "Return");
    CHECK(names_of(controls, Action::back, Device::keyboard) == Names{"Escape"});
    CHECK(names_of(controls, Action::fire, Device::keyboard) == Names{"Q"});
}

TEST_CASE_FIXTURE(Saved, "two copies keep each other's settings and add up their tallies") {
    Profile one = load();
    Profile other = load();
    one.settings.music_volume = 0;
    one.reach(a_boss, {.attempts = 2, .clears = 1});
    other.settings.auto_fire = true;
    other.reach(a_boss, {.attempts = 5, .clears = 0});
    one.save();
    other.save();
    one.save();
    CHECK(load().settings == Settings{.auto_fire = true, .music_volume = 0});
    CHECK(load().progress().at(a_boss) == profile::Attempts{7, 1});
}

TEST_CASE_FIXTURE(Saved, "a table holds the best ten, and a replay lasts as long as its row") {
    Profile profile = load();
    write("run.trx", "inputs");
    const auto lowest = profile.add_score(score_of(1), path() / "run.trx");
    std::filesystem::remove(path() / "run.trx");
    for (int points = 2; points <= 10; ++points) {
        profile.add_score(score_of(points));
    }
    profile.rename_score(lowest->id, "ADA");
    profile.save();
    CHECK(load().scores().front().points == 10);
    CHECK(load().scores().back().name == "ADA");
    CHECK(contents_of(load().replay_of(*lowest)) == "inputs");

    CHECK_FALSE(profile.add_score(score_of(1)));
    CHECK(profile.add_score(score_of(1, "Another pack")));
    CHECK(profile.add_score(score_of(11)));
    profile.save();
    CHECK(load().scores().size() == 11);
    CHECK(load().replay_of(*lowest).empty());
}

TEST_CASE_FIXTURE(Saved, "an id cannot name a file outside the folder of replays") {
    write("scores.toml", "[[score]]\npack = 'A'\ndifficulty = 'easy'\npoints = 1\nid = '../x'\n");
    CHECK(load().scores().at(0).id.empty());
}

TEST_CASE_FIXTURE(Saved, "what could not be saved is told once, and saved when it can be") {
    write("data", "a file, where the folder should be");
    Profile profile(path() / "data");
    profile.add_score(score_of(1));
    profile.save();
    CHECK(profile.take_warnings().size() == 1);
    profile.add_score(score_of(2));
    profile.save();
    CHECK(profile.take_warnings().empty());
    std::filesystem::remove(path() / "data");
    profile.save();
    CHECK(Profile(path() / "data").scores().size() == 2);
}

TEST_CASE_FIXTURE(Saved, "merging another profile adds to this one, once, and loses nothing") {
    const Saved elsewhere;
    elsewhere.write("game.trx", "a replay");
    Profile other = elsewhere.load();
    other.add_score(score_of(200), elsewhere.path() / "game.trx");
    other.reach(a_boss, {.attempts = 3});
    other.settings.music_volume = 10;

    Profile own = load();
    own.add_score(score_of(100));
    own.settings.effects_volume = 20;
    own.merge(other);
    own.merge(other);
    own.save();

    const Profile merged = load();
    REQUIRE(merged.scores().size() == 2);
    CHECK(contents_of(merged.replay_of(merged.scores().front())) == "a replay");
    CHECK(merged.progress().at(a_boss).attempts == 3);
    CHECK(merged.settings.music_volume == 10);
    CHECK(merged.settings.effects_volume == 20);
}

} // namespace tractrix::test
