#include "replay/playback.hpp"
#include "replay/recordings.hpp"
#include "support/errors.hpp"

#include <algorithm>

using namespace tractrix;
using namespace tractrix::replay;
using namespace tractrix::test;

TEST_CASE("a run over several stages and continues plays back to the same end") {
    Recorder recorder(lively_setup());
    wander(recorder);
    REQUIRE(recorder.run().stage() == 3);
    REQUIRE(recorder.run().credit().continues > 1);
    CHECK(ending_of(verify(recorder.replay())) == ending_of(recorder.run()));
}

TEST_CASE("the score that counts is the one at the first game over") {
    Recorder recorder(lively_setup());
    while (recorder.run().result() == run::Result::running) {
        recorder.tick(sim::Input{}.with(sim::Button::fire));
    }
    const std::int64_t score = recorder.run().world().score.points;
    REQUIRE(score > 0);
    recorder.continue_game();
    SUBCASE("and a continue that no tick follows is not in the replay") {
        CHECK(verify(recorder.replay()).result() == run::Result::game_over);
    }
    wander(recorder);
    CHECK(recorder.replay().ending.credit.score == score);
    CHECK(recorder.replay().ending.credit.stage == 1);
}

TEST_CASE("seeking to any tick gives the same hash as playing to it") {
    Recorder recorder(lively_setup());
    std::vector<std::uint64_t> hashes{recorder.run().hash()};
    std::ranges::copy(wander(recorder), std::back_inserter(hashes));
    Playback playback(std::make_shared<Replay>(recorder.replay()));
    for (int tick = recorder.run().ticks(); tick >= 0; --tick) {
        playback.seek(tick);
        REQUIRE(playback.run().hash() == hashes[tick]);
    }
    math::Random random;
    for (int i = 0; i < 50; ++i) {
        const int tick = random.whole(0, recorder.run().ticks());
        playback.seek(tick);
        REQUIRE(playback.run().hash() == hashes[tick]);
    }

    const int between_stages = playback.timeline().stages.at(1).ticks;
    playback.seek(0);
    playback.seek(between_stages + 19, [] { return false; }); // Given up for another.
    playback.seek(between_stages);
    CHECK(playback.run().hash() == hashes[between_stages]);
}

TEST_CASE(
    "indexing ahead fills in the timeline, a little at a time, and leaves the run as it was") {
    Playback playback(std::make_shared<Replay>(lively_replay()));
    playback.seek(25);
    const std::uint64_t hash = playback.run().hash();
    for (int ticks = 26; ticks <= playback.replay().ticks(); ++ticks) {
        playback.index_ahead([] { return false; });
        REQUIRE(playback.timeline().ticks == ticks);
        REQUIRE(playback.run().hash() == hash);
    }
    playback.seek(playback.replay().ticks());
    CHECK(ending_of(playback.run()) == playback.replay().ending);

    const Timeline& timeline = playback.timeline();
    CHECK(part_at(timeline, 30)->name == "guns");
    CHECK(part_after(timeline, 30)->tick == 61);
    CHECK(part_at(timeline, 100)->name == "Only");
    CHECK(part_after(timeline, 100)->kind == Marker::Kind::stage);
    CHECK(std::ranges::count(timeline.markers, Marker::Kind::death, &Marker::kind) > 1);
}

TEST_CASE("a replay that does not match names the first second that differs") {
    Replay replay = lively_replay();
    SUBCASE("input") {
        replay.inputs.at(179).by_player[0].bits ^= 1;
        CHECK_REFUSED(verify(replay), "diverges in second 3 (ticks 121 to 180)");
    }
    SUBCASE("seed") {
        ++replay.spec.seed;
        CHECK_REFUSED(verify(replay), "diverges in second 1 ");
    }
    SUBCASE("a score that was never made") {
        ++replay.ending.credit.score;
        CHECK_REFUSED(verify(replay), "diverges in second 7 ");
    }
    SUBCASE("input after the end") {
        replay.inputs.emplace_back();
        CHECK_REFUSED(verify(replay), "diverges in second 7 ");
    }
}

TEST_CASE("a rewound run is assisted, and still verifies") {
    Recorder recorder(lively_setup());
    const std::vector<std::uint64_t> hashes = wander(recorder, 250);
    CHECK(is_ranked(recorder.replay()));
    recorder.rewind(50);
    CHECK(recorder.run().hash() == hashes.at(199));
    recorder.rewind(300);
    CHECK(recorder.run().stage() == 2);
    CHECK(recorder.run().world().tick == 1);
    wander(recorder);
    CHECK_FALSE(is_ranked(recorder.replay()));
    CHECK(verify(recorder.replay()).hash() == recorder.run().hash());
}

TEST_CASE("a recorder takes over from a playback, which can go on afterwards") {
    const auto replay = std::make_shared<Replay>(lively_replay());
    Playback playback(replay);
    playback.seek(200);
    const std::uint64_t hash = playback.run().hash();
    const Keyframes keyframes = playback.hand_over();
    for (int attempt = 0; attempt < 2; ++attempt) {
        Recorder recorder(*replay, keyframes, 200);
        CHECK(recorder.run().hash() == hash);
        wander(recorder, 30);
        recorder.rewind(50);
        CHECK(recorder.run().ticks() == 180);
        wander(recorder);
        CHECK(verify(recorder.replay()).hash() == recorder.run().hash());
    }
    playback.seek(200);
    CHECK(playback.run().hash() == hash);
    playback.seek(replay->ticks());
    CHECK(ending_of(playback.run()) == replay->ending);
}

TEST_CASE("a playback goes back from a tick that failed, and indexing stops there") {
    Recorder recorder(
        {.packs = pack_of({"section('a', function() wait(59) while true do end end)"})});
    CHECK_THROWS(wander(recorder));
    Playback playback(std::make_shared<Replay>(recorder.replay()));
    playback.index_ahead();
    CHECK(playback.timeline().ticks == 59);
    CHECK_REFUSED(playback.seek(60), "too much work");
    CHECK(playback.seek(59));
    CHECK_REFUSED(playback.tick(), "too much work");
}

TEST_CASE("keyframes keep within their memory, spread as they are wanted") {
    run::Run run({.packs = pack_of({"section('a', function() wait(9999) end)"})});
    const std::size_t max_bytes = run::Snapshot(run).bytes_beyond() + (std::size_t{2} << 20);
    Keyframes even(Keyframes::Spread::even, max_bytes);
    Keyframes recent(Keyframes::Spread::near_newest, max_bytes);
    for (int i = 0; i < 200; ++i) {
        even.add(run::Snapshot(run));
        recent.add_if_due(run);
        REQUIRE(std::max(even.bytes(), recent.bytes()) <= max_bytes);
        play(run, 20);
    }
    REQUIRE(even.size() < 50);
    const int usual_gap = run.ticks() / static_cast<int>(even.size());
    for (int tick = 0; tick < run.ticks(); ++tick) {
        REQUIRE(tick - even.latest_up_to(tick)->ticks() <= 2 * usual_gap);
        REQUIRE(tick - recent.latest_up_to(tick)->ticks() <= 20 + (run.ticks() - tick) / 2);
    }
}

TEST_CASE("the replay of a script's failure fails in the same way") {
    Recorder recorder({.packs = pack_of({"section('a', function() wait(59) error('blot') end)"})});
    CHECK_REFUSED(wander(recorder), "1.lua:1: blot");
    CHECK(recorder.replay().hashes.size() == 1);
    CHECK_REFUSED(verify(recorder.replay()), "1.lua:1: blot");
}
