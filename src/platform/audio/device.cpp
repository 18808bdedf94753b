#include "platform/audio/device.hpp"

#include "files/threads.hpp"

#include <SDL_mixer.h>

namespace tractrix::platform {
namespace {

constexpr int sample_rate = 44100;
/// Without threads, sound is mixed between frames, so the buffer has to outlast a slow frame.
constexpr int buffer_samples = files::has_threads() ? 512 : 2048;

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

/// Silences the error messages of ALSA, the Linux sound library. With no sound card it prints a
/// screenful of them, although running without sound is not an error for the game. Returns the
/// library, which stays silent for as long as it is kept loaded, or null on other systems.
void* load_quiet_alsa() {
    using Handler = decltype(&ignore_alsa_error);
    void* library = SDL_LoadObject("libasound.so.2");
    void* function = library ? SDL_LoadFunction(library, "snd_lib_error_set_handler") : nullptr;
    if (function) {
        reinterpret_cast<int (*)(Handler)>(function)(ignore_alsa_error);
    }
    return library;
}

/// Sets the hints that must come before SDL's audio starts, and returns the flag that starts it.
Uint32 set_audio_hints() {
    // SDL 2's own resampler audibly distorts a sound of another sample rate. This hint makes it use
    // libsamplerate, where it has that library.
    SDL_SetHint(SDL_HINT_AUDIO_RESAMPLING_MODE, "fast");
    return SDL_INIT_AUDIO;
}

} // namespace

AudioDevice::AudioDevice()
    : alsa_(load_quiet_alsa()), audio_(set_audio_hints()),
      open_(audio_.started() &&
            Mix_OpenAudioDevice(sample_rate, AUDIO_F32SYS, 2, buffer_samples, nullptr, 0) == 0) {
    if (open_) {
        Mix_SetPostMix(finish_mix, this);
        SDL_AddEventWatch(watch_for_loss, this);
    }
}

AudioDevice::~AudioDevice() {
    if (open_) {
        SDL_DelEventWatch(watch_for_loss, this);
        Mix_SetPostMix(nullptr, nullptr);
        Mix_CloseAudio();
        Mix_Quit();
    }
}

/// `stream` arrives with only the music in it.
void AudioDevice::finish_mix(void* device, Uint8* stream, int bytes) {
    auto& self = *static_cast<AudioDevice*>(device);
    const std::span<float> samples(reinterpret_cast<float*>(stream), bytes / sizeof(float));
    self.effects_.drain_into(samples);
    self.limiter_.process(samples);
}

int AudioDevice::watch_for_loss(void* device, SDL_Event* event) {
    // `which` is 0 for a device that the game has not opened.
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0 &&
        event->adevice.which != 0) {
        static_cast<AudioDevice*>(device)->lost_ = true;
    }
    return 0;
}

} // namespace tractrix::platform
