#include "session/installed_packs.hpp"

#include "content/load.hpp"
#include "session/mod_dependencies.hpp"
#include "session/mod_list.hpp"
#include "session/mod_loading.hpp"

#include <algorithm>
#include <tuple>

namespace tractrix::session {
namespace {

const InstalledPack* find_by_id_or_name(const InstalledPacks& installed,
                                        const content::Pack& wanted) {
    if (const InstalledPack* same_id = find_installed(installed, wanted.id)) {
        return same_id;
    }
    const auto same_name = std::ranges::find_if(
        installed, [&](const InstalledPack& pack) { return pack.heading.name == wanted.name; });
    return same_name == installed.end() ? nullptr : &*same_name;
}

} // namespace

InstalledPack installed_campaign(const ui::Context& context) {
    const content::Pack& campaign = context.campaign->game();
    return {.path = context.assets / "campaign",
            .heading = {.id = campaign.id,
                        .name = campaign.name,
                        .version = campaign.version,
                        .has_stages = true},
            .translations = context.campaign->translations};
}

InstalledPacks list_installed(const ui::Context& context) {
    InstalledPacks installed{installed_campaign(context)};
    for (const ModFile& mod : find_mods(context)) {
        try {
            installed.push_back(
                {mod.path, content::load_heading(mod.path, context.assets / "base"), mod.time});
        } catch (const files::Error&) {
            continue; // The Mods menu says what is wrong with it.
        }
    }
    return installed;
}

const InstalledPack* find_installed(const InstalledPacks& installed, const std::string& id) {
    const auto recency = [](const InstalledPack& pack) {
        return std::tie(pack.heading.version.numbers, pack.time);
    };
    const InstalledPack* best = nullptr;
    for (const InstalledPack& pack : installed) {
        if (pack.heading.id == id && (best == nullptr || recency(pack) > recency(*best))) {
            best = &pack;
        }
    }
    return best;
}

std::vector<std::filesystem::path> paths_of(const InstalledPacks& packs) {
    std::vector<std::filesystem::path> paths(packs.size());
    std::ranges::transform(packs, paths.begin(), &InstalledPack::path);
    return paths;
}

std::shared_ptr<const content::PackList> installed_art_for(const content::PackList& recorded,
                                                           const ui::Context& context) {
    if (recorded.ids() == context.campaign->ids()) {
        return context.campaign;
    }
    const InstalledPacks installed = list_installed(context);
    ModSet set;
    for (const content::Pack& mod : recorded.mods()) {
        if (const InstalledPack* found = find_by_id_or_name(installed, mod)) {
            set.mods.push_back(*found);
        }
    }
    const InstalledPack* game = find_by_id_or_name(installed, recorded.game());
    try {
        return game != nullptr ? load_what_works(*game, set, context)
                               : content::load_base(context.assets / "base");
    } catch (const files::Error&) {
        return content::load_base(context.assets / "base");
    }
}

} // namespace tractrix::session
