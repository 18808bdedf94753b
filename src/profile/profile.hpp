// All that the game remembers about its player, apart from replays: settings, mods, scores and
// progress. A change takes effect at once and is written at the next `save`. Saving applies the
// change to whatever the file holds by then, so two running copies of the game do not overwrite
// each other.
#pragma once

#include "profile/mod_choices.hpp"
#include "profile/progress.hpp"
#include "profile/save_file.hpp"
#include "profile/scores.hpp"
#include "profile/settings.hpp"

#include <filesystem>
#include <optional>

namespace tractrix::profile {

/// Nothing here throws. A failure becomes a Warning, and the game goes on with what is in memory.
class Profile {
public:
    /// A profile with no folder is kept only in memory.
    Profile() : Profile(std::filesystem::path{}) {}
    explicit Profile(const std::filesystem::path& folder, KeyNameLookup key_name_lookup = nullptr);

    // Change these two freely.
    Settings settings;
    ModChoices mods;

    [[nodiscard]] const Progress& progress() const { return progress_; }
    [[nodiscard]] const Scores& scores() const { return scores_; }

    /// Marks a checkpoint as reached, and adds to its counts. It is cheap enough to call during
    /// play.
    void reach(const Checkpoint& checkpoint, Attempts extra = {});

    /// Gives a score its date and id and enters it. Returns nothing if it is too low.
    /// The table keeps its own copy of `replay`, so the original may be deleted at any time.
    std::optional<Score> add_score(Score score, const std::filesystem::path& replay = {});
    void rename_score(const std::string& id, const std::string& name);

    /// The path of a score's replay, or an empty path if it has none.
    [[nodiscard]] std::filesystem::path replay_of(const Score& score) const;

    /// Whether anything has changed since the last try at saving, even one that failed.
    [[nodiscard]] bool changed() const {
        return changed_ || settings != tried_settings_ || mods != tried_mods_;
    }

    /// Writes all that is unsaved. This waits for the disk, so keep it out of play.
    void save();

    /// Reads in the scores and progress that other copies of the game have saved.
    void refresh();

    /// Adds the scores and progress of another profile to these, and takes on each setting that
    /// was changed there. Doing it twice adds nothing more.
    void merge(const Profile& other);

    [[nodiscard]] std::vector<Warning> take_warnings();

private:
    void save_settings();
    void save_mods();
    void save_scores();
    void save_progress();
    void attach(const Score& score, const std::filesystem::path& replay);
    [[nodiscard]] std::filesystem::path replay_path(const Score& score) const;

    std::filesystem::path folder_;
    KeyNameLookup key_name_lookup_;
    std::vector<Warning> warnings_;
    bool changed_ = false;

    SaveFile settings_file_;
    Settings saved_settings_;
    Settings tried_settings_;

    SaveFile mods_file_;
    ModChoices saved_mods_;
    ModChoices tried_mods_;

    SaveFile scores_file_;
    Scores scores_;
    Scores unsaved_scores_;

    SaveFile progress_file_;
    Progress progress_;
    Progress unsaved_progress_;
};

} // namespace tractrix::profile
