// Swaps the placeholders among a pack's sounds for the real audio. See sdl/downloads.hpp.

#pragma once

#include "content/pack.hpp"

#include <map>

namespace tractrix::platform {

class DownloadedAudio {
public:
    /// The sound with its real audio. While that is on its way, it has none, and so is silent.
    [[nodiscard]] content::Sound whole(content::Sound sound);
    [[nodiscard]] std::vector<content::Sound> whole(std::vector<content::Sound> sounds);

    /// Whether any download has finished since the last call.
    [[nodiscard]] bool has_news();

private:
    /// By the name of the placeholder.
    std::map<std::string, std::shared_ptr<const content::AudioFile>> files_;
    int download_count_ = 0;
};

} // namespace tractrix::platform
