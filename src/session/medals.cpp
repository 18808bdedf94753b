#include "session/medals.hpp"

#include "i18n/tr.hpp"
#include "script/saved_values.hpp"
#include "session/session.hpp"

#include <algorithm>

namespace tractrix::session {
namespace {

/// The pack with the stages, and the mod that declares the challenge if that is another.
std::vector<std::string> packs_of_challenge(const run::RunSpec& spec) {
    std::vector<std::string> packs{spec.packs->game().id};
    if (const std::size_t own = mode_of(spec).pack; own > 0) {
        packs.push_back(spec.packs->in_order[own].id);
    }
    return packs;
}

} // namespace

int medal_for(double value, const content::Medals& medals) {
    return static_cast<int>(
        std::ranges::count_if(medals, [value](double least) { return value >= least; }));
}

run::RunSpec challenge_spec(run::RunSpec spec, const content::Mode& challenge) {
    spec.mode = challenge.id;
    spec.difficulty = sim::Difficulty::normal;
    spec.seed = 1;
    return spec;
}

std::int64_t best_in_challenge(const run::RunSpec& spec, const ui::Context& context) {
    const profile::Scores table =
        table_of(context.profile.scores(), blank_score(spec, packs_of_challenge(spec)));
    return table.empty() ? 0 : table.front().points;
}

std::string why_no_medal(const run::Run& run, bool assisted) {
    if (assisted) {
        return tr("Not kept, since it was assisted");
    }
    if (run.spec().difficulty != sim::Difficulty::normal) {
        return tr("Not kept, since it was not on Normal");
    }
    return run.packs_in_play() == packs_of_challenge(run.spec())
               ? ""
               : tr("Not kept, since a mod changed play");
}

StoredNumbers::StoredNumbers(const run::RunSpec& spec) {
    for (const content::Pack& pack : spec.packs->in_order) {
        const auto stored = spec.storage.find(pack.id);
        by_pack_.push_back(stored == spec.storage.end() || stored->second.empty()
                               ? std::map<std::string, double>{}
                               : script::numbers_in_storage(stored->second));
    }
}

double StoredNumbers::of(std::size_t pack, const std::string& key) const {
    const auto found = by_pack_.at(pack).find(key);
    return found == by_pack_.at(pack).end() ? 0 : found->second;
}

} // namespace tractrix::session
