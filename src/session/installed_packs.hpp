// Finds the installed packs that a replay or a saved record names. Listing them reads only each
// one's pack.toml, so it stays quick with hundreds of large mods. A pack is loaded only once it is
// known to be the right one.
#pragma once

#include "i18n/language.hpp"
#include "ui/context.hpp"

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace tractrix::session {

struct InstalledPack {
    std::filesystem::path path;
    content::Pack heading; ///< See `content::load_heading`.
    std::filesystem::file_time_type time;
    i18n::Catalogues translations; ///< Empty until they are read. See pack_text.hpp.
};

using InstalledPacks = std::vector<InstalledPack>;

[[nodiscard]] InstalledPack installed_campaign(const ui::Context& context);

/// The campaign, the player's own packs and the examples, leaving out any with a bad pack.toml.
[[nodiscard]] InstalledPacks list_installed(const ui::Context& context);

/// The pack with this id, or null. Of several it is the highest version, and then the newest file.
[[nodiscard]] const InstalledPack* find_installed(const InstalledPacks& installed,
                                                  const std::string& id);

[[nodiscard]] std::vector<std::filesystem::path> paths_of(const InstalledPacks& packs);

/// The packs to borrow art from for a replay of `recorded`. Each is matched by its id, or failing
/// that by its name. Those that are not installed are left out, so the result may be just the base.
[[nodiscard]] std::shared_ptr<const content::PackList>
installed_art_for(const content::PackList& recorded, const ui::Context& context);

} // namespace tractrix::session
