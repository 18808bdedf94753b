#include "platform/shared_library.hpp"

#include "files/error.hpp"
#include "files/path.hpp"

#include <SDL.h>
#include <fmt/format.h>

namespace tractrix::platform {

// Given a name with no folder, the system would search its own libraries, so the path is absolute.
SharedLibrary::SharedLibrary(const std::filesystem::path& file)
    : handle_(SDL_LoadObject(files::to_utf8(std::filesystem::absolute(file)).c_str()),
              SDL_UnloadObject) {
    if (!handle_) {
        throw files::Error(
            {files::to_utf8(file)},
            fmt::format("this cannot be loaded as a shared library ({})", SDL_GetError()));
    }
}

const void* SharedLibrary::find(const std::string& symbol) const {
    return SDL_LoadFunction(handle_.get(), symbol.c_str());
}

} // namespace tractrix::platform
