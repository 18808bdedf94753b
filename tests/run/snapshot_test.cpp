#include "math/random.hpp"
#include "run/snapshot.hpp"
#include "support/scripted.hpp"

#include <doctest/doctest.h>

namespace tractrix::run {
namespace {

/// Buttons that are held for a while, as a player's are.
std::vector<sim::Inputs> random_inputs(math::Random& random, int ticks) {
    std::vector<sim::Inputs> inputs;
    while (std::ssize(inputs) < ticks) {
        const sim::Input first{static_cast<std::uint8_t>(random.bits())};
        const sim::Input second{static_cast<std::uint8_t>(random.bits())};
        inputs.insert(inputs.end(), random.whole(1, 20), sim::Inputs(first, second));
    }
    return inputs;
}

/// Jumps about at random. After each jump it plays on, sometimes with the wrong input, which the
/// next jump must undo. The straight run is shown and the other is not, which must not matter.
void check_jumps_against_playing_straight(const RunSpec& spec, int ticks) {
    math::Random random(spec.seed);
    const std::vector<sim::Inputs> inputs = random_inputs(random, ticks);
    Run straight(spec);
    std::map<int, std::uint64_t> hashes{{0, straight.hash()}};
    while (straight.ticks() < ticks && straight.result() == Result::running) {
        straight.tick(inputs[straight.ticks()]);
        if (straight.ticks() % 10 == 0 || straight.result() != Result::running) {
            hashes[straight.ticks()] = straight.hash();
        }
    }

    Run run(spec);
    std::vector<Snapshot> snapshots{Snapshot(run)};
    for (int jump = 0; jump < 400 && snapshots.back().ticks() < straight.ticks(); ++jump) {
        const int last = static_cast<int>(snapshots.size()) - 1;
        const bool from_newest = jump % 2 == 0;
        run.restore(snapshots[from_newest ? last : random.whole(0, last)]);
        const int end =
            std::min(run.ticks() + 10 * random.whole(1, from_newest ? 16 : 3), straight.ticks());
        while (run.ticks() < end) {
            run.tick(inputs[run.ticks()], Shown::no);
        }
        REQUIRE_MESSAGE(run.hash() == hashes.at(end), "at tick ", end);
        if (jump % 3 == 0) {
            run.collect_garbage();
        }
        if (from_newest) {
            snapshots.emplace_back(run);
        } else if (jump % 5 == 0) {
            snapshots.back().compress();
        }
        test::play(run, random.whole(0, 12), sim::Input{static_cast<std::uint8_t>(random.bits())});
    }
    CHECK(snapshots.back().ticks() == straight.ticks());
    CHECK(run.storage().size() == straight.storage().size());
}

std::shared_ptr<const content::PackList> example_pack(const std::string& name) {
    return content::load_pack(test::assets_dir() / "mods" / name, test::assets_dir() / "base");
}

} // namespace

TEST_CASE("restoring a snapshot and playing on gives the hash of playing straight through") {
    for (int stage = 1; stage <= 5; ++stage) {
        INFO("stage ", stage);
        check_jumps_against_playing_straight({.packs = test::campaign_pack(),
                                              .difficulty = sim::Difficulty::hard,
                                              .seed = static_cast<std::uint64_t>(stage),
                                              .stage = stage,
                                              .invulnerable = true},
                                             1500);
    }
    check_jumps_against_playing_straight({.packs = test::campaign_pack(),
                                          .players = {{.ship = "flail"}, {.ship = "lasso"}},
                                          .mode = "endless",
                                          .invulnerable = true},
                                         3000);
    for (const char* name : {"bulletml", "cave", "sextant"}) {
        INFO(std::string(name));
        check_jumps_against_playing_straight({.packs = example_pack(name), .invulnerable = true},
                                             1200);
    }
}

TEST_CASE("a snapshot holds Lua's own variables, its coroutines, and its order of keys") {
    const std::string stage = R"(
        local counter = coroutine.wrap(function()
          for i = 1, math.huge do pcall(coroutine.yield, i) end
        end)
        local things, big = {}, {}
        section('a', function()
          for tick = 1, 150 do
            things[{}] = counter()
            big[tick % 7] = ('x'):rep(math.random(1, 200000))
            local weighted, place = #big[tick % 7], 0
            for _, value in pairs(things) do place = place + 1; weighted = weighted + place * value end
            state.sum = weighted + #tostring(things)
            ship.x = 100 + weighted % 700
            if tick % 70 == 0 then say('Hello') end
            wait(1)
          end
        end))";
    check_jumps_against_playing_straight({.packs = test::newest_pack_of({stage, stage})}, 900);
}

TEST_CASE("a snapshot undoes a script's failure, and outlives the run that it was taken of") {
    const RunSpec spec{.packs = test::newest_pack_of({R"(section('a', function()
        wait_until(function() return ship.x < 100 or now() == 200 end)
        local hoard = {}
        while now() < 200 do hoard[#hoard + 1] = ('x'):rep(1000):rep(200) end
      end))"})};
    auto run = std::make_unique<Run>(spec);
    const Snapshot start(*run);
    CHECK_THROWS_WITH(test::play(*run, 100, sim::Input{}.with(sim::Button::left)),
                      doctest::Contains("limit of 128 MB"));
    run.reset();
    Run again(start);
    test::play(again);
    CHECK(again.result() == Result::cleared);
}

TEST_CASE("a snapshot holds only what has changed, and less with no garbage or when compressed") {
    Run run({.packs = test::campaign_pack(), .invulnerable = true});
    const Snapshot first(run);
    test::play(run, 1500, sim::Input{}.with(sim::Button::fire));
    const std::size_t with_garbage = Snapshot(run).bytes_beyond(&first);
    run.collect_garbage();
    Snapshot last(run);
    const std::size_t without_garbage = last.bytes_beyond(&first);
    CHECK(without_garbage < std::min(with_garbage, run.snapshot_size() / 4));
    last.compress();
    CHECK(last.bytes_beyond(&first) < without_garbage * 3 / 4);
}

TEST_CASE("only a HUD that is skippable is left out of a tick that is not shown") {
    Run run({.packs = test::newest_pack_of({R"(
        hud(function(h) h:text(0, 0, 'always') end)
        hud(function(h) h:text(0, 0, 'if seen') end, { skippable = true })
        section('a', function() wait(2) say('Hello') end))"})});
    run.tick({}, Shown::no);
    REQUIRE(run.world().scene.hud.size() == 1);
    run.tick({}, Shown::yes);
    CHECK(run.world().scene.hud.size() == 2);
    run.tick({}, Shown::no);
    REQUIRE(run.world().prompt);
    CHECK(run.world().scene.hud.size() == 2); // It stays on the screen for as long as the prompt.
}

TEST_CASE(
    "a heap just within the limit may make garbage, and one that goes on growing is stopped") {
    const std::string fill =
        "local kept = {} for i = 1, 630 do kept[i] = ('x'):rep(1000):rep(200) end\n";
    CHECK(test::outcome_with_api_2(
              fill + "for _ = 1, 600 do kept[1] = ('y'):rep(1000):rep(200) wait(1) end") ==
          "cleared");
    CHECK(test::outcome_with_api_2(
              fill + "for i = 1, 240 do kept[-i] = ('y'):rep(1000):rep(200) wait(1) end")
              .find("limit of 128 MB") != std::string::npos);
}

} // namespace tractrix::run
