// Snapshots, and seeking and rewinding in an hour of endless, which is all one stage.

#include "bench/bench.hpp"
#include "bench/drawing.hpp"
#include "pilot/pilot.hpp"
#include "replay/playback.hpp"
#include "replay/recorder.hpp"
#include "support/scripted.hpp"

#include <fmt/format.h>

#include <limits>

namespace tractrix::bench {
namespace {

constexpr int ticks_an_hour = 60 * 60 * sim::ticks_per_second;
constexpr double max_snapshot_ms = 1.5;
constexpr double max_seek_ms = 50;
constexpr double max_rewind_ms = 8; ///< Half a frame.

template <class Work>
double cpu_ms(Work work) {
    return 1000 * cpu_seconds(work);
}

bool report_times(std::string_view what, const std::vector<double>& times, double share,
                  double target) {
    fmt::print("| {} | {:.2f} | {:.2f} | {:.2f} |\n", what, percentile(times, 0.5),
               percentile(times, 0.99), percentile(times, 1));
    return percentile(times, share) <= target;
}

replay::Replay record_an_hour() {
    replay::Recorder recorder(
        {.packs = test::campaign_pack(), .mode = "endless", .invulnerable = true});
    pilot::Pilot pilot(pilot::Skill::expert, 1);
    while (recorder.run().ticks() < ticks_an_hour) {
        recorder.continue_game(); // Even an invulnerable ship is lost if a last phase times out.
        recorder.tick(pilot.decide(recorder.run().world()), run::Shown::no);
    }
    return recorder.replay();
}

bool snapshots_are_quick(const replay::Replay& replay) {
    std::vector<double> saves;
    std::vector<double> restores;
    run::Run run(replay.spec);
    while (run.ticks() < replay.ticks()) {
        replay::play_tick(replay, run, run::Shown::no);
        if (run.ticks() % 500 == 0) {
            std::optional<run::Snapshot> snapshot;
            saves.push_back(cpu_ms([&] { snapshot.emplace(run); }));
            restores.push_back(cpu_ms([&] { run.restore(*snapshot); }));
        }
    }
    const bool saved = report_times("Saving the run", saves, 0.5, max_snapshot_ms);
    return report_times("Restoring it", restores, 0.5, max_snapshot_ms) && saved;
}

} // namespace

bool seek() {
    const auto replay = std::make_shared<const replay::Replay>(record_an_hour());
    fmt::print(
        "ms, in {} minutes of endless; the targets are {} for the median snapshot, {} for the "
        "worst seek, and {} for 99 frames of rewinding in 100\n\n"
        "| | Median | 99th percentile | Worst |\n|---|---|---|---|\n",
        replay->ticks() / 3600, max_snapshot_ms, max_seek_ms, max_rewind_ms);
    bool met = snapshots_are_quick(*replay);

    replay::Playback playback(replay);
    const double indexing = cpu_seconds([&] { playback.index_ahead(); });
    // The same 500 seeks are made three times over, and each counts at its best.
    std::vector<double> seeks(500, std::numeric_limits<double>::max());
    for (int round = 0; round < 3; ++round) {
        math::Random random(1);
        for (double& time : seeks) {
            const int tick = random.whole(0, replay->ticks());
            time = std::min(time, cpu_ms([&] { playback.seek(tick); }));
        }
    }
    met = report_times("A seek to anywhere", seeks, 1, max_seek_ms) && met;

    playback.seek(replay->ticks());
    std::vector<double> frames(2000);
    for (double& time : frames) {
        time = cpu_ms([&] { playback.seek(playback.run().ticks() - 2); });
    }
    met = report_times("A frame of playing backwards", frames, 0.99, max_rewind_ms) && met;

    fmt::print("\nIndexing took {:.1f} s, and keeps {} keyframes in {} MiB. The rival, simulating "
               "again from the start, takes half of that time for the average seek.\n",
               indexing, playback.index().size(), playback.index().bytes() >> 20);
    return met;
}

} // namespace tractrix::bench
