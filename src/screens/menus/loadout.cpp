#include "screens/menus/loadout.hpp"

#include "i18n/tr.hpp"
#include "screens/menus/partner_choice.hpp"
#include "screens/play/play.hpp"
#include "ui/menu.hpp"
#include "ui/tabs.hpp"
#include "ui/widgets.hpp"
#include "view/text_format.hpp"
#include "view/world/backdrop.hpp"

namespace tractrix::screens {
namespace {

using input::Action;

const math::Rect loadout_card{.centre = {480, 270}, .size = {440, 436}};
const math::Rect loadout_area = math::rect_from_corner({290, 172}, {380, 9 * ui::Menu::row_height});
constexpr int max_extra_links = 6;

/// A menu row that adjusts `number`, which must outlive the row.
ui::MenuItem number_item(std::string label, int& number, int min, int max, int increment = 1,
                         const std::string& unit = "") {
    return {.label = std::move(label),
            .adjust =
                [&number, min, max, increment](ui::Context&, int step) {
                    number = std::clamp(number + step * increment, min, max);
                },
            .value = [&number, unit](const ui::Context&) { return std::to_string(number) + unit; }};
}

class LoadoutScreen final : public ui::Screen {
public:
    LoadoutScreen(run::RunSpec spec, std::string checkpoint_name)
        : spec_(std::move(spec)), checkpoint_name_(std::move(checkpoint_name)) {
        partner_.offer(ships_);
    }

    ui::Transition update(const input::UiInput& input, ui::Context& context,
                          draw::Cues& cues) override {
        cues.music = "title";
        ++ticks_;
        if (input.pressed.has(Action::back)) {
            return ui::go_back(cues);
        }
        return menu_.update(input, context, cues);
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        view::draw_backdrop(*context.campaign, "chart", static_cast<float>(ticks_) + alpha, list);
        ui::draw_card(list, loadout_card, tr("LOADOUT"));
        const draw::Text subheading{
            checkpoint_name_, {480, 146}, 16, draw::palette::muted, draw::Align::centre};
        list.emplace_back(view::fit_text(context.metrics, subheading, loadout_area.size.x, 12));
        menu_.draw(context, alpha, list);
        ui::draw_hints(list, context,
                       {{{Action::left, Action::right}, tr("change")},
                        {{Action::confirm}, tr("choose")},
                        {{Action::back}, tr("back")}},
                       {480, 518});
    }

private:
    std::vector<ui::MenuItem> items() {
        const sim::Tuning& tuning = spec_.packs->tuning;
        std::vector<ui::MenuItem> rows{
            {tr_noop("Start"), [this](ui::Context&) { return start(); }},
            number_item(tr_noop("Ships"), stock_.lives, 1,
                        std::max(tuning.extend.max_lives, stock_.lives)),
            number_item(tr_noop("Bombs"), stock_.bombs, 0, std::max(tuning.bomb.max, stock_.bombs)),
            number_item(tr_noop("Extra links"), links_, 0, max_extra_links),
            number_item(tr_noop("Charge"), charge_, 0, 100, 25, "%"),
            {.label = tr_noop("Invulnerable"),
             .adjust = [this](ui::Context&, int) { spec_.invulnerable = !spec_.invulnerable; },
             .value =
                 [this](const ui::Context&) { return spec_.invulnerable ? tr("On") : tr("Off"); }},
            partner_.item(),
            {tr_noop("Back"), [](ui::Context&) { return ui::pop(); }}};
        if (ships_.size() > 1) {
            rows.insert(rows.begin() + 1, ship_item());
        }
        return rows;
    }

    ui::MenuItem ship_item() {
        const auto adjust = [this](ui::Context&, int step) {
            ship_ = ui::wrapped_index(ship_, step, static_cast<int>(ships_.size()));
        };
        return {.label = tr_noop("Fly"), .adjust = adjust, .value = [this](const ui::Context&) {
                    return ships_[ship_].name;
                }};
    }

    /// Every retry has the same seed, so that a pattern can be learnt.
    ui::Transition start() {
        stock_.charge = spec_.packs->tuning.volley.capacity * static_cast<float>(charge_) / 100;
        spec_.players = partner_.players_with(ships_[ship_].id);
        if (links_ > 0) {
            const auto usual = run::Run(spec_).world().chains.front().options.size();
            stock_.options = std::min(static_cast<int>(usual) + links_, sim::max_options);
        }
        spec_.loadout = sim::starting_carry_over(spec_.packs->tuning);
        spec_.loadout->players.assign(spec_.players.size(), stock_);
        const session::Session::MakeRecorder make_recorder = [spec = spec_] {
            return replay::Recorder(spec);
        };
        return ui::replace(play_screen(std::make_shared<session::Session>(make_recorder)));
    }

    run::RunSpec spec_;
    std::string checkpoint_name_;
    sim::Stock stock_ = sim::starting_carry_over(spec_.packs->tuning).players.front();
    int charge_ = 0; ///< In per cent of a full charge.
    std::vector<sim::ShipKind> ships_ = run::Run(spec_).world().ship_kinds;
    int ship_ = 0;
    int links_ = 0;
    PartnerChoice partner_;
    ui::Menu menu_{loadout_area, items()};
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<ui::Screen> loadout_screen(run::RunSpec spec, std::string checkpoint_name) {
    return std::make_unique<LoadoutScreen>(std::move(spec), std::move(checkpoint_name));
}

} // namespace tractrix::screens
