#pragma once

#include <optional>
#include <string>
#include <vector>

namespace tractrix::draw {

struct SoundCue {
    std::string name; ///< One of the pack's sounds.
    float pan = 0;    ///< From -1, left, to 1, right.
    float volume = 1;
};

/// What a tick wants to be heard and felt.
struct Cues {
    std::vector<SoundCue> sounds;
    /// The music that should be playing, "" for silence. Unset, or the same name, changes nothing.
    std::optional<std::string> music;
    float rumble = 0; ///< A short pulse of the pad, from 0 to 1.
};

} // namespace tractrix::draw
