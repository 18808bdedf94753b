#include "screens/loadout.hpp"

#include "screens/menu.hpp"
#include "screens/play.hpp"
#include "screens/widgets.hpp"
#include "view/backdrop.hpp"
#include "view/lettering.hpp"

namespace tractrix::screens {
namespace {

using draw::Action;

const math::Rect loadout_card{{480, 262}, {440, 340}};
const math::Rect loadout_area = math::rect_from_corner({290, 212}, {380, 6 * Menu::row_height});

/// `number` must outlive the row.
MenuItem number_item(std::string label, int& number, int least, int most, int stride = 1,
                     const std::string& unit = "") {
    return {.label = std::move(label),
            .adjust =
                [&number, least, most, stride](Context&, int step) {
                    number = std::clamp(number + step * stride, least, most);
                },
            .value = [&number, unit](const Context&) { return std::to_string(number) + unit; }};
}

class LoadoutScreen final : public Screen {
public:
    LoadoutScreen(run::Setup setup, std::string place)
        : setup_(std::move(setup)), place_(std::move(place)) {}

    Transition update(const draw::UiInput& input, Context& context, draw::Cues& cues) override {
        cues.music = "title";
        ++ticks_;
        if (input.pressed.has(Action::back)) {
            return go_back(cues);
        }
        return menu_.update(input, context, cues);
    }

    void draw(const Context& context, float alpha, draw::List& list) const override {
        view::draw_backdrop(*context.campaign, "chart", static_cast<float>(ticks_) + alpha, list);
        draw_card(list, loadout_card, "LOADOUT");
        const draw::Text place{place_, {480, 186}, 16, draw::palette::muted, draw::Align::centre};
        list.emplace_back(view::fitted(context.metrics, place, loadout_area.size.x, 12));
        menu_.draw(context, alpha, list);
        draw_hints(list, context,
                   {{{Action::left, Action::right}, "change"},
                    {{Action::confirm}, "choose"},
                    {{Action::back}, "back"}},
                   {480, 518});
    }

private:
    std::vector<MenuItem> items() {
        const sim::Tuning& tuning = setup_.pack->tuning;
        return {
            {"Start", [this](Context&) { return start(); }},
            number_item("Ships", carry_.lives, 1, std::max(tuning.extend.max_lives, carry_.lives)),
            number_item("Bombs", carry_.bombs, 0, std::max(tuning.bomb.max, carry_.bombs)),
            number_item("Charge", charge_, 0, 100, 25, "%"),
            {.label = "Invulnerable",
             .adjust = [this](Context&, int) { setup_.invulnerable = !setup_.invulnerable; },
             .value = [this](const Context&) { return setup_.invulnerable ? "On" : "Off"; }},
            {"Back", [](Context&) { return pop(); }}};
    }

    /// Every retry has the same seed, so that a pattern can be learnt.
    Transition start() {
        carry_.charge = setup_.pack->tuning.volley.capacity * static_cast<float>(charge_) / 100;
        setup_.loadout = carry_;
        const Session::Begin begin = [setup = setup_] { return replay::Recorder(setup); };
        return replace(play_screen(std::make_shared<Session>(begin)));
    }

    run::Setup setup_;
    std::string place_;
    sim::Carry carry_ = sim::fresh_carry(setup_.pack->tuning);
    int charge_ = 0; ///< Per cent.
    Menu menu_{loadout_area, items()};
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Screen> loadout_screen(run::Setup setup, std::string place) {
    return std::make_unique<LoadoutScreen>(std::move(setup), std::move(place));
}

} // namespace tractrix::screens
