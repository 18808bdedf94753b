#include "bench/bench.hpp"
#include "pilot/pilot.hpp"
#include "support/scripted.hpp"

#include <fmt/format.h>

namespace tractrix::bench {

namespace {

constexpr double wanted_over_real_time = 2000;
constexpr double wanted_with_expert = 1000;

/// What the expert presses, and how long it takes to play that way.
std::pair<std::vector<sim::Input>, double> fly_expert(const run::RunSpec& spec) {
    std::vector<sim::Input> inputs;
    const double seconds = cpu_seconds([&] {
        run::Run run(spec);
        pilot::Pilot pilot(pilot::Skill::expert, spec.seed);
        while (run.result() == run::Result::running) {
            run.tick(inputs.emplace_back(pilot.decide(run.world())), run::Shown::no);
        }
    });
    return {inputs, seconds};
}

double time_repeating(const run::RunSpec& spec, const std::vector<sim::Input>& inputs,
                      run::Shown shown) {
    return cpu_seconds([&] {
        run::Run run(spec);
        for (const sim::Input input : inputs) {
            run.tick(input, shown);
        }
    });
}

} // namespace

bool resimulate() {
    fmt::print("Times real time, on Hard; the targets are {}x, and {}x with the expert\n\n"
               "| Stage | Re-simulating | With the expert deciding | With every HUD drawn "
               "|\n|---|---|---|---|\n",
               wanted_over_real_time, wanted_with_expert);
    bool met = true;
    int stage = 0;
    for (const content::Stage& each : test::campaign_pack()->stages) {
        const run::RunSpec spec{.packs = test::campaign_pack(),
                                .difficulty = sim::Difficulty::hard,
                                .stage = ++stage,
                                .invulnerable = true};
        const std::vector<sim::Input> inputs = fly_expert(spec).first;
        const auto speed_of = [&](auto seconds) {
            return static_cast<double>(inputs.size()) / sim::ticks_per_second / best_of(5, seconds);
        };
        const double unseen =
            speed_of([&] { return time_repeating(spec, inputs, run::Shown::no); });
        const double flown = speed_of([&] { return fly_expert(spec).second; });
        const double seen = speed_of([&] { return time_repeating(spec, inputs, run::Shown::yes); });
        fmt::print("| {} | {:.0f}x | {:.0f}x | {:.0f}x |\n", each.name, unseen, flown, seen);
        met = met && unseen >= wanted_over_real_time && flown >= wanted_with_expert;
    }
    return met;
}

} // namespace tractrix::bench
