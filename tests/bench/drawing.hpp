#pragma once

#include "content/load.hpp"
#include "end_to_end/desktop.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

// What the benchmarks that draw have in common.

namespace tractrix::bench {

inline std::shared_ptr<const content::Pack> campaign_pack() {
    return content::load_pack(test::assets_dir() / "campaign", test::assets_dir() / "base");
}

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
