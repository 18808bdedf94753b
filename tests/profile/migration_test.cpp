// Version 1 of scores.toml and progress.toml knew a pack by its name, and version 2 by its id.

#include "saved.hpp"

#include <fmt/format.h>

namespace tractrix::test {
namespace {

using Ids = std::vector<std::string>;
constexpr auto normal = sim::Difficulty::normal;
constexpr const char* old_campaign = "campaign@0.1.0";

/// Full tables for the campaign, an example and two packs whose names differ only in case.
struct Version1 : Saved {
    Version1() {
        std::string scores = "version = 1\n";
        std::string progress = "version = 1\n";
        int id = 0;
        for (const char* name : {"Tractrix", "Storm", "Mine", "mine"}) {
            for (int points = 10; points > 0; --points) {
                scores += fmt::format("[[score]]\npack = '{}'\ndifficulty = 'normal'\npoints = {}\n"
                                      "name = 'A'\ndate = '2026-01-02'\nid = '{}'\n",
                                      name, points, ++id);
                write(fmt::format("scores/{}.trx", id), "a replay");
            }
            progress += fmt::format("[[reached]]\npack = '{}'\ndifficulty = 'normal'\nstage = 2\n"
                                    "section = 'a'\nphase = 0\nattempts = {}\nclears = 1\n",
                                    name, id);
        }
        write("scores.toml", scores);
        write("progress.toml", progress);
    }

    void check_whole() const {
        profile::Profile opened = load();
        CHECK(opened.take_warnings().empty());
        int attempts = 0;
        for (const std::string id : {"campaign", "examples/storm", "name:Mine", "name:mine"}) {
            CAPTURE(id);
            const profile::Scores table =
                profile::table_of(opened.scores(), {.packs = {id == "campaign" ? old_campaign : id},
                                                    .difficulty = normal});
            REQUIRE(table.size() == 10);
            CHECK(table.back().points == 1);
            CHECK(table.back().date == "2026-01-02");
            CHECK_FALSE(opened.replay_of(table.back()).empty());
            attempts += 10;
            CHECK(opened.progress().at({.pack = id, .stage = 2, .section = "a"}) ==
                  profile::Attempts{.attempts = attempts, .clears = 1});
        }
        CHECK(profile::table_of(opened.scores(), {.packs = {old_campaign}, .difficulty = normal})
                  .at(0)
                  .title == "Tractrix 0.1.0");
    }
};

} // namespace

TEST_CASE_FIXTURE(Version1, "version 1 opens whole, and opening it changes nothing on disk") {
    const std::string before = text("scores.toml") + text("progress.toml");
    check_whole();
    CHECK(text("scores.toml") + text("progress.toml") == before);
}

TEST_CASE_FIXTURE(Version1, "neither today's campaign, a copy of it nor a mod evicts a score") {
    profile::Profile opened = load();
    for (const Ids& packs : {Ids{"campaign"}, Ids{"name:Tractrix"}, Ids{"campaign", "tough"}}) {
        REQUIRE(opened.add_score({.packs = packs, .title = "Tractrix", .points = 999}));
    }
    opened.reach({.pack = "name:Tractrix", .stage = 2, .section = "a"}, {.attempts = 1});
    opened.save();

    CHECK(text("scores.toml").find("version = 2") != std::string::npos);
    CHECK(text("progress.toml").find("version = 2") != std::string::npos);
    check_whole();
    CHECK(profile::table_of(load().scores(), {.packs = {"name:Tractrix"}, .difficulty = normal})
              .size() == 1);
    CHECK(profile::table_of(load().scores(), {.packs = {"campaign", "tough"}, .difficulty = normal})
              .size() == 1);
}

TEST_CASE_FIXTURE(Saved, "settings of version 1 are kept, and gain a language") {
    write("settings.toml", "version = 1\nvsync = false\n");
    profile::Profile opened = load();
    CHECK(opened.settings.language == "auto");
    opened.settings.language = "ja";
    opened.save();
    CHECK(opened.take_warnings().empty());
    CHECK(text("settings.toml").find("version = 2") != std::string::npos);
    CHECK(load().settings.language == "ja");
    CHECK_FALSE(load().settings.vsync);
}

} // namespace tractrix::test
