// A run is one play-through: a World and the scripts that drive it, stage after stage. On each tick
// the scripts run first and the simulation second. A Run knows nothing of windows, keys or clocks,
// so the game, the pilots, replays and the tests all drive it in the same way.
#pragma once

#include "files/error.hpp"
#include "run/run_spec.hpp"
#include "script/saved_values.hpp"
#include "sim/input.hpp"
#include "sim/world.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tractrix::run {

struct RunState;
struct StageInPlay;
class Snapshot;

/// Whether anyone will see the World after a tick. If not, some of the HUD may be left out of it,
/// which saves time and makes no difference to play.
enum class Shown : std::uint8_t { no, yes };

enum class Result : std::uint8_t { running, cleared, game_over };
inline constexpr std::array<std::string_view, 3> result_names{"running", "cleared", "game_over"};

/// In an arcade, a credit is one coin's worth of play. Continuing ends scoring, so what counts for
/// the score table is how the run stood when its first credit ended.
struct Credit {
    int continues = 0;
    std::int64_t score = 0;
    int stage = 1;

    bool operator==(const Credit&) const = default;
};

/// All that is needed to begin a stage again, exactly as a run once began it.
struct StageStart {
    int stage = 1;
    int ticks = 0; ///< How many ticks the run had had before this stage.
    sim::CarryOver carry_over;
    Credit credit;
    std::vector<script::SavedValues> saved_values; ///< One for each pack.
};

/// The constructors and `tick` throw a files::Error if the spec or a script is at fault, and the
/// run is then over. A Run cannot be copied, because Lua's heap cannot be moved. To go back in
/// time, take a Snapshot and `restore` it later.
class Run {
public:
    explicit Run(RunSpec spec);

    /// `start` is a `stage_start()` of another run with the same spec.
    Run(RunSpec spec, const StageStart& start);

    /// Takes over from the Run that the snapshot was taken of; see `restore`.
    explicit Run(const Snapshot& snapshot) { restore(snapshot); }

    ~Run() = default;
    Run(Run&&) noexcept = default;
    Run& operator=(Run&&) noexcept = default;
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    /// Does nothing unless the result is `running`.
    void tick(sim::Inputs inputs, Shown shown = Shown::yes);

    /// Goes back, or forward, to the moment of the snapshot, even if a tick has thrown since.
    /// A snapshot is restored to the memory that it was taken from. So if it was taken of another
    /// Run, that one must not be used again until it too has restored a snapshot.
    void restore(const Snapshot& snapshot);

    /// About how many bytes a Snapshot taken now would have to go through.
    [[nodiscard]] std::size_t snapshot_size() const;

    /// Frees Lua's garbage, which takes a millisecond or two and changes nothing in play. A
    /// Snapshot that is taken next is much smaller.
    void collect_garbage();

    /// Turns a `game_over` back into `running`, with new lives and no score.
    void continue_game();

    [[nodiscard]] const RunSpec& spec() const { return *spec_; }

    /// These references are valid until the next stage begins, or a snapshot is restored.
    [[nodiscard]] const RunState& state() const;
    [[nodiscard]] const sim::World& world() const;
    [[nodiscard]] const StageStart& stage_start() const;

    [[nodiscard]] Result result() const;
    [[nodiscard]] Credit credit() const;

    /// The ticks played, over all stages.
    [[nodiscard]] int ticks() const;

    /// The last stage that was entered, counting from 1.
    [[nodiscard]] int stage() const { return stage_start().stage; }

    /// The stage's last section has returned. The next `tick` begins the next stage, if any.
    [[nodiscard]] bool stage_cleared() const;

    /// This stage's sections in order, the one that is running, and the ticks that it has had.
    [[nodiscard]] const std::vector<std::string>& sections() const;
    [[nodiscard]] const std::string& section() const;
    [[nodiscard]] int section_ticks() const;

    /// The ids of the pack, and of each mod that has changed play so far. They name the score
    /// table.
    [[nodiscard]] std::vector<std::string> packs_in_play() const;

    /// What is now in each pack's `storage`. A pack that has stored nothing has empty text.
    [[nodiscard]] Storage storage() const;

    /// What this stage's scripts have done that is probably a mistake, if the spec is `checking`.
    [[nodiscard]] const std::vector<files::Error>& warnings() const;

    /// See run_state.hpp.
    [[nodiscard]] std::uint64_t hash() const;

private:
    friend Snapshot;

    void enter_first_stage();
    [[nodiscard]] bool fails_without_skipped_phases(const StageStart& start,
                                                    std::size_t section) const;
    void play_tick(sim::Inputs inputs, Shown shown);
    [[nodiscard]] bool on_last_stage() const;

    std::shared_ptr<const RunSpec> spec_;
    std::shared_ptr<StageInPlay> playing_;
};

} // namespace tractrix::run
