#include "screens/play/pause.hpp"

#include "i18n/tr.hpp"
#include "screens/menus/how_to_play.hpp"
#include "screens/menus/options.hpp"
#include "screens/play/retry_key.hpp"
#include "ui/widgets.hpp"

namespace tractrix::screens {
namespace {

using input::Action;

/// The card has room for a heading above its rows, and for hints below them.
math::Rect pause_card_for(std::size_t rows) {
    return {.centre = {480, 280},
            .size = {340, 156 + ui::Menu::row_height * static_cast<float>(rows)}};
}

std::vector<ui::MenuItem> pause_items(const std::shared_ptr<session::Session>& session) {
    return with_leave_items(
        {{tr_noop("Resume"), [](ui::Context&) { return ui::pop(); }},
         retry_item(session),
         {tr_noop("Options"),
          [session](ui::Context& context) { return ui::push(options_screen(context, session)); }},
         {tr_noop("How to play"), [](ui::Context&) { return ui::push(how_to_play_screen()); }}},
        *session);
}

class PauseScreen final : public ui::Screen {
public:
    PauseScreen(std::shared_ptr<session::Session> session, const std::vector<ui::MenuItem>& items)
        : session_(std::move(session)), card_(pause_card_for(items.size())),
          menu_(
              {.centre = card_.centre + glm::vec2{0, 10}, .size = card_.size - glm::vec2{80, 156}},
              items) {}

    ui::Transition update(const input::UiInput& input, ui::Context& context,
                          draw::Cues& cues) override {
        if (input.pressed.has(Action::pause) || input.pressed.has(Action::back)) {
            return ui::go_back(cues);
        }
        if (retry_key_.update(input, *session_)) {
            session_->restart();
            return ui::pop();
        }
        return menu_.update(input, context, cues);
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        session_->draw(context, 1, list);
        ui::draw_dimmer(list, 0.55f);
        ui::draw_card(list, card_, tr("PAUSED"));
        menu_.draw(context, alpha, list);
        ui::draw_hints(list, context,
                       {{{Action::confirm}, tr("choose")}, {{Action::pause}, tr("resume")}},
                       {card_.centre.x, card_.bottom() - 32});
        retry_key_.draw(context, list);
    }

    [[nodiscard]] const sim::World* world() const override { return &session_->run().world(); }
    [[nodiscard]] std::shared_ptr<const content::PackList> packs() const override {
        return session_->run().spec().packs;
    }

private:
    std::shared_ptr<session::Session> session_;
    math::Rect card_;
    ui::Menu menu_;
    RetryKey retry_key_;
};

} // namespace

std::unique_ptr<ui::Screen> pause_screen(const std::shared_ptr<session::Session>& session,
                                         draw::Cues& cues) {
    cues.sounds.push_back({"pause"});
    return std::make_unique<PauseScreen>(session, pause_items(session));
}

ui::MenuItem retry_item(std::shared_ptr<session::Session> session) {
    return {tr_noop("Retry"), [session = std::move(session)](ui::Context&) {
                session->restart();
                return ui::pop();
            }};
}

ui::MenuItem rewind_item(std::shared_ptr<session::Session> session) {
    return {tr_noop("Rewind five seconds"), [session = std::move(session)](ui::Context&) {
                session->rewind();
                return ui::pop();
            }};
}

std::vector<ui::MenuItem> with_leave_items(std::vector<ui::MenuItem> items,
                                           const session::Session& session) {
    if (session.origin() == session::Session::Origin::replay_viewer) {
        items.push_back(
            {tr_noop("Back to the replay"), [](ui::Context&) { return ui::to_menu(); }});
        items.push_back(
            {tr_noop("Back to the menu"), [](ui::Context&) { return ui::past_menu(); }});
    } else {
        items.push_back({tr_noop("Back to the menu"), [](ui::Context&) { return ui::to_menu(); }});
    }
    return items;
}

} // namespace tractrix::screens
