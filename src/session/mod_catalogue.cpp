#include "session/mod_catalogue.hpp"

#include "files/path.hpp"
#include "files/text.hpp"
#include "files/threads.hpp"
#include "session/mod_dependencies.hpp"
#include "session/pack_text.hpp"

#include <algorithm>
#include <chrono>

namespace tractrix::session {
namespace {

constexpr int ticks_between_scans = 60;
constexpr std::size_t headings_per_tick = 10;
/// Short enough to leave the frame on time, and long enough for a small pack to be checked in.
constexpr std::chrono::milliseconds wait_per_tick{5};

} // namespace

std::string CatalogueEntry::name(const ui::Context& context) const {
    if (summary.pack) {
        return pack_name(*summary.pack, context);
    }
    return file.path.empty() ? files::printable(missing_id)
                             : files::display_path(file.path.filename());
}

ModCatalogue::ModCatalogue(const ui::Context& context) { start_again(find_mods(context), context); }

bool ModCatalogue::update(const ui::Context& context, std::size_t selected) {
    if (++ticks_ % ticks_between_scans == 0) {
        if (std::vector<ModFile> files = find_mods(context); files != files_) {
            start_again(std::move(files), context);
            read_headings(context, headings_per_tick);
            return true;
        }
    }
    if (read_headings(context, headings_per_tick)) {
        return true;
    }
    const bool renamed = check_in_background(context, selected);
    return follow_switches(context) || renamed;
}

bool ModCatalogue::finish_reading(const ui::Context& context) {
    return read_headings(context, files_.size());
}

std::string ModCatalogue::why_left_out(const std::string& id) const {
    const auto found = left_out_.find(id);
    return found == left_out_.end() ? "" : found->second;
}

void ModCatalogue::start_again(std::vector<ModFile> files, const ui::Context& context) {
    files_ = std::move(files);
    entries_.clear();
    for (const ModFile& file : files_) {
        entries_.push_back({.file = file});
    }
    read_ = 0;
    installed_ = {installed_campaign(context)};
    on_.reset();
    check_ = {};
}

bool ModCatalogue::read_headings(const ui::Context& context, std::size_t count) {
    const std::size_t first = read_;
    for (; read_ < std::min(first + count, files_.size()); ++read_) {
        ModSummary& summary = entries_[read_].summary;
        summary = summarise(files_[read_], context.assets / "base");
        if (summary.pack) {
            installed_.push_back(*summary.pack);
        }
    }
    return read_ != first;
}

/// Whenever a mod has been switched, works out again which are missing and which do not fit.
bool ModCatalogue::follow_switches(const ui::Context& context) {
    if (on_ == context.profile.mods.on) {
        return false;
    }
    on_ = context.profile.mods.on;
    entries_.resize(files_.size());
    std::map<std::string, ModSet> sets_by_game;
    left_out_.clear();
    for (const std::string& id : *on_) {
        const InstalledPack* mod = find_installed(installed_, id);
        if (mod == nullptr || mod->heading.has_stages) {
            entries_.push_back({.missing_id = id});
            continue;
        }
        const InstalledPack game = game_of(*mod, installed_);
        if (!sets_by_game.contains(game.heading.id)) {
            sets_by_game[game.heading.id] = mods_for(game, *on_, installed_);
        }
        if (const ModSet& set = sets_by_game[game.heading.id]; set.left_out.contains(id)) {
            left_out_[id] = set.left_out.at(id).problem();
        }
    }
    return true;
}

/// Loads one pack after another on a worker thread to find out which are broken. A large one would
/// otherwise freeze the menu. Without threads, only the selected pack is loaded. Returns true when
/// a pack turns out to have translations.
bool ModCatalogue::check_in_background(const ui::Context& context, std::size_t selected) {
    if (!check_.valid()) {
        const auto is_unchecked = [](const CatalogueEntry& entry) {
            return entry.summary.pack && !entry.summary.check;
        };
        checking_ = selected < entries_.size() && is_unchecked(entries_[selected])
                        ? selected
                        : std::ranges::find_if(entries_, is_unchecked) - entries_.begin();
        if (checking_ == entries_.size() || (!files::has_threads() && checking_ != selected)) {
            return false;
        }
        check_ = files::start_job(check_pack, *entries_[checking_].summary.pack, installed_,
                                  context.assets / "base", context.difficulty);
    }
    if (check_.wait_for(wait_per_tick) == std::future_status::timeout) {
        return false;
    }
    CatalogueEntry& entry = entries_[checking_];
    const i18n::Catalogues& translations = entry.summary.check.emplace(check_.get()).translations;
    if (entry.summary.pack) {
        entry.summary.pack->translations = translations;
        std::ranges::find(installed_, entry.file.path, &InstalledPack::path)->translations =
            translations;
    }
    return !translations.empty();
}

} // namespace tractrix::session
