// The part of `tractrix mod check` that plays. Pilots fly each stage in several ways, so as to run
// as much of the scripts as they can. This finds script errors, stages that never end, and stages
// that are not deterministic.

#pragma once

#include "tools/mod/authored_pack.hpp"
#include "tools/mod/check_report.hpp"

#include <functional>

namespace tractrix::tools {

/// A section that runs for longer than this, ten minutes, is assumed never to end.
inline constexpr int max_section_ticks = 10 * 60 * 60;

struct PlayOptions {
    int section_tick_limit = max_section_ticks;
    // These two are for showing progress, and may be empty.
    std::function<void(const PlayedStage&)> on_played;
    std::function<void(const std::string&)> on_progress; ///< Says often what is being played.
};

/// Plays the stages, the modes that the author's pack adds, and each ship that is declared.
void check_play(const AuthoredPack& pack, const PlayOptions& options, CheckReport& report);

} // namespace tractrix::tools
