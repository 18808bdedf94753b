#include "screens/session.hpp"

namespace tractrix::screens {

Session::Session(run::Setup setup)
    : run_(std::move(setup)), view_(run_.setup().pack), score_before_stage_(run_.world().score) {}

void Session::tick(sim::Input input, draw::Cues& cues) {
    if (run_.result() != run::Result::running) {
        return;
    }
    if (run_.stage_cleared()) {
        score_before_stage_ = run_.world().score;
    }
    run_.tick(input);
    view_.observe(run_.world(), cues);
}

void Session::restart() {
    run_ = run::Run(run_.setup());
    score_before_stage_ = run_.world().score;
    continues_ = 0;
    draw::Cues unheard;
    view_.observe(run_.world(), unheard); // So that nothing of the last try is drawn.
}

void Session::continue_game() {
    run_.continue_game();
    ++continues_;
}

void Session::draw(const Context& context, float alpha, draw::List& list) const {
    view_.draw(run_.world(), {alpha, context.metrics, context.prompts, context.preferences}, list);
}

sim::Input play_input(draw::Actions held) {
    using draw::Action;
    using sim::Button;
    return sim::Input{}
        .with(Button::up, held.has(Action::up))
        .with(Button::down, held.has(Action::down))
        .with(Button::left, held.has(Action::left))
        .with(Button::right, held.has(Action::right))
        .with(Button::fire, held.has(Action::fire))
        .with(Button::focus, held.has(Action::focus))
        .with(Button::reel, held.has(Action::reel))
        .with(Button::bomb, held.has(Action::bomb));
}

} // namespace tractrix::screens
