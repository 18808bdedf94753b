#include "platform/audio/downloaded_audio.hpp"

#include "content/formats/audio.hpp"
#include "content/limits.hpp"
#include "files/disk.hpp"
#include "files/path.hpp"
#include "sdl/downloads.hpp"

#include <utility>

namespace tractrix::platform {

content::Sound DownloadedAudio::whole(content::Sound sound) {
    if (!sound.audio) {
        return sound;
    }
    const std::string name = sound.audio->file;
    const std::filesystem::path listed = files::to_path(name);
    const std::optional<std::filesystem::path> path = sdl::whole_file(listed);
    if (path != listed) {
        std::shared_ptr<const content::AudioFile>& file = files_[name];
        if (path && !file) {
            file = std::make_shared<const content::AudioFile>(content::read_audio_file(
                files::read_file(*path, content::limits::audio_bytes), name));
        }
        sound.audio = file;
    }
    return sound;
}

std::vector<content::Sound> DownloadedAudio::whole(std::vector<content::Sound> sounds) {
    for (content::Sound& sound : sounds) {
        sound = whole(sound);
    }
    return sounds;
}

bool DownloadedAudio::has_news() {
    const int count = sdl::download_count();
    return std::exchange(download_count_, count) != count;
}

} // namespace tractrix::platform
