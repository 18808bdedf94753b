// Two players and two packs, from the files on disk to a replay that verifies.

#include "pilot/pilot.hpp"
#include "replay/format/file.hpp"
#include "replay/playback.hpp"
#include "replay/recorder.hpp"
#include "run/run_state.hpp"
#include "support/errors.hpp"
#include "support/scripted.hpp"

#include <doctest/doctest.h>

#include <set>

namespace tractrix::test {
namespace {

/// The campaign, under a mod with tuning, a script, a module and a pattern of its own.
std::shared_ptr<const content::PackList> campaign_with_mod() {
    const TempDir mod;
    mod.write("pack.toml", "id = 'escort'\nname = 'Escort'\napi = 2\nmain = 'main.lua'\n"
                           "[tuning.options]\ncount = 6\n");
    mod.write("main.lua", R"(
        local escort = require "bullets" -- The campaign has a module of this name too.
        every(300, function() escort(900, random(100, 500)) end))");
    mod.write("bullets.lua", R"(
        return enemy { name = "escort", hp = 40, run = function(e)
          e:move { angle = 180, speed = 1 }
          e:pattern("curl.xml", { soft = true, loop = true })
        end })");
    mod.write("curl.xml", R"(<bulletml><action label="top"><fire><bullet><action>
        <changeSpeed><speed>3</speed><term>90</term></changeSpeed>
        </action></bullet></fire><wait>50</wait></action></bulletml>)");
    return content::load_pack(assets_dir() / "campaign", assets_dir() / "base", {mod.path()});
}

struct TwoPilots {
    pilot::Pilot first{pilot::Skill::expert, 1};
    pilot::Pilot second{pilot::Skill::novice, 2};

    sim::Inputs decide(const sim::World& world) {
        return {first.decide(world, 0), second.decide(world, 1)};
    }
};

run::RunSpec spec_for_two() {
    return {.packs = campaign_with_mod(), .players = {{}, {}}, .seed = 5};
}

} // namespace

TEST_CASE("two players play two packs into the second stage, and their replay verifies") {
    replay::Recorder recorder(spec_for_two());
    const run::Run& run = recorder.run();
    TwoPilots pilots;
    std::set<sim::PlayerIndex> hitters;
    std::set<int> stages_with_an_escort;
    while (run.stage() == 1 || run.world().tick < 400) {
        REQUIRE(run.result() == run::Result::running);
        recorder.tick(pilots.decide(run.world()));
        for (const sim::Event& event : run.world().events) {
            if (event.kind == sim::EventKind::enemy_hit) {
                hitters.insert(event.player);
            }
        }
        for (const sim::Enemy& enemy : run.world().enemies) {
            if (kind_of(run.world(), enemy).name == "escort") {
                stages_with_an_escort.insert(run.stage());
            }
        }
    }
    CHECK(run.world().rules == sim::Rules::v2);
    CHECK(hitters == std::set{0, 1});
    CHECK(stages_with_an_escort == std::set{1, 2});
    CHECK(run.world().chains.at(0).options.size() >= 8);

    // The mod's folder is gone by now.
    const std::string bytes = encode(recorder.replay());
    replay::Replay copy = replay::decode(bytes, "pair.trx");
    CHECK(copy.spec.packs->ids() == std::vector<std::string>{"campaign", "escort"});
    CHECK(copy.spec.players.size() == 2);
    CHECK(verify(copy).hash() == run.hash());
    CHECK(encode(copy) == bytes);

    SUBCASE("a stage begun again from its start plays the same") {
        run::Run again(copy.spec, run.stage_start());
        while (again.ticks() < run.ticks()) {
            play_tick(copy, again);
        }
        CHECK(again.hash() == run.hash());
    }
    SUBCASE("the second player's input is part of the record") {
        copy.inputs.at(100).by_player[1].bits ^= 0xff;
        CHECK_REFUSED(verify(copy), "diverges in second 2");
    }
}

TEST_CASE("a copy of a run's state keeps its hash while the run plays on") {
    run::Run run(spec_for_two());
    play(run, 360);
    REQUIRE(run.state().scripts.patterns.runner.actors() > 0);
    const run::RunState saved = run.state();
    const std::uint64_t hash = run.hash();
    play(run, 20);
    CHECK(run.hash() != hash);
    CHECK(run::hash(saved) == hash);
}

TEST_CASE("a run gets the oldest rules that can play it, and its replay keeps them") {
    const auto recorded_rules = [](const run::RunSpec& spec) {
        replay::Recorder recorder(spec);
        for (int tick = 0; tick < 130; ++tick) {
            recorder.tick(sim::Input{}.with(sim::Button::fire));
        }
        return verify(replay::decode(encode(recorder.replay()), "a.trx")).world().rules;
    };
    const auto api_1 = pack_of({"section('calm', function() wait(999) end)"});
    const auto api_2 = campaign_pack();

    CHECK(recorded_rules({.packs = api_1}) == sim::Rules::v1);
    CHECK(recorded_rules({.packs = api_1, .rules = sim::Rules::v2}) == sim::Rules::v2);
    CHECK(recorded_rules({.packs = api_1, .players = {{}, {}}}) == sim::Rules::v2);
    CHECK(recorded_rules({.packs = campaign_with_mod()}) == sim::Rules::v2);
    CHECK(recorded_rules({.packs = api_2}) == sim::Rules::v2);
    CHECK_REFUSED(run::Run({.packs = api_2, .rules = sim::Rules::v1}), "rules 1 are only for");
}

TEST_CASE("a spec that asks for what there is not is refused") {
    const auto packs = campaign_pack();
    CHECK_REFUSED(run::Run({.packs = packs, .players = {{"leesh"}}}), "did you mean \"leash\"?");
    CHECK_REFUSED(run::Run({.packs = packs, .players = {{}, {}, {}}}), "1 to 2 players, not 3");
    CHECK_REFUSED(run::Run({.packs = packs, .mode = "versus"}), "unknown mode \"versus\"");
    CHECK_REFUSED(run::Run({.packs = packs, .loadout = sim::CarryOver{}}), "for each player");
}

} // namespace tractrix::test
