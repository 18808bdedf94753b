#pragma once

#include <algorithm>
#include <ctime>
#include <limits>

namespace tractrix::bench {

/// Each prints its own table, and returns whether it met its target. main.cpp lists them.
bool bulletml_patterns();
bool frame_of_bullets();
bool heaviest_scene();
bool hour_of_play();
bool launch();
bool growth();
bool limits();
bool mod_check();
bool resimulate();
bool seek();
bool storm();

/// The processor time that `work` takes. Unlike the time on the wall, it leaves out other programs.
template <class Work>
[[nodiscard]] double cpu_seconds(Work work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The least that `measure` returns in so many tries, since noise only ever adds time.
template <class Measure>
[[nodiscard]] double best_of(int tries, Measure measure) {
    double best = std::numeric_limits<double>::infinity();
    for (int i = 0; i < tries; ++i) {
        best = std::min(best, measure());
    }
    return best;
}

} // namespace tractrix::bench
