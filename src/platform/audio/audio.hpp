// Audio plays the sounds and music that the game's cues ask for, through SDL_mixer. The rest of the
// game sees only this class, which hides SDL behind a pointer to a private struct (the pimpl
// idiom).

#pragma once

#include "content/pack.hpp"
#include "draw/cues.hpp"
#include "platform/audio/downloaded_audio.hpp"

#include <memory>

namespace tractrix::platform {

/// Each volume is from 0 to 1.
struct Volumes {
    float music = 1;
    float effects = 1;
};

/// Plays a pack's sounds and music. With no audio device, it does nothing.
class Audio {
public:
    Audio();
    ~Audio();

    /// If there is no device yet, looks for one again, which may take longer than a frame. The
    /// music that should be playing starts on it. Like `use`, it may throw files::Error.
    void connect();

    /// Sets the pack that cues refer to. Sounds that are already playing continue. Like `play`, it
    /// throws files::Error for a file that cannot be decoded.
    void use(const content::PackList& packs);

    /// Call on every tick, since it also moves from one piece of music to the next. If the device
    /// has been unplugged, it changes to whichever is now the default.
    void play(const draw::Cues& cues, Volumes volumes);

    /// How many sounds are playing, not counting the music.
    [[nodiscard]] int voices_playing() const;

private:
    struct Output;

    DownloadedAudio downloads_;
    std::vector<content::Sound> sounds_;
    std::vector<content::Sound> music_;
    content::Sound piece_;           ///< The music that was last asked for.
    std::unique_ptr<Output> output_; ///< Null if there is no audio device.
};

} // namespace tractrix::platform
