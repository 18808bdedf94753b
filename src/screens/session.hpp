#pragma once

#include "run/run.hpp"
#include "screens/context.hpp"
#include "view/view.hpp"

namespace tractrix::screens {

/// A run and its view. Play shares it with the screens that open over play, which all draw it.
class Session {
public:
    /// Like `tick` and `restart`, this throws files::Error if a script is at fault.
    explicit Session(run::Setup setup);

    void tick(sim::Input input, draw::Cues& cues);

    /// Lets the last explosions burn out while the World stands still.
    void linger() { view_.linger(); }

    /// From the beginning, with the same setup.
    void restart();
    void continue_game();

    void draw(const Context& context, float alpha, draw::List& list) const;

    [[nodiscard]] const run::Run& run() const { return run_; }
    [[nodiscard]] int continues() const { return continues_; }

    /// The score and its tallies as this stage began.
    [[nodiscard]] const sim::Score& score_before_stage() const { return score_before_stage_; }

private:
    run::Run run_;
    view::View view_;
    sim::Score score_before_stage_;
    int continues_ = 0;
};

/// The buttons of play among the actions.
[[nodiscard]] sim::Input play_input(draw::Actions held);

} // namespace tractrix::screens
