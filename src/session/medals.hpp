// What the player has earned. Nothing is saved for medals alone: a challenge's follows from its
// score table, and a figure's from the pack's storage.

#pragma once

#include "run/run.hpp"
#include "ui/context.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace tractrix::session {

/// How many of the medals `value` reaches: 0 for none, and 3 for gold.
[[nodiscard]] int medal_for(double value, const content::Medals& medals);

/// A run of one of the spec's challenges. It is always on Normal with the same seed, so that a
/// medal means the same to everyone.
[[nodiscard]] run::RunSpec challenge_spec(run::RunSpec spec, const content::Mode& challenge);

/// The top of the score table that a run of a challenge goes in, or 0. Scores that were set with
/// the help of other mods do not count.
[[nodiscard]] std::int64_t best_in_challenge(const run::RunSpec& spec, const ui::Context& context);

/// Why a run of a challenge will not count on the page of medals, as a translated sentence. It is
/// empty if the run will count.
[[nodiscard]] std::string why_no_medal(const run::Run& run, bool assisted);

/// The numbers in each pack's storage, as it is when a run of the spec begins.
class StoredNumbers {
public:
    explicit StoredNumbers(const run::RunSpec& spec);

    /// It is 0 if the pack has stored no such number.
    [[nodiscard]] double of(std::size_t pack, const std::string& key) const;

    [[nodiscard]] bool unlock(const content::Mode& mode) const {
        return mode.unlocked_by.empty() || of(mode.pack, mode.unlocked_by) > 0;
    }

private:
    std::vector<std::map<std::string, double>> by_pack_;
};

} // namespace tractrix::session
