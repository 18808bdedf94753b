#include "screens/replay/replay_viewer.hpp"

#include "i18n/tr.hpp"
#include "replay/borrowed_art.hpp"
#include "replay/format/file.hpp"
#include "screens/play/play.hpp"
#include "screens/replay/race.hpp"
#include "screens/replay/replay_controls.hpp"
#include "session/installed_packs.hpp"
#include "ui/rewind_key.hpp"
#include "ui/tabs.hpp"
#include "ui/widgets.hpp"

namespace tractrix::screens {
namespace {

using input::Action;

constexpr int skip_ticks = 5 * sim::ticks_per_second;
/// The buttons are hidden after this long with no input.
constexpr int auto_hide_ticks = 3 * sim::ticks_per_second;

/// The tick at which this section or phase started. If that was less than a second ago, it is the
/// start of the one before.
int previous_part(const session::ReplayPlayer& player) {
    const replay::Marker* part =
        replay::part_at(player.playback().timeline(), player.position() - sim::ticks_per_second);
    return part ? part->tick : 0;
}

int next_part(const session::ReplayPlayer& player) {
    const replay::Playback& playback = player.playback();
    if (const replay::Marker* part = replay::part_after(playback.timeline(), player.position())) {
        return part->tick;
    }
    return std::max(playback.timeline().ticks, player.position());
}

void control_replay(const input::UiInput& input, session::ReplayPlayer& player) {
    if (input.pressed.has(Action::confirm) || input.pressed.has(Action::freeze) ||
        input.pressed.has(Action::pause) || (input.interrupted && !player.stopped())) {
        player.toggle_pause();
    }
    player.change_speed(axis_of(input.pressed, Action::slower, Action::faster) +
                        axis_of(input.pressed, Action::down, Action::up));
    if (input.repeated.has(Action::step)) {
        player.step(1);
    }
    if (const int skip = axis_of(input.repeated, Action::left, Action::right); skip != 0) {
        player.seek(player.position() + skip * skip_ticks);
    }
    if (const int part = axis_of(input.repeated, Action::previous, Action::next); part != 0) {
        player.seek(part < 0 ? previous_part(player) : next_part(player));
    }
}

class ViewerScreen final : public ui::Screen {
public:
    explicit ViewerScreen(std::shared_ptr<const replay::Replay> replay)
        : replay_(std::move(replay)), player_(replay_) {}

    ui::Transition update(const input::UiInput& raw, ui::Context& context,
                          draw::Cues& cues) override {
        taken_over_ = false;
        const input::UiInput input = handle_pointer(raw);
        if (input.pressed.has(Action::back)) {
            return ui::go_back(cues);
        }
        if (input.pressed.has(take_over_action) && !player_.seeking()) {
            return take_over();
        }
        if (input.pressed.has(race_action)) {
            taken_over_ = true; // The race is left for this screen too.
            return ui::push(race_screen(*replay_, context));
        }
        xray_ = xray_ != input.pressed.has(Action::xray);
        control_replay(input, player_);
        rewind_key_.update(input);
        // While one step back is still being made, the next would only make it start again.
        if (rewind_key_.tapped() || (rewind_key_.speed() > 0 && !player_.seeking())) {
            player_.step(-std::max(rewind_key_.speed(), 1));
        }
        player_.update(cues);
        return ui::stay();
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        player_.draw(context, alpha, xray_, replay_controls_height(buttons_visible()), list);
        rewind_key_.draw(list);
        draw_seek_bar(player_, context, list);
        if (buttons_visible()) {
            draw_replay_buttons(player_, context, pointer_, list);
        }
        if (!player_.problem().empty()) {
            const math::Rect card{.centre = {480, 250}, .size = {640, 230}};
            ui::draw_card(list, card, tr("THIS REPLAY STOPS HERE"), draw::palette::ember);
            ui::draw_paragraph(list, context.metrics,
                               {player_.problem(), {card.left() + 30, card.top() + 98}, 16},
                               card.size.x - 60, 6);
        }
    }

    void use_spare_time(std::chrono::nanoseconds time) override { player_.index(time); }

    [[nodiscard]] bool is_seeking() const override { return player_.ran_many_ticks(); }
    [[nodiscard]] const sim::World* world() const override {
        return &player_.playback().run().world();
    }
    [[nodiscard]] std::shared_ptr<const content::PackList> packs() const override {
        return replay_->spec.packs;
    }
    [[nodiscard]] bool shows_gameplay() const override { return true; }
    [[nodiscard]] bool is_menu() const override { return taken_over_; }

private:
    [[nodiscard]] bool buttons_visible() const {
        return idle_ticks_ < auto_hide_ticks || player_.stopped();
    }

    /// Drags the seek bar, and turns a click on a button into a press of its action.
    input::UiInput handle_pointer(input::UiInput input) {
        const input::Pointer& pointer = input.pointer;
        dragging_ = pointer.pressed ? is_on_seek_bar(pointer.at) : dragging_;
        // A move that comes in the same tick as the release still counts.
        if (dragging_ && (pointer.pressed || pointer.moved || pointer.held)) {
            player_.scrub(tick_on_seek_bar(pointer.at.x, replay_->ticks()));
        }
        dragging_ = dragging_ && pointer.held;
        const std::optional<Action> button = replay_button_at(pointer.at);
        if (button && pointer.pressed && buttons_visible()) {
            input.pressed.add(*button);
            input.repeated.add(*button);
        }
        if (button == Action::rewind && pointer.held) {
            input.held.add(*button);
        }
        idle_ticks_ = input.held.any() || pointer.moved || pointer.pressed ? 0 : idle_ticks_ + 1;
        pointer_ = pointer.at;
        return input;
    }

    /// Starts practice from the current tick. Each retry comes back to this tick. Until it ends,
    /// this screen counts as a menu, so that play can be left for it.
    ui::Transition take_over() {
        const session::Session::MakeRecorder make_recorder =
            [replay = replay_, tick = player_.position(), keyframes = player_.hand_over()] {
                return replay::Recorder(*replay, keyframes, tick);
            };
        taken_over_ = true;
        return ui::push(play_screen(std::make_shared<session::Session>(
            make_recorder, session::Session::Origin::replay_viewer)));
    }

    std::shared_ptr<const replay::Replay> replay_;
    session::ReplayPlayer player_;
    ui::RewindKey rewind_key_;
    bool xray_ = false;
    bool dragging_ = false;
    bool taken_over_ = false;
    glm::vec2 pointer_{};
    int idle_ticks_ = 0;
};

} // namespace

std::unique_ptr<ui::Screen> replay_viewer_screen(const std::filesystem::path& file,
                                                 const ui::Context& context) {
    const auto replay = std::make_shared<replay::Replay>(replay::load(file));
    std::shared_ptr<const content::PackList>& packs = replay->spec.packs;
    packs = replay::borrow_art(*packs, *session::installed_art_for(*packs, context));
    return std::make_unique<ViewerScreen>(replay);
}

} // namespace tractrix::screens
