#include "screens/pause.hpp"

#include "screens/how_to_play.hpp"
#include "screens/options.hpp"
#include "screens/widgets.hpp"

namespace tractrix::screens {
namespace {

using draw::Action;

const math::Rect pause_card{{480, 280}, {340, 316}};

std::vector<MenuItem> pause_items(const std::shared_ptr<Session>& session) {
    return {
        {"Resume", [](Context&) { return pop(); }},
        retry_item(session),
        {"Options", [session](Context& context) { return push(options_screen(context, session)); }},
        {"How to play", [](Context&) { return push(how_to_play_screen()); }},
        leave_item()};
}

class PauseScreen final : public Screen {
public:
    explicit PauseScreen(std::shared_ptr<Session> session)
        : session_(std::move(session)),
          menu_(math::rect_from_corner({pause_card.left() + 40, pause_card.top() + 88},
                                       {260, 5 * Menu::row_height}),
                pause_items(session_)) {}

    Transition update(const draw::UiInput& input, Context& context, draw::Cues& cues) override {
        if (input.pressed.has(Action::pause) || input.pressed.has(Action::back)) {
            return go_back(cues);
        }
        if (input.pressed.has(Action::retry)) {
            session_->restart();
            return pop();
        }
        return menu_.update(input, context, cues);
    }

    void draw(const Context& context, float alpha, draw::List& list) const override {
        session_->draw(context, 1, list);
        draw_veil(list, 0.55f);
        draw_card(list, pause_card, "PAUSED");
        menu_.draw(context, alpha, list);
        draw_hints(list, context, {{{Action::confirm}, "choose"}, {{Action::pause}, "resume"}},
                   {pause_card.centre.x, pause_card.bottom() - 32});
    }

    [[nodiscard]] const sim::World* world() const override { return &session_->run().world(); }
    [[nodiscard]] std::shared_ptr<const content::Pack> pack() const override {
        return session_->run().setup().pack;
    }

private:
    std::shared_ptr<Session> session_;
    Menu menu_;
};

} // namespace

std::unique_ptr<Screen> pause_screen(std::shared_ptr<Session> session, draw::Cues& cues) {
    cues.sounds.push_back({"pause"});
    return std::make_unique<PauseScreen>(std::move(session));
}

MenuItem retry_item(std::shared_ptr<Session> session) {
    return {"Retry", [session = std::move(session)](Context&) {
                session->restart();
                return pop();
            }};
}

MenuItem rewind_item(std::shared_ptr<Session> session) {
    return {"Rewind five seconds", [session = std::move(session)](Context&) {
                session->rewind();
                return pop();
            }};
}

MenuItem leave_item() {
    return {"Back to the menu", [](Context&) { return to_menu(); }};
}

} // namespace tractrix::screens
