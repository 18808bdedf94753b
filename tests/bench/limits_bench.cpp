// What things cost at the very edge of what a pack is allowed.

#include "bench/bench.hpp"
#include "bench/drawing.hpp"
#include "support/scripted.hpp"
#include "tools/mod/mod_check.hpp"

#include <fmt/format.h>

#include <numeric>

namespace tractrix::bench {
namespace {

constexpr double max_full_heap_ms = 1;
constexpr double max_check_seconds = 20;

/// Returns the time of each tick, in ms. The heap holds `mebibytes` of small tables, and each tick
/// makes about 50 KB of garbage.
std::vector<double> ticks_with_heap_of(double mebibytes) {
    constexpr int bytes_a_table = 56 + 2 * 16;
    const int rows = static_cast<int>(mebibytes * (1 << 20) / (1024 * (bytes_a_table + 16) + 56));
    run::Run run({.packs = test::newest_pack_of({fmt::format(R"(section('a', function()
        local kept = {{}}
        for row = 1, {} do
          kept[row] = {{}}
          for i = 1, 1024 do kept[row][i] = {{ i, i }} end
          wait(1)
        end
        while true do
          for i = 1, 600 do kept[0] = {{ i, i }} end
          wait(1)
        end
      end))",
                                                             rows)})});
    test::play(run, rows + 1000);
    std::vector<double> times(3000);
    for (double& time : times) {
        time = 1000 * cpu_seconds([&] { run.tick({}); });
    }
    return times;
}

} // namespace

bool limits() {
    fmt::print("ms a tick, with a script that makes garbage; the target for the mean is {}\n\n"
               "| Lua's heap, MiB | Mean | 99th percentile | Worst |\n|---|---|---|---|\n",
               max_full_heap_ms);
    bool met = true;
    for (const double mebibytes : {1.0, 12.7, 127.0}) {
        const std::vector<double> times = ticks_with_heap_of(mebibytes);
        const double mean =
            std::reduce(times.begin(), times.end()) / static_cast<double>(times.size());
        fmt::print("| {} | {:.2f} | {:.2f} | {:.2f} |\n", mebibytes, mean, percentile(times, 0.99),
                   percentile(times, 1));
        met = met && mean <= max_full_heap_ms;
    }
    return met;
}

bool mod_check() {
    tools::CheckReport report;
    const double seconds = cpu_seconds([&] {
        report = tools::check_pack(test::assets_dir() / "mods/storm", test::assets_dir() / "base");
    });
    fmt::print("Checking the storm took {:.1f} s, and the target is {}\n", seconds,
               max_check_seconds);
    return seconds <= max_check_seconds && report.errors.empty() && report.played.size() == 3;
}

} // namespace tractrix::bench
