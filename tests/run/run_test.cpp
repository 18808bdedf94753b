#include "support/scripted.hpp"

#include <doctest/doctest.h>

namespace tractrix::test {

namespace {

std::shared_ptr<const content::PackList> two_stages() {
    return pack_of({R"(leak = 1
        section("one", function() pickup("life", ship.x, ship.y); wait(10) end))",
                    R"(assert(rawget(_G, "leak") == nil)
        section("two", function() random(); wait(20) end)
        section("three", function() caption(tostring(random())); wait(30) end))"});
}

} // namespace

TEST_CASE("two players whose chains a script keeps apart each take their own charge on") {
    const std::string apart = "tuning.pair.one_chain = 0\n";
    const auto packs = test::newest_pack_of(
        {apart + "section('a', function() players[1].charge, players[2].charge = 3, 7 end)",
         apart + "section('b', function() assert(players[1].charge == 3 and players[2].charge == "
                 "7) end)"});
    CHECK(test::outcome_of_run({.packs = packs, .players = {{}, {}}}) == "cleared");
}

TEST_CASE("stages follow each other, each in a fresh Lua state, and the ships carry over") {
    run::Run run({two_stages()});
    play(run, 11);
    CHECK(run.stage_cleared());
    CHECK(run.result() == run::Result::running);
    play(run);
    CHECK(run.result() == run::Result::cleared);
    CHECK(run.stage() == 2);
    CHECK(run.ticks() == 11 + 51);
    CHECK(run.world().players[0].lives == 4);
}

TEST_CASE("a stage can be played alone") {
    run::Run run({.packs = two_stages(), .stage = 1});
    play(run);
    CHECK(run.result() == run::Result::cleared);
    CHECK(run.stage() == 1);
}

TEST_CASE("a section draws the same random numbers however it is reached") {
    const auto drawn = [](const std::string& section, std::uint64_t seed) {
        run::Run run({.packs = two_stages(), .seed = seed, .section = section});
        play(run);
        return run.world().scene.caption;
    };
    CHECK(drawn("three", 1) == drawn("", 1));
    CHECK(drawn("three", 1) != drawn("three", 2));
}

TEST_CASE("a stage or a section that is not there is refused") {
    CHECK_THROWS_WITH_AS(run::Run({.packs = two_stages(), .stage = 3}),
                         doctest::Contains("choose from 1 to 2"), files::Error);
    CHECK_THROWS_WITH_AS(run::Run({.packs = two_stages(), .section = "thre"}),
                         doctest::Contains("did you mean \"three\"?"), files::Error);
}

TEST_CASE("a run can start at a boss's later phase") {
    run::Run run({.packs = campaign_pack(), .section = "tide engine", .phase = 3});
    play(run, 400);
    REQUIRE(run.world().enemies.front().phase);
    CHECK(run.world().enemies.front().phase->number == 3);
}

TEST_CASE("a run goes on after being moved") {
    run::Run run({two_stages()});
    play(run, 5);
    run = run::Run({.packs = two_stages(), .stage = 2});
    play(run);
    CHECK(run.ticks() == 51);
}

} // namespace tractrix::test
