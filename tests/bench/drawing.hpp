#pragma once

#include "end_to_end/desktop.hpp"
#include "support/scripted.hpp"

#include <algorithm>
#include <cstdlib>

// What the benchmarks that draw have in common.

namespace tractrix::bench {

using test::campaign_pack;

/// Has the windows of this process open on `desktop`, drawn by one of SDL's render drivers.
inline void draw_on(const test::Desktop& desktop, const char* driver) {
    setenv("DISPLAY", desktop.environment().at("DISPLAY").c_str(), 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("SDL_RENDER_DRIVER", driver, 1);
}

/// The value that `share` of them are at or under.
inline double percentile(std::vector<double> values, double share) {
    std::sort(values.begin(), values.end());
    return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

} // namespace tractrix::bench
