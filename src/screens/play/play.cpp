#include "screens/play/play.hpp"

#include "i18n/tr.hpp"
#include "pilot/pilot.hpp"
#include "screens/play/join.hpp"
#include "screens/play/pause.hpp"
#include "screens/play/results.hpp"
#include "screens/play/retry_key.hpp"
#include "session/drag_steering.hpp"
#include "ui/rewind_key.hpp"
#include "ui/slow_motion.hpp"
#include "ui/widgets.hpp"
#include "view/debug/xray.hpp"
#include "view/hud/prompt_panel.hpp"
#include "view/text_format.hpp"

#include <optional>

namespace tractrix::screens {
namespace {

using input::Action;

constexpr int ticks_per_count = countdown_ticks / 3;
/// The height of the x-ray's key hints and the warning under them.
constexpr float xray_header = 54;

/// Shows why play is being held, in the gap between the banners and the caption.
void draw_hold_notice(std::string words, float size, draw::List& list) {
    list.emplace_back(
        draw::Text{std::move(words), {480, 316}, size, draw::palette::mint, draw::Align::centre});
}

/// The hints show only when they are useful and the ship is safe: at the start, while getting
/// ready, and just after a death.
void draw_practice_hints(const session::Session& session, const ui::Context& context,
                         draw::List& list) {
    constexpr int opening_ticks = 2 * sim::ticks_per_second;
    if (session.getting_ready()) {
        draw_hold_notice(tr("READY"), 30, list);
    }
    if (session.getting_ready() || session.just_died() || session.run().ticks() < opening_ticks) {
        const math::Rect strip{
            .centre = {ui::whole_screen.centre.x, ui::whole_screen.bottom() - 15},
            .size = {ui::whole_screen.size.x, 30}};
        list.emplace_back(draw::Box{strip, draw::faded(draw::palette::night, 0.6f)});
        list.emplace_back(
            draw::Text{tr("PRACTICE"), {16, strip.centre.y}, 15, draw::palette::mint});
        ui::draw_hints(
            list, context,
            {{{Action::rewind}, tr("rewind: tap or hold")}, {{Action::retry}, tr("retry")}},
            {strip.right() - 16, strip.centre.y}, draw::Align::right);
    }
}

/// Warns, below the x-ray's key hints, that slowing the game rules out a high score.
void draw_score_warning(const session::Session& session, draw::List& list) {
    if (!session.is_practice()) {
        view::draw_shadowed({session.assisted()
                                 ? tr("This run sets no high score.")
                                 : tr("A run that is frozen or slowed sets no high score."),
                             {480, 80},
                             14,
                             draw::palette::ember,
                             draw::Align::centre},
                            list);
    }
}

class PlayScreen final : public ui::Screen {
public:
    PlayScreen(std::shared_ptr<session::Session> session, std::optional<session::Ghost> ghost)
        : session_(std::move(session)), ghost_(std::move(ghost)) {}

    ui::Transition update(const input::UiInput& input, ui::Context& context,
                          draw::Cues& cues) override {
        session_->set_context(context);
        if (seats_->free_unplugged(input); is_pair() && !seats_->full()) {
            countdown_ = countdown_ticks;
            return open(join_screen(session_, seats_));
        }
        if (input.interrupted || input.pressed.has(Action::pause)) {
            countdown_ = countdown_ticks;
            return open(pause_screen(session_, cues));
        }
        if (retry_key_.update(input, *session_)) {
            session_->restart();
        }
        if (session_->is_practice() && rewind(input)) {
            return ui::stay();
        }
        if (input.pressed.has(Action::xray)) {
            xray_ = xray_ ? std::nullopt : std::optional(ui::SlowMotion{});
        }
        if (count_down(cues)) {
            return ui::stay();
        }
        note_presses(input, context);
        if (xray_ && !xray_->update(input)) {
            session_->mark_assisted(); // Time has been stopped or slowed.
            return ui::stay();
        }
        const profile::Settings& settings = context.profile.settings;
        const sim::Inputs buttons = take_buttons(input, settings.auto_fire);
        session_->mark_game_speed(settings.game_speed);
        session_->tick(buttons, cues);
        if (ghost_) {
            ghost_->keep_up_with(session_->run());
        }
        if (session_->run().result() != run::Result::running) {
            session_->end_scoring();
        }
        if (session_->run().result() == run::Result::game_over) {
            return open(game_over_screen(session_, cues));
        }
        if (session_->run().stage_cleared()) {
            session_->save();
            return open(results_screen(session_, cues));
        }
        return ui::stay();
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        // A World that stands still is drawn with an alpha of 1, or it would repeat its last move.
        float world_alpha = xray_ ? xray_->alpha(alpha) : alpha;
        draw::List overlay;
        if (rewind_key_.is_down()) {
            world_alpha = 1;
        } else if (countdown_ > 0) {
            world_alpha = 1;
            draw_hold_notice(std::to_string((countdown_ + ticks_per_count - 1) / ticks_per_count),
                             56, overlay);
        } else if (session_->is_practice() && !xray_ && !world()->prompt) {
            draw_practice_hints(*session_, context, overlay);
        }
        if (ghost_ && !world()->prompt) {
            ghost_->draw(session_->run(), world_alpha, overlay);
        }
        retry_key_.draw(context, overlay);
        session_->draw(context, world_alpha, list, xray_ ? xray_header : 0, std::move(overlay));
        if (xray_) {
            view::draw_xray(session_->run().world(), world_alpha, list);
            xray_->draw(context, list);
            draw_score_warning(*session_, list);
        }
        rewind_key_.draw(list);
    }

    [[nodiscard]] std::shared_ptr<const content::PackList> packs() const override {
        return session_->run().spec().packs;
    }
    [[nodiscard]] const sim::World* world() const override { return &session_->run().world(); }
    [[nodiscard]] bool is_seeking() const override { return rewind_key_.is_down(); }
    [[nodiscard]] bool shows_gameplay() const override { return true; }
    [[nodiscard]] bool is_player_controlled() const override { return countdown_ == 0; }
    [[nodiscard]] bool has_ship() const override { return true; }
    void save() override { session_->save(); }

private:
    ui::Transition open(std::unique_ptr<ui::Screen> screen) {
        buttons_ = {};
        drag_ = {};
        retry_key_ = {};
        rewind_key_ = {};
        return ui::push(std::move(screen));
    }

    /// Returns true while the rewind key holds play.
    bool rewind(const input::UiInput& input) {
        rewind_key_.update(input);
        if (rewind_key_.tapped()) {
            session_->rewind();
        } else if (rewind_key_.speed() > 0) {
            session_->go_back(rewind_key_.speed());
        }
        return rewind_key_.is_down();
    }

    /// Returns true while play is held after a pause, which gives the player time to find the ship.
    bool count_down(draw::Cues& cues) {
        // An attempt that has only just begun is safe, or has a hold of its own, as a prompt does.
        if (session_->run().ticks() == 0 || session_->getting_ready() || world()->prompt) {
            countdown_ = 0;
        }
        if (countdown_ == 0) {
            return false;
        }
        if (countdown_ % ticks_per_count == 0) {
            cues.sounds.push_back({"menu_move"});
        }
        --countdown_;
        return true;
    }

    [[nodiscard]] bool is_pair() const { return world()->players.size() > 1; }

    /// A lone player has every key and pad.
    [[nodiscard]] input::SourceInput input_of(std::size_t seat, const input::UiInput& input) const {
        return is_pair() ? seats_->input_of(seat, input)
                         : input::SourceInput{.held = input.held, .pressed = input.pressed};
    }

    void note_presses(const input::UiInput& input, const ui::Context& context) {
        for (std::size_t seat = 0; seat < world()->players.size(); ++seat) {
            buttons_.at(seat).note(input_of(seat, input).pressed);
        }
        drag_.note(input.drag);
        if (const std::optional<sim::Prompt>& prompt = world()->prompt) {
            note_pointer(input.pointer, *prompt, context);
        }
    }

    /// A long list scrolls as the selection moves, so there only a click counts.
    void note_pointer(const input::Pointer& pointer, const sim::Prompt& prompt,
                      const ui::Context& context) {
        const bool hovering =
            pointer.moved && std::ssize(prompt.choices) <= view::max_choices_shown;
        if (!pointer.pressed && !hovering) {
            return;
        }
        const view::Frame frame{.metrics = context.metrics, .prompts = context.prompts};
        const std::optional<int> choice = view::choice_at(pointer.at, prompt, frame, *packs());
        if (choice || prompt.choices.empty()) {
            buttons_.front().point_at(choice.value_or(0), pointer.pressed);
        }
    }

    sim::Inputs take_buttons(const input::UiInput& input, bool auto_fire) {
        sim::Inputs inputs;
        for (std::size_t seat = 0; seat < world()->players.size(); ++seat) {
            const input::Actions held = input_of(seat, input).held;
            inputs.by_player.at(seat) = buttons_.at(seat).take(
                seat == 0 ? drag_.steer(held, *world()) : held, *world(), auto_fire);
        }
        if (seats_->has_simulated_partner()) {
            session_->mark_assisted();
            inputs.by_player[1] = partner_.decide(*world(), 1);
        }
        return inputs;
    }

    std::shared_ptr<session::Session> session_;
    std::optional<session::Ghost> ghost_;
    std::optional<ui::SlowMotion> xray_;
    RetryKey retry_key_;
    ui::RewindKey rewind_key_;
    int countdown_ = 0; ///< The ticks until play goes on after a pause.
    std::array<PlayerButtons, sim::max_players> buttons_;
    session::DragSteering drag_;
    std::shared_ptr<input::Seats> seats_ = std::make_shared<input::Seats>();
    pilot::Pilot partner_{pilot::Skill::expert, 1};
};

} // namespace

std::unique_ptr<ui::Screen> play_screen(std::shared_ptr<session::Session> session,
                                        std::optional<session::Ghost> ghost) {
    return std::make_unique<PlayScreen>(std::move(session), std::move(ghost));
}

} // namespace tractrix::screens
