#include "sdl/downloads.hpp"
#include "sdl/page.hpp"

namespace tractrix::sdl {

std::optional<std::filesystem::path> whole_file(const std::filesystem::path& file) {
    if (!page_is_placeholder(file.c_str())) {
        return file;
    }
    if (!page_download(file.c_str())) {
        return std::nullopt;
    }
    return "/downloads" / file.relative_path();
}

int download_count() { return page_download_count(); }

} // namespace tractrix::sdl
