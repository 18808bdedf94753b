#include "bench/bench.hpp"
#include "bench/process.hpp"
#include "math/aim.hpp"
#include "math/orbit.hpp"
#include "support/scripted.hpp"

#include <fmt/format.h>

#include <vector>

namespace tractrix::bench {

namespace {

constexpr int storm_rounds = 7;
constexpr int ticks_a_round = 500;
constexpr int rival_bullets = 100'000;
constexpr double max_over_touching = 3;

/// Flies wide loops, so that the whole chain is sweeping all the time.
sim::Input looping_input(glm::vec2 ship) {
    const glm::vec2 centre{330, 288};
    const glm::vec2 way = math::orbit(centre, 200, math::aim(centre, ship) + 0.3f) - ship;
    const float dead_zone = 0.38f * glm::length(way);
    return sim::Input{}
        .with(sim::Button::fire)
        .with(sim::Button::left, way.x < -dead_zone)
        .with(sim::Button::right, way.x > dead_zone)
        .with(sim::Button::up, way.y < -dead_zone)
        .with(sim::Button::down, way.y > dead_zone);
}

/// Nanoseconds a bullet a tick.
double time_storm(run::Run& run, int ticks) {
    double bullets = 0;
    const double seconds = cpu_seconds([&] {
        for (int i = 0; i < ticks; ++i) {
            run.tick(looping_input(run.world().players[0].ship.position));
            bullets += static_cast<double>(run.world().bullets.size());
        }
    });
    return seconds * 1e9 / bullets;
}

double time_rival(std::string_view options) {
    const std::filesystem::path script = test::source_dir() / "tests/bench/rival_bullets.lua";
    return std::stod(
        output_of(fmt::format("luajit '{}' {} 60 {}", script.string(), rival_bullets, options)));
}

/// The floor: adding each velocity to its position, and nothing else.
double time_touching() {
    std::vector<float> positions(std::size_t{2} * rival_bullets);
    const std::vector<float> velocities(positions.size(), 1);
    float* volatile hidden = positions.data(); // so that no pass can be optimised away
    const double seconds = cpu_seconds([&] {
        for (int tick = 0; tick < ticks_a_round; ++tick) {
            float* position = hidden;
#pragma omp simd
            for (std::size_t i = 0; i < velocities.size(); ++i) {
                position[i] += velocities[i];
            }
        }
    });
    return seconds * 1e9 / ticks_a_round / rival_bullets;
}

} // namespace

bool storm() {
    run::Run run({.packs = content::load_pack(test::assets_dir() / "mods/storm",
                                              test::assets_dir() / "base"),
                  .invulnerable = true});
    time_storm(run, 600);
    const std::int64_t swept_before = run.world().score.swept;

    double rival = time_rival("");
    double boxless = time_rival("no-box");
    double touching = time_touching();
    const double ours = best_of(storm_rounds, [&] {
        rival = std::min(rival, time_rival(""));
        boxless = std::min(boxless, time_rival("no-box"));
        touching = std::min(touching, time_touching());
        return time_storm(run, ticks_a_round);
    });

    fmt::print("A whole tick, with {} bullets and {} swept in each; the target is within {}x of "
               "only touching the bytes\n\n"
               "| | ns a bullet | Tractrix is |\n|---|---|---|\n| Tractrix | {:.2f} | |\n"
               "| LuaJIT, with a bounding box | {:.2f} | {:.1f}x as fast |\n"
               "| LuaJIT, with none | {:.2f} | {:.1f}x as fast |\n"
               "| Only touching the bytes | {:.2f} | {:.1f}x as slow |\n",
               run.world().bullets.size(),
               (run.world().score.swept - swept_before) / storm_rounds / ticks_a_round,
               max_over_touching, ours, rival, rival / ours, boxless, boxless / ours, touching,
               ours / touching);
    return ours / touching <= max_over_touching;
}

} // namespace tractrix::bench
