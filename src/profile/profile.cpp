#include "profile/profile.hpp"

#include "files/disk.hpp"
#include "i18n/tr.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <random>
#include <utility>

namespace tractrix::profile {
namespace {

constexpr std::size_t max_replay_bytes = 256 * files::mebibyte;

std::string today() {
    const std::time_t now = std::time(nullptr);
    std::array<char, 16> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d", std::localtime(&now))};
}

std::string new_id() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

} // namespace

Profile::Profile(const std::filesystem::path& folder, KeyNameLookup key_name_lookup)
    : folder_(folder), key_name_lookup_(key_name_lookup),
      settings_file_(folder, trc_noop("a saved file", "settings"), settings_version),
      mods_file_(folder, trc_noop("a saved file", "mods"), mod_choices_version),
      scores_file_(folder, trc_noop("a saved file", "scores"), scores_version),
      progress_file_(folder, trc_noop("a saved file", "progress"), progress_version) {
    settings_file_.load(
        [&](LenientTable& document) {
            settings = read_settings(document, key_name_lookup_);
            return to_toml(settings);
        },
        warnings_);
    saved_settings_ = tried_settings_ = settings;
    mods_file_.load(
        [&](LenientTable& document) {
            mods = read_mod_choices(document);
            return to_toml(mods);
        },
        warnings_);
    saved_mods_ = tried_mods_ = mods;
    refresh();
    if (!folder.empty()) {
        files::remove_abandoned_temporaries(folder / "scores");
        files::remove_abandoned_temporaries(folder / "replays");
        files::remove_abandoned_temporaries(folder / "storage");
    }
}

void Profile::reach(const Checkpoint& checkpoint, Attempts extra) {
    if (extra != Attempts{} || !progress_.contains(checkpoint)) {
        add(progress_, {{checkpoint, extra}});
        add(unsaved_progress_, {{checkpoint, extra}});
        changed_ = true;
    }
}

std::optional<Score> Profile::add_score(Score score, const std::filesystem::path& replay) {
    score.date = today();
    score.id = new_id();
    const Scores evicted = enter(scores_, score);
    if (std::find(evicted.begin(), evicted.end(), score) != evicted.end()) {
        return std::nullopt;
    }
    attach(score, replay);
    unsaved_scores_.push_back(score);
    changed_ = true;
    return score;
}

void Profile::rename_score(const std::string& id, const std::string& name) {
    for (Score& score : scores_) {
        if (score.id == id && score.name != name) {
            score.name = name;
            unsaved_scores_.push_back(score);
            changed_ = true;
        }
    }
}

std::filesystem::path Profile::replay_of(const Score& score) const {
    std::error_code ignored;
    const bool there = !folder_.empty() && std::filesystem::exists(replay_path(score), ignored);
    return there ? replay_path(score) : std::filesystem::path{};
}

void Profile::save() {
    if (!unsaved_scores_.empty()) {
        save_scores();
    }
    if (!unsaved_progress_.empty()) {
        save_progress();
    }
    if (settings != saved_settings_) {
        save_settings();
    }
    if (mods != saved_mods_) {
        save_mods();
    }
    changed_ = false;
    tried_mods_ = mods;
    tried_settings_ = settings;
}

void Profile::refresh() {
    scores_file_.load(
        [&](LenientTable& document) {
            scores_ = read_scores(document);
            std::string found = to_toml(scores_);
            for (const Score& score : unsaved_scores_) {
                enter(scores_, score);
            }
            return found;
        },
        warnings_);
    progress_file_.load(
        [&](LenientTable& document) {
            progress_ = read_progress(document);
            std::string found = to_toml(progress_);
            add(progress_, unsaved_progress_);
            return found;
        },
        warnings_);
}

void Profile::merge(const Profile& other) {
    apply_changes(Settings{}, other.settings, settings);
    apply_changes(ModChoices{}, other.mods, mods);
    for (const auto& [checkpoint, attempts] : other.progress_) {
        if (!progress_.contains(checkpoint)) {
            reach(checkpoint, attempts);
        }
    }
    for (const Score& score : other.scores_) {
        if (std::ranges::count(scores_, score) == 0 &&
            std::ranges::count(enter(scores_, score), score) == 0) {
            attach(score, other.replay_of(score));
            unsaved_scores_.push_back(score);
            changed_ = true;
        }
    }
}

std::vector<Warning> Profile::take_warnings() { return std::exchange(warnings_, {}); }

void Profile::save_settings() {
    const auto edit = [&](LenientTable& document) {
        Settings merged = read_settings(document, key_name_lookup_);
        const bool damaged = !document.errors().empty();
        apply_changes(saved_settings_, settings, merged);
        return to_toml(damaged ? settings : merged);
    };
    if (settings_file_.save(edit, warnings_)) {
        saved_settings_ = settings;
    }
}

void Profile::save_mods() {
    const auto edit = [&](LenientTable& document) {
        ModChoices merged = read_mod_choices(document);
        const bool damaged = !document.errors().empty();
        apply_changes(saved_mods_, mods, merged);
        return to_toml(damaged ? mods : merged);
    };
    if (mods_file_.save(edit, warnings_)) {
        saved_mods_ = mods;
    }
}

void Profile::save_scores() {
    Scores evicted;
    const auto edit = [&](LenientTable& document) {
        scores_ = read_scores(document);
        for (const Score& score : unsaved_scores_) {
            const Scores more = enter(scores_, score);
            evicted.insert(evicted.end(), more.begin(), more.end());
        }
        return to_toml(scores_);
    };
    if (scores_file_.save(edit, warnings_)) {
        unsaved_scores_.clear();
        for (const Score& score : evicted) {
            std::error_code ignored;
            std::filesystem::remove(replay_path(score), ignored);
        }
    }
}

void Profile::save_progress() {
    const auto edit = [&](LenientTable& document) {
        progress_ = read_progress(document);
        add(progress_, unsaved_progress_);
        return to_toml(progress_);
    };
    if (progress_file_.save(edit, warnings_)) {
        unsaved_progress_.clear();
    }
}

void Profile::attach(const Score& score, const std::filesystem::path& replay) {
    if (replay.empty() || folder_.empty()) {
        return;
    }
    try {
        std::error_code ignored; // Writing will say what is wrong.
        std::filesystem::create_directories(replay_path(score).parent_path(), ignored);
        files::write_atomically(replay_path(score), files::read_file(replay, max_replay_bytes));
    } catch (const files::Error& error) {
        warnings_.push_back({tr("The replay of your score cannot be saved"), error.what()});
    }
}

std::filesystem::path Profile::replay_path(const Score& score) const {
    return folder_ / "scores" / (score.id + ".trx");
}

} // namespace tractrix::profile
