// What the Mods menu knows of the installed packs. It learns a little on each tick, so that the
// menu opens at once however many there are: first each pack's heading, and then, on a worker
// thread, its translations and whether the whole pack loads.

#pragma once

#include "session/mod_list.hpp"

#include <future>
#include <map>
#include <set>

namespace tractrix::session {

struct CatalogueEntry {
    ModFile file;
    ModSummary summary;
    /// The id of a mod that is switched on but is not installed. It then has no file.
    std::string missing_id;

    [[nodiscard]] std::string name(const ui::Context& context) const;
    [[nodiscard]] bool is_mod() const { return summary.pack && !summary.pack->heading.has_stages; }
};

class ModCatalogue {
public:
    explicit ModCatalogue(const ui::Context& context);

    /// Call on each tick. The `selected` entry is checked before the others. Returns true if the
    /// list of entries, or any of their names, has changed.
    bool update(const ui::Context& context, std::size_t selected);

    /// Reads all the headings that are left. Returns true as `update` does.
    bool finish_reading(const ui::Context& context);

    [[nodiscard]] const std::vector<CatalogueEntry>& entries() const { return entries_; }

    /// The campaign, and the packs whose headings have been read so far.
    [[nodiscard]] const InstalledPacks& installed() const { return installed_; }

    /// Why a mod that is on would be left out of a game. It is empty if it would not be.
    [[nodiscard]] std::string why_left_out(const std::string& id) const;

private:
    void start_again(std::vector<ModFile> files, const ui::Context& context);
    bool read_headings(const ui::Context& context, std::size_t count);
    bool follow_switches(const ui::Context& context);
    bool check_in_background(const ui::Context& context, std::size_t selected);

    std::vector<ModFile> files_;
    std::vector<CatalogueEntry> entries_; ///< One for each of `files_`, and then the missing mods.
    std::size_t read_ = 0;                ///< How many of `files_` have had their headings read.
    InstalledPacks installed_;
    std::optional<std::set<std::string>> on_; ///< The mods that `left_out_` was worked out for.
    std::map<std::string, std::string> left_out_;
    std::future<ModCheck> check_;
    std::size_t checking_ = 0; ///< The entry that `check_` is for.
    int ticks_ = 0;
};

} // namespace tractrix::session
