#include "session/mod_list.hpp"

#include "content/load.hpp"
#include "files/error.hpp"
#include "files/path.hpp"
#include "run/run.hpp"
#include "session/mod_dependencies.hpp"
#include "session/pack_text.hpp"

#include <algorithm>

namespace tractrix::session {
namespace {

namespace fs = std::filesystem;

std::string sort_key(const ModFile& mod) {
    return files::name_key(files::to_utf8(mod.path.filename())).value_or("");
}

/// Archives other than zips are listed too, so that the menu can say why they do not play. Hidden
/// files and all other kinds of file are skipped.
bool may_be_a_mod(const fs::directory_entry& entry) {
    const std::string name = sort_key({entry.path()});
    std::error_code unreadable;
    if (name.starts_with('.') || name == "__macosx") {
        return false;
    }
    return entry.is_directory(unreadable) || name.ends_with(".zip") || name.ends_with(".7z") ||
           name.ends_with(".rar") || name.ends_with(".gz");
}

std::vector<ModFile> mods_in(const fs::path& folder, bool examples) {
    std::vector<ModFile> mods;
    std::error_code error;
    for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
        if (std::error_code ignored; may_be_a_mod(*at)) {
            mods.push_back({at->path(), at->last_write_time(ignored), examples});
        }
    }
    std::ranges::sort(mods, {},
                      [](const ModFile& mod) { return std::pair(sort_key(mod), mod.path); });
    return mods;
}

/// The menu already shows the folder, so this removes it from the message.
std::string problem_text(const fs::path& mod, const files::Error& error) {
    const std::string folder = files::display_path(mod.parent_path() / "");
    const std::string text = error.what();
    return text.starts_with(folder) ? text.substr(folder.size()) : text;
}

} // namespace

fs::path mods_folder(const ui::Context& context) {
    std::error_code no_current_folder;
    return fs::absolute(context.data_dir / "mods", no_current_folder).lexically_normal();
}

std::vector<ModFile> find_mods(const ui::Context& context) {
    std::vector<ModFile> mods = mods_in(mods_folder(context), false);
    const std::vector<ModFile> examples = mods_in(context.assets / "mods", true);
    mods.insert(mods.end(), examples.begin(), examples.end());
    return mods;
}

ModSummary summarise(const ModFile& mod, const fs::path& base) {
    try {
        InstalledPack pack{mod.path, content::load_heading(mod.path, base), mod.time};
        if (mod.example) {
            pack.translations = read_translations_of(pack);
        }
        return {.pack = std::move(pack)};
    } catch (const files::Error& error) {
        return {.check = ModCheck{.problem = problem_text(mod.path, error)}};
    }
}

ModCheck check_pack(const InstalledPack& pack, const InstalledPacks& installed,
                    const fs::path& base, sim::Difficulty difficulty) {
    const i18n::Catalogues translations = read_translations_of(pack);
    try {
        require_fit(pack, {}, installed);
    } catch (const files::Error& error) {
        return {.problem = error.problem(), .blocked = true, .translations = translations};
    }
    try {
        const InstalledPack game = game_of(pack, installed);
        InstalledPacks mods = mods_needed_for(pack, installed);
        for (const InstalledPack& needed : mods_needed_for(game, installed)) {
            if (find_installed(mods, needed.heading.id) == nullptr) {
                mods.push_back(needed);
            }
        }
        const auto packs = content::load_pack(game.path, base, paths_of(mods));
        const run::Run first_stage({.packs = packs, .difficulty = difficulty});
        return {.stages = packs->stages.size(), .translations = translations};
    } catch (const files::Error& error) {
        return {.problem = problem_text(pack.path, error), .translations = translations};
    }
}

} // namespace tractrix::session
