// The campaign's other modes, which are Lua, played by the pilots and by files of input.

#include "i18n/tr.hpp"
#include "pilot/pilot.hpp"
#include "replay/format/file.hpp"
#include "replay/playback.hpp"
#include "replay/recorder.hpp"
#include "run/daily.hpp"
#include "script/saved_values.hpp"
#include "support/scripted.hpp"
#include "tools/balance/playtest.hpp"
#include "tools/headless/input_script.hpp"

#include <doctest/doctest.h>

#include <set>

namespace tractrix::test {
namespace {

run::RunSpec spec_in_mode(const std::string& mode, std::size_t players = 1) {
    return {
        .packs = campaign_pack(), .players = std::vector<run::PlayerSpec>(players), .mode = mode};
}

void fly_expertly(run::Run& run, const std::function<bool()>& done) {
    const tools::Controller expert = tools::flown_by({pilot::Skill::expert, 1});
    while (run.result() == run::Result::running && !done() && run.ticks() < 60'000) {
        run.tick(expert(run.world()));
    }
}

/// The names of the enemies that come in the first seconds of a round, with no upgrades taken.
std::set<std::string> opening_enemies(const run::RunSpec& spec, sim::Input held) {
    run::Run run(spec);
    pilot::Pilot reader(pilot::Skill::idle, 1);
    std::set<std::string> names;
    while (run.world().tick < 900) {
        run.tick(run.world().prompt ? reader.decide(run.world()) : held);
        for (const sim::Enemy& enemy : run.world().enemies) {
            names.insert(kind_of(run.world(), enemy).name);
        }
    }
    return names;
}

} // namespace

TEST_CASE("each challenge has a solution that earns gold, and doing nothing earns no medal") {
    int challenges = 0;
    for (const content::Mode& mode : campaign_pack()->modes) {
        if (!content::is_challenge(mode.id)) {
            continue;
        }
        ++challenges;
        CAPTURE(mode.id);
        const std::string name = mode.id.substr(content::challenge_prefix.size());
        auto holds =
            tools::read_inputs(source_dir() / "tests/fixtures/challenges" / (name + ".txt"));
        run::Run solved(spec_in_mode(mode.id));
        while (solved.result() == run::Result::running) {
            solved.tick(tools::take_input(holds));
        }
        CHECK(solved.world().score.points >= mode.medals.back());

        run::Run idle(spec_in_mode(mode.id, 2));
        play(idle);
        CHECK(idle.result() != run::Result::running);
        CHECK(idle.world().score.points < mode.medals.front());
    }
    CHECK(challenges == 20);
}

TEST_CASE("each mode records a replay that verifies, for one player or two") {
    const TempDir folder;
    std::size_t players = 1;
    for (const char* mode :
         {"campaign", "boss-rush", "endless", "daily", "second-loop", "tutorial"}) {
        CAPTURE(mode);
        players = 3 - players;
        replay::Recorder recorder(spec_in_mode(mode, players));
        const tools::Controller novice = tools::flown_by({pilot::Skill::novice, 1});
        for (int tick = 0; tick < 900; ++tick) {
            recorder.tick(novice(recorder.run().world()));
        }
        replay::save(recorder.replay(), folder.path() / "run.trx");
        const replay::Replay loaded = replay::load(folder.path() / "run.trx");
        CHECK(replay::verify(loaded).hash() == recorder.run().hash());
        CHECK(run::day_of(loaded.spec) == run::day_of(recorder.run().spec()));
    }
}

TEST_CASE("the experts finish the tutorial for two") {
    run::Run run(spec_in_mode("tutorial", 2));
    fly_expertly(run, [] { return false; });
    CHECK(run.result() == run::Result::cleared);
}

TEST_CASE("a boss rush pays for time alone, and keeps the best splits") {
    run::Run run(spec_in_mode("boss-rush"));
    pilot::Pilot expert(pilot::Skill::expert, 1);
    int fighting = 0;
    while (run.section() == "Metronome") {
        fighting += static_cast<int>(std::ranges::any_of(
            run.world().enemies, [](const sim::Enemy& enemy) { return enemy.phase.has_value(); }));
        run.tick(expert.decide(run.world()));
    }
    CHECK(run.world().score.points == 1'000'000 - fighting * 1000 / 60);
    const std::string stored = run.storage().at("campaign");
    CHECK(stored.find("[1]=" + std::to_string(fighting)) != std::string::npos);
    CHECK(script::numbers_in_storage(stored).at("rush_fights") == 1);
}

TEST_CASE("an endless round depends on the seed, and not on how it is played") {
    run::RunSpec spec = spec_in_mode("endless");
    spec.invulnerable = true;
    const std::set<std::string> first = opening_enemies(spec, {});
    CHECK(opening_enemies(spec, sim::Input{}.with(sim::Button::fire).with(sim::Button::up)) ==
          first);
    spec.seed = 2;
    CHECK(opening_enemies(spec, {}) != first);
}

TEST_CASE("all the upgrades work together, with each ship and with a net") {
    for (const char* ship : {"leash", "flail", "lasso", "net"}) {
        CAPTURE(ship);
        run::RunSpec spec = spec_in_mode("endless", 2);
        if (ship != std::string("net")) {
            spec.players = {{.ship = ship}};
        }
        spec.section = "Round 41"; // It starts with a pick for each round that was skipped.
        spec.invulnerable = true;
        run::Run run(spec);
        std::set<std::string> offered;
        fly_expertly(run, [&] {
            if (const auto& prompt = run.world().prompt) {
                offered.insert(prompt->choices.begin(), prompt->choices.end());
            }
            return run.world().tick > 700;
        });
        CHECK(offered.size() >= 24);
        CHECK(run.world().score.swept > 0);
    }
}

TEST_CASE("the daily seed is the date in UTC, and each twist comes up") {
    using namespace std::chrono;
    const sys_days day = 2031y / January / 31;
    CHECK(run::daily_seed(day) == 20310131);
    CHECK(run::daily_seed(day + 23h + 59min) == 20310131);
    CHECK(run::daily_seed(day + 24h) == 20310201);

    std::set<std::string> twists;
    run::RunSpec spec = spec_in_mode("daily");
    for (int later = 0; later < 40 && twists.size() < 7; ++later) {
        spec.seed = run::daily_seed(day + days(later));
        run::Run run(spec);
        run.tick({});
        const sim::Prompt prompt = run.world().prompt.value_or(sim::Prompt{});
        CHECK(tr(prompt.speaker).starts_with(run::day_of(spec)));
        if (twists.insert(prompt.text).second) {
            fly_expertly(run, [&] { return run.world().tick > 200; });
        }
    }
    CHECK(twists.size() == 7);
}

TEST_CASE("a partner's chain rescues a wreck, and with no rescue a life is spent") {
    const auto lives_after = [](pilot::Skill skill) {
        auto packs = std::make_shared<content::PackList>(*campaign_pack());
        add_mod(*packs, "sink", "after(30, function() ship:lose() end)");
        run::Run run({.packs = packs, .players = {{}, {}}, .invulnerable = true});
        pilot::Pilot partner(skill, 1);
        while (run.ticks() < 400) {
            run.tick({{}, partner.decide(run.world(), 1)});
        }
        CHECK(run.world().players[0].ship.state == sim::ShipState::flying);
        return run.world().players[0].lives;
    };
    CHECK(lives_after(pilot::Skill::expert) == 3);
    CHECK(lives_after(pilot::Skill::idle) == 2);
}

TEST_CASE("a continue brings both ships back at once") {
    auto packs = std::make_shared<content::PackList>(*campaign_pack());
    add_mod(*packs, "sink", R"(for number, p in ipairs(players) do
        after(100 * number, function() p.lives = 1 p:lose() end) end)");
    run::Run run({.packs = packs, .players = {{}, {}}});
    play(run);
    REQUIRE(run.result() == run::Result::game_over);
    run.continue_game();
    play(run, 2);
    for (const sim::Player& player : run.world().players) {
        CHECK(player.ship.state == sim::ShipState::flying);
    }
}

TEST_CASE("a mistake in a mod's use of the challenge frame is blamed on the mod's own line") {
    for (const auto& [mistake, message] : {std::pair{"t.paly = print", "no key \"paly\""},
                                           {"t.ship = 'Leash'", "no ship with the id"},
                                           {"t.set_up = nil", "needs set_up"},
                                           {"t.budget = { 'SHOTS', 3 }", "write the budget as"}}) {
        auto packs = std::make_shared<content::PackList>(*campaign_pack());
        add_mod(*packs, "puzzle",
                std::string("local t = { title = 'T', goal = 'G', ship = 'leash', x = 1, y = 50, "
                            "seconds = 1, set_up = print } ") +
                    mistake + "\nrequire('campaign:challenges.common.frame').challenge(t)");
        const std::string outcome = outcome_of_run({.packs = packs});
        CHECK_MESSAGE(outcome.starts_with("puzzle/main.lua:2: "), outcome);
        CHECK_MESSAGE(outcome.find(message) != std::string::npos, outcome);
    }
}

TEST_CASE("the second loop's enemies are tougher than the campaign's") {
    const auto first_hp = [](const char* mode) {
        run::Run run(spec_in_mode(mode));
        play(run, 200);
        const sim::World& world = run.world();
        return world.enemy_kinds.at(content::index_of(world.enemy_kinds, "weaver").value_or(0)).hp;
    };
    CHECK(first_hp("second-loop") == 1.25f * first_hp("campaign"));
}

} // namespace tractrix::test
