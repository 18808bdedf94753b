// A game in progress: the run, its recording and its view. The play screen shares one Session with
// the screens that open over it, such as the pause menu, so that they can all draw it. The Session
// also saves the replay and the packs' storage, and enters the high score.

#pragma once

#include "replay/recorder.hpp"
#include "session/finished_run.hpp"
#include "session/practice_progress.hpp"
#include "ui/context.hpp"
#include "view/view.hpp"

#include <functional>
#include <set>

namespace tractrix::session {

/// An attempt is one play from the start, and `restart` begins another. Any function that plays
/// ticks throws files::Error if a script fails.
class Session {
public:
    using MakeRecorder = std::function<replay::Recorder()>;
    /// Where practice was started from.
    enum class Origin : std::uint8_t { menu, replay_viewer };

    /// Starts a game. Each attempt begins with the packs' storage as it is in the player's folder,
    /// and saves it there. The context must outlive the session.
    Session(run::RunSpec spec, ui::Context& context);
    /// Starts a run that leaves the packs' storage alone, such as the demo.
    explicit Session(run::RunSpec spec);
    /// Starts practice, which counts as assisted and may be rewound. `make_recorder` is called to
    /// set up each attempt.
    explicit Session(MakeRecorder make_recorder, Origin origin = Origin::menu);

    /// Saves, so that the replay is kept however the run ends.
    ~Session();
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// The session saves nothing until it has a context. The context must outlive the session.
    void set_context(ui::Context& context) { context_ = &context; }

    /// Makes every save write to `file` as well, and report to `on_write` whether that succeeded.
    /// The file is also written at once, which throws if it cannot be.
    void record_to(const std::filesystem::path& file, std::function<void(bool written)> on_write);

    void tick(sim::Inputs inputs, draw::Cues& cues);

    /// Advances only the visual effects, so that explosions finish while the World stands still.
    void tick_effects() { view_.tick_effects(); }

    /// Saves this attempt, and begins another.
    void restart();
    void continue_game();

    /// Goes back five seconds, not counting time spent at prompts. If a ship has just been lost,
    /// they count from the moment of death.
    void rewind();

    /// Goes back by `ticks`, counted in the same way, but from now.
    void go_back(int ticks) { rewind_from(run().ticks(), ticks); }

    /// Stores the replay of this attempt so far, and the storage. If that fails, the player is
    /// warned.
    FinishedRun save();

    /// Saves, and enters the score in its table if it is high enough. An attempt is scored only
    /// once, when it is won, first lost, or left. So points made after a continue do not count.
    void end_scoring();

    /// This attempt's row in the high-score table, if it has one. A continue clears it.
    [[nodiscard]] const std::optional<profile::Score>& high_score() const { return high_score_; }

    /// In a race, the score of the ghost.
    void set_rival_score(std::int64_t score) { rival_score_ = score; }
    [[nodiscard]] std::optional<std::int64_t> rival_score() const { return rival_score_; }

    void mark_assisted() { recorder_.mark_assisted(); }
    void mark_game_speed(int per_cent) { recorder_.mark_game_speed(per_cent); }

    /// `header` and `overlay` are as in `view::Frame`.
    void draw(const ui::Context& context, float alpha, draw::List& list, float header = 0,
              draw::List overlay = {}) const;

    [[nodiscard]] const run::Run& run() const { return recorder_.run(); }
    [[nodiscard]] replay::Replay replay() const { return recorder_.replay(); }
    [[nodiscard]] int continues() const { return run().credit().continues; }
    [[nodiscard]] bool is_practice() const { return practice_; }
    [[nodiscard]] Origin origin() const { return origin_; }
    [[nodiscard]] bool assisted() const { return recorder_.assisted(); }
    [[nodiscard]] bool just_died() const;

    /// Whether play is held for a moment so that the player can get ready. This happens when an
    /// attempt starts in the middle of the action, as after a rewind.
    [[nodiscard]] bool getting_ready() const { return ready_ticks_ > 0; }

    /// The score and its counters as they were when this stage began.
    [[nodiscard]] const sim::Score& score_before_stage() const {
        return run().stage_start().carry_over.score;
    }

private:
    void rewind_from(int tick, int ticks);
    void reset_attempt_state();
    void write(const replay::Replay& recorded);

    MakeRecorder make_recorder_;
    bool practice_ = false;
    bool keeps_storage_ = false;
    Origin origin_ = Origin::menu;
    replay::Recorder recorder_ = make_recorder_();
    view::View view_{run().spec().packs};
    ui::Context* context_ = nullptr;
    std::filesystem::path record_file_;
    std::function<void(bool)> on_write_;
    std::optional<std::int64_t> rival_score_;

    // The state of the current attempt.
    std::string replay_name_;
    std::filesystem::path saved_as_;
    run::Storage saved_storage_;
    bool unsaved_ = false;
    bool scored_ = false;
    std::optional<profile::Score> high_score_;
    PracticeProgress practice_progress_;
    std::optional<int> died_at_;
    std::set<int> prompt_ticks_; ///< The ticks of the run in which the field stood still.
    int ready_ticks_ = 0;
};

/// A row for the table that a run of this spec would be entered in, with no points yet. `packs` are
/// the ids of those that changed play.
[[nodiscard]] profile::Score blank_score(const run::RunSpec& spec,
                                         const std::vector<std::string>& packs);

/// Converts the held actions to the buttons that the simulation reads.
[[nodiscard]] sim::Input play_input(input::Actions held);

} // namespace tractrix::session
