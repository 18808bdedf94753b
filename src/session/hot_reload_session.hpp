// Hot reloading for `tractrix mod dev`. One stage is played, with an invulnerable ship, while its
// author edits it. A running coroutine cannot be given new code, so the session records the input,
// and replays it to reach the same moment with the edited pack.

#pragma once

#include "replay/recorder.hpp"
#include "view/view.hpp"

#include <optional>
#include <vector>

namespace tractrix::session {

/// Any function that plays ticks throws files::Error if a script fails. There is then no run, but
/// the recorded input is kept, and the next `reload` goes back to the same moment.
class HotReloadSession {
public:
    /// Nothing is played until `reload` gives it a pack.
    explicit HotReloadSession(run::RunSpec start);

    // Call these two only while `run()` is not null.
    /// `ticks_to_go` is how many more are sure to follow before anything is drawn.
    void tick(sim::Input input, draw::Cues& cues, int ticks_to_go = 0);
    void tick_effects() { active_->view.tick_effects(); }

    // Each of these replays the recorded input.
    void reload(std::shared_ptr<const content::PackList> packs,
                content::SettingValues settings = {});
    void set_difficulty(sim::Difficulty difficulty);

    /// Time spent at a prompt does not count. After a script error it goes back from the error.
    void rewind(int ticks);

    // Each of these discards the recorded input and starts again. A `step` is -1, 0 or 1.
    void jump_section(int step); ///< Crosses into the neighbouring stage, and wraps round.
    void jump_phase(int step);   ///< Skips the boss's entrance too.
    void repeat_jump();

    /// Null before the first `reload`, and after a script error.
    [[nodiscard]] const run::Run* run() const {
        return active_ ? &active_->recorder.run() : nullptr;
    }
    [[nodiscard]] const view::View& view() const { return active_->view; }
    [[nodiscard]] const run::RunSpec& spec() const { return spec_; }

    /// The boss phase that was last seen in this section.
    [[nodiscard]] const std::optional<sim::Phase>& phase() const { return phase_; }

private:
    struct ActiveRun {
        replay::Recorder recorder;
        view::View view;
        /// For each of the segments' inputs, the ticks that the run had had after it.
        std::vector<int> ticks_after_input;
    };

    /// The input recorded during one section, and the state that is needed to start playing there.
    struct Segment {
        std::string section;
        /// The section's index in the stage, which is used if an edit removes its name.
        int index = 0;
        int phase = 1;
        std::optional<sim::CarryOver> carry_over;
        std::optional<glm::vec2> ship_position;
        std::vector<sim::Input> inputs; ///< One for each tick in which no prompt was open.
        /// The choice that was made at each prompt. These are kept apart from `inputs`, so that an
        /// edit may add, move or remove dialogue without changing how the ship flies.
        std::vector<int> answers;
        std::vector<std::size_t> inputs_before_answers; ///< How many came before each answer.
        std::size_t cost = 0; ///< An estimate of the work needed to simulate it again.
    };

    void resolve_stage();
    void replay_input();
    [[nodiscard]] bool play_segments(const std::vector<Segment>& segments, std::size_t first);
    void start_segment(Segment segment);
    void record(sim::Input input, Segment state_before);
    void note_phase();
    void drop_last_input();
    void answer_prompt(int choice);
    void jump(Segment segment);
    void skip_to_boss();

    run::RunSpec spec_;
    std::vector<std::string> sections_; ///< The stage's section names, as of the last load.
    /// This is never empty, and the last one ends at the present moment.
    std::vector<Segment> segments_;
    Segment last_jump_;
    std::optional<sim::Phase> phase_;
    std::optional<ActiveRun> active_;
};

} // namespace tractrix::session
