// The scripts of one stage, and the only part of this layer that the rest of the game sees. It
// makes a fresh Lua state, runs the prelude, each pack's `main` and the stage's own file in it, and
// from then on resumes their coroutines once a tick.
#pragma once

#include "content/pack.hpp"
#include "files/error.hpp"
#include "script/script_state.hpp"
#include "sim/world.hpp"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace tractrix::script {

struct Context;
struct SavedVm;

/// A mistake in a script is thrown as a files::Error, and the Script must not be run again.
class Script {
public:
    /// Runs the top level of each file, which declares the stage's kinds and sections. `stage` is
    /// one of `packs.stages`. `packs`, `world` and `state` must outlive the Script, and `state`
    /// must be new but for its `saved_values`. `checking` makes it slower, and look for `warnings`.
    Script(const content::PackList& packs, const content::Stage& stage, std::uint64_t seed,
           sim::World& world, ScriptState& state, bool checking = false);
    ~Script();
    Script(const Script&) = delete;
    Script& operator=(const Script&) = delete;

    /// Call before the first tick to start at a later section, with its bosses at `phase`.
    void skip_to(std::size_t section, int phase);

    /// Call before `sim::tick`. It runs the tasks that are due.
    void run(sim::Inputs inputs);

    /// Call after `sim::tick`. It tells the scripts what happened, and has them draw their HUDs.
    /// If the tick will not be `shown`, it leaves out the HUDs that say that they are skippable.
    void observe(bool shown = true);

    /// A copy of Lua's heap. It can be restored only into this same Script, and only together with
    /// the World and the ScriptState as they were at the same tick.
    [[nodiscard]] std::shared_ptr<const SavedVm> save_heap() const;
    void restore_heap(const SavedVm& saved);
    [[nodiscard]] std::size_t heap_size() const;
    void collect_garbage();

    /// What is now in a pack's `storage`, as text.
    [[nodiscard]] std::string storage_of(std::size_t pack) const;

    /// What the scripts have done so far that is probably a mistake.
    [[nodiscard]] const std::vector<files::Error>& warnings() const;

    /// Every global, and every member of a handle as "Enemy.fire". Tests check the docs with it.
    [[nodiscard]] std::vector<std::string> names() const;

private:
    void run_file(const content::Source& source, int arguments);
    void begin_section();
    void close_stage();
    void draw_huds(bool shown);
    [[nodiscard]] math::Random random_stream(const std::string& stream) const;

    const content::Source* stage_file_;
    std::string stage_name_;
    std::ptrdiff_t stage_number_;
    std::uint64_t seed_;
    std::unique_ptr<Context> context_;
};

/// The same copy of a heap in less memory; see `ArenaImage::compress`.
[[nodiscard]] std::shared_ptr<const SavedVm> compressed(const SavedVm& saved);

/// The memory that a copy of a heap takes, leaving out what it shares with `other`, if there is
/// one.
[[nodiscard]] std::size_t bytes_beyond(const SavedVm& saved, const SavedVm* other);

} // namespace tractrix::script
