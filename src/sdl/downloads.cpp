#include "sdl/downloads.hpp"

namespace tractrix::sdl {

std::optional<std::filesystem::path> whole_file(const std::filesystem::path& file) { return file; }

int download_count() { return 0; }

} // namespace tractrix::sdl
