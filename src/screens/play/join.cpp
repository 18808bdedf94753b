#include "screens/play/join.hpp"

#include "draw/shapes.hpp"
#include "i18n/tr.hpp"
#include "ui/widgets.hpp"
#include "view/players.hpp"
#include "view/text_format.hpp"

#include <fmt/format.h>

namespace tractrix::screens {
namespace {

using input::Action;
using input::Source;
namespace palette = draw::palette;

const math::Rect join_card{.centre = {480, 284}, .size = {760, 420}};
const math::Rect simulate_button{.centre = {660, 372}, .size = {300, 32}};
const math::Rect leave_button{.centre = {480, 470}, .size = {200, 32}};
/// Both players see their controls for this long before play begins.
constexpr int ticks_to_show_seats = 75;

math::Rect seat_area(std::size_t seat) {
    return {.centre = {seat == 0 ? 300 : 660, 276}, .size = {336, 240}};
}

/// The label of the action's last key on one side of the keyboard, or a dash if it has none there.
std::string key_on_side(Source side, Action action, const ui::Context& context) {
    const input::Bindings bindings = profile::bindings_of(context.profile.settings);
    std::string label = "—";
    for (const input::Control& control : bindings[action]) {
        if (source_of(control) == side) {
            label = context.label(control);
        }
    }
    return label;
}

std::vector<std::string> lines_for(Source source, const ui::Context& context) {
    if (source.kind == Source::Kind::pad) {
        return {tr("Pad")};
    }
    const auto key = [&](Action action) { return key_on_side(source, action, context); };
    return {
        source.kind == Source::Kind::left_keys ? tr("Left of the keyboard")
                                               : tr("Right of the keyboard"),
        tr("{} {} {} {} to move", key(Action::up), key(Action::left), key(Action::down),
           key(Action::right)),
        tr("{} fire, {} bomb, {} reel", key(Action::fire), key(Action::bomb), key(Action::reel)),
        tr("{} to focus", key(Action::focus))};
}

class JoinScreen final : public ui::Screen {
public:
    JoinScreen(std::shared_ptr<session::Session> session, std::shared_ptr<input::Seats> seats)
        : session_(std::move(session)), seats_(std::move(seats)) {}

    ui::Transition update(const input::UiInput& input, ui::Context& /*context*/,
                          draw::Cues& cues) override {
        const auto clicked = [&](const math::Rect& area) {
            return input.pointer.pressed && math::contains(area, input.pointer.at);
        };
        seats_->free_unplugged(input);
        if (seats_->full()) {
            return ++ticks_full_ < ticks_to_show_seats ? ui::stay() : ui::pop();
        }
        if (input.pressed.has(Action::back) || clicked(leave_button)) {
            cues.sounds.push_back({"menu_back"});
            return ui::to_menu();
        }
        for (const input::SourceInput& one : input.sources) {
            if (one.pressed.has(Action::fire) && seats_->join(one.source)) {
                cues.sounds.push_back({"menu_confirm"});
            }
        }
        if (!seats_->is_taken(1) && (input.pressed.has(Action::reel) || clicked(simulate_button))) {
            seats_->simulate_partner();
            cues.sounds.push_back({"menu_confirm"});
        }
        return ui::stay();
    }

    void draw(const ui::Context& context, float /*alpha*/, draw::List& list) const override {
        session_->draw(context, 1, list);
        ui::draw_dimmer(list, 0.55f);
        ui::draw_card(list, join_card, tr("TWO PLAYERS"));
        for (std::size_t seat = 0; seat < input::Seats::count; ++seat) {
            draw_seat(seat, context, list);
        }
        const draw::Text advice{tr("Fly together to sweep with the chain. Both rest to plant it."),
                                {480, 424},
                                16,
                                palette::muted,
                                draw::Align::centre};
        list.emplace_back(view::fit_text(context.metrics, advice, join_card.size.x - 40, 11));
        if (!seats_->is_taken(1)) {
            ui::draw_hints(list, context, {{{Action::reel}, tr("take a simulated partner")}},
                           simulate_button.centre, draw::Align::centre, simulate_button.size.x);
        }
        ui::draw_hints(list, context, {{{Action::back}, tr("leave")}}, leave_button.centre);
    }

    [[nodiscard]] std::shared_ptr<const content::PackList> packs() const override {
        return session_->run().spec().packs;
    }

private:
    [[nodiscard]] std::vector<std::string> lines_of_seat(std::size_t seat,
                                                         const ui::Context& context) const {
        if (const std::optional<Source>& source = seats_->source(seat)) {
            return lines_for(*source, context);
        }
        if (seats_->is_taken(seat)) {
            return {tr("Simulated partner"), tr("The run sets no high score.")};
        }
        if (seat == 1 && !seats_->is_taken(0)) {
            return {tr("Waiting")};
        }
        std::string ways = tr("on a pad");
        for (const Source side :
             {Source{Source::Kind::left_keys}, Source{Source::Kind::right_keys}}) {
            if (!seats_->is_seated(side)) {
                ways = tr("{}, or with {}", ways, key_on_side(side, Action::fire, context));
            }
        }
        return {tr("Press fire to join"), ways};
    }

    void draw_seat(std::size_t seat, const ui::Context& context, draw::List& list) const {
        const sim::World& world = session_->run().world();
        const sim::Player& player = world.players[seat];
        const math::Rect area = seat_area(seat);
        const draw::Colour colour = view::colour_of_player(player.index);
        draw::outline(list, area, 1.5f, seats_->is_taken(seat) ? colour : palette::rule);
        glm::vec2 at{area.centre.x, area.top() + 48};
        view::draw_badge(player.index, at - glm::vec2{64, 0}, 14, list);
        if (const view::LookRef look = view::look_of_ship(*packs(), world, player)) {
            list.emplace_back(view::make_sprite(look, at + glm::vec2{20, 0}, 0, 0,
                                                84 / std::max(look->size.x, look->size.y)));
        }
        draw::Text line{"", at + glm::vec2{0, 62}, 21, colour, draw::Align::centre};
        for (const std::string& text : lines_of_seat(seat, context)) {
            line.text = text;
            list.emplace_back(view::fit_text(context.metrics, line, area.size.x - 24, 12));
            line = {"", line.at + glm::vec2{0, 30}, 17, palette::paper, draw::Align::centre};
        }
    }

    std::shared_ptr<session::Session> session_;
    std::shared_ptr<input::Seats> seats_;
    int ticks_full_ = 0;
};

} // namespace

std::unique_ptr<ui::Screen> join_screen(std::shared_ptr<session::Session> session,
                                        std::shared_ptr<input::Seats> seats) {
    return std::make_unique<JoinScreen>(std::move(session), std::move(seats));
}

} // namespace tractrix::screens
