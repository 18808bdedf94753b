// Finds the packs that the Mods menu lists: the player's own, and the examples that come with the
// game. Listing them is quick and loading them is slow, so the two are separate steps.

#pragma once

#include "session/installed_packs.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace tractrix::session {

/// A folder or a zip that the Mods menu lists.
struct ModFile {
    std::filesystem::path path;
    std::filesystem::file_time_type time;
    bool example = false;

    bool operator==(const ModFile&) const = default;
};

/// What loading the whole of a pack has shown. The loaded pack itself is not kept.
struct ModCheck {
    std::size_t stages = 0;
    std::string problem;  ///< Why the pack cannot be played. It is empty if the pack is fine.
    bool blocked = false; ///< The problem is with what it requires, and not with its own files.
    i18n::Catalogues translations;
};

/// What the menu shows about a file.
struct ModSummary {
    std::optional<InstalledPack> pack; ///< Nothing if its pack.toml is bad.
    std::optional<ModCheck> check;     ///< Nothing until it has been checked.
};

/// The folder for the player's own mods.
[[nodiscard]] std::filesystem::path mods_folder(const ui::Context& context);

/// Lists the player's own mods and then the examples, each sorted by name. No file is opened.
[[nodiscard]] std::vector<ModFile> find_mods(const ui::Context& context);

/// Reads only the pack.toml, which is quick, and an example's translations, which are small. An
/// error is returned in `check`.
[[nodiscard]] ModSummary summarise(const ModFile& mod, const std::filesystem::path& base);

/// Loads the whole pack with all that it requires, and its first stage, which may take a while. A
/// mod is laid over its `game_of`. It shares nothing with the rest of the game, so it can run on
/// another thread.
[[nodiscard]] ModCheck check_pack(const InstalledPack& pack, const InstalledPacks& installed,
                                  const std::filesystem::path& base, sim::Difficulty difficulty);

} // namespace tractrix::session
