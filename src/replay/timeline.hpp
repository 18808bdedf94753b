// The timeline of a replay: where its stages, sections, boss phases and deaths are. The seek bar
// shows these as markers, and a ghost begins each stage from its start. The timeline is built by
// playing the replay. None of it is stored in the file, so it cannot be forged.

#pragma once

#include "run/run.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace tractrix::replay {

/// A moment that is marked on the seek bar.
struct Marker {
    enum class Kind : std::uint8_t { stage, section, phase, death };

    Kind kind{};
    int tick = 0; ///< Counted from the start of the whole run.
    int stage = 1;
    /// The name of the section or the phase. A stage's marker names its first section.
    std::string name;
};

struct Timeline {
    int ticks = 0; ///< How many ticks of the replay the timeline covers so far.
    std::vector<run::StageStart> stages;
    std::vector<Marker> markers; ///< Sorted by tick.
};

/// Call this after each tick that the timeline does not cover yet.
void extend(Timeline& timeline, const run::Run& run);

/// A part is a stage, a section or a boss phase. These return the marker of the part that is
/// running at `tick` and that of the next part, or null if there is none.
[[nodiscard]] const Marker* part_at(const Timeline& timeline, int tick);
[[nodiscard]] const Marker* part_after(const Timeline& timeline, int tick);

} // namespace tractrix::replay
