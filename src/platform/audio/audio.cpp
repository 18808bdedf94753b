#include "platform/audio/audio.hpp"

#include "platform/audio/device.hpp"
#include "platform/audio/mixer.hpp"
#include "platform/audio/music_source.hpp"

namespace tractrix::platform {

/// All that exists only while a device is open.
struct Audio::Output {
    explicit Output(std::unique_ptr<AudioDevice> opened) : device(std::move(opened)) {}

    std::unique_ptr<AudioDevice> device;
    SoundChannels channels{device->effects()};
    MusicPlayer music_player;
};

Audio::Audio() { connect(); }
Audio::~Audio() = default;

void Audio::connect() {
    if (output_) {
        return;
    }
    if (auto device = std::make_unique<AudioDevice>(); device->open()) {
        output_ = std::make_unique<Output>(std::move(device));
        output_->channels.use(downloads_.whole(sounds_));
    }
}

void Audio::use(const content::PackList& packs) {
    music_ = packs.music;
    sounds_ = packs.sounds;
    if (output_) {
        output_->channels.use(downloads_.whole(sounds_));
        for (content::Sound& piece :
             music_) { // Decoding takes a moment, so it is not left until play.
            piece = with_loop_in_file(piece);
        }
    }
}

void Audio::play(const draw::Cues& cues, Volumes volumes) {
    if (cues.music) {
        const std::optional<int> index = content::index_of(music_, *cues.music);
        piece_ = index ? music_[*index] : content::Sound{};
    }
    if (output_ && output_->device->lost()) {
        output_.reset();
        connect();
    }
    if (output_) {
        if (downloads_.has_news()) {
            output_->channels.use(downloads_.whole(sounds_));
        }
        output_->channels.play(cues.sounds, volumes.effects);
        output_->music_player.request(downloads_.whole(piece_));
        output_->music_player.update(volumes.music);
    }
}

int Audio::voices_playing() const { return output_ ? Mix_Playing(-1) : 0; }

} // namespace tractrix::platform
