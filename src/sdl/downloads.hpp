// In a browser, the game starts before its sounds, music and fallback fonts have been downloaded
// (lazy loading). Each is a small placeholder file at first. On the desktop, every file is whole.

#pragma once

#include <filesystem>
#include <optional>

namespace tractrix::sdl {

/// Where the real contents of a file are: at `file` itself, unless that is a placeholder. If they
/// have not arrived yet, this asks for them and returns nothing.
[[nodiscard]] std::optional<std::filesystem::path> whole_file(const std::filesystem::path& file);

/// How many downloads have finished. When it grows, `whole_file` is worth calling again.
[[nodiscard]] int download_count();

} // namespace tractrix::sdl
