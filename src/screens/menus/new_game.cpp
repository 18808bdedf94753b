#include "screens/menus/new_game.hpp"

#include "i18n/tr.hpp"
#include "run/daily.hpp"
#include "run/run.hpp"
#include "screens/menus/challenges.hpp"
#include "screens/menus/partner_choice.hpp"
#include "screens/menus/ship_gallery.hpp"
#include "screens/play/play.hpp"
#include "session/medals.hpp"
#include "session/mod_loading.hpp"
#include "ui/menu.hpp"
#include "ui/tabs.hpp"
#include "ui/widgets.hpp"
#include "view/text_format.hpp"
#include "view/world/backdrop.hpp"

#include <algorithm>

namespace tractrix::screens {
namespace {

using input::Action;

/// A pack's mode with this id is offered to a player who has never started a game.
constexpr std::string_view tutorial_mode = "tutorial";

const math::Rect new_game_card{.centre = ui::whole_screen.centre, .size = {896, 524}};
const math::Rect gallery_area = math::rect_from_corner({56, 96}, {848, 238});
const math::Rect new_game_rows = math::rect_from_corner({56, 340}, {420, 5 * ui::Menu::row_height});

/// Starts play, and remembers the choices for the next game. A mode that is not scored, such as a
/// tutorial, is seldom wanted twice running.
std::unique_ptr<ui::Screen> start_and_remember(const run::RunSpec& spec, ui::Context& context) {
    std::unique_ptr<ui::Screen> play =
        play_screen(std::make_shared<session::Session>(spec, context));
    context.profile.mods.mode = mode_of(spec).scored ? spec.mode : content::campaign_mode;
    context.profile.mods.ship = spec.players.front().ship;
    return play;
}

/// Scripts declare the ships, so they are known only once a Run has been made.
std::vector<sim::ShipKind> ships_on_offer(const run::RunSpec& spec) {
    return run::Run(spec).world().ship_kinds;
}

/// The campaign, and then the packs' modes. All the challenges share one last entry, with no id.
std::vector<content::Mode> modes_on_offer(const content::PackList& packs) {
    std::vector<content::Mode> modes{{.id = std::string(content::campaign_mode),
                                      .name = tr_noop("Campaign"),
                                      .description = packs.game().description}};
    std::ranges::remove_copy_if(packs.modes, std::back_inserter(modes), content::is_challenge,
                                &content::Mode::id);
    if (has_challenges_or_figures(packs)) {
        modes.push_back(
            {.name = tr_noop("Challenges"),
             .description = tr_noop("Puzzles on one screen, your medals, and lifetime figures.")});
    }
    return modes;
}

class NewGameScreen final : public ui::Screen {
public:
    NewGameScreen(run::RunSpec spec, const ui::Context& context)
        : spec_(std::move(spec)), modes_(modes_on_offer(*spec_.packs)) {
        const std::string& last_id = context.profile.mods.mode;
        const auto last =
            last_id.empty() ? modes_.end() : std::ranges::find(modes_, last_id, &content::Mode::id);
        choose_mode(last == modes_.end() ? 0 : static_cast<int>(last - modes_.begin()),
                    context.profile.mods.ship);
    }

    ui::Transition update(const input::UiInput& input, ui::Context& context,
                          draw::Cues& cues) override {
        if (input.pressed.has(Action::back)) {
            return ui::go_back(cues);
        }
        gallery_.tick();
        // Left and right mean nothing to the first row, so there they choose the ship.
        const int step =
            menu_.selected() == 0 ? axis_of(input.repeated, Action::left, Action::right) : 0;
        gallery_.step(step);
        if (step != 0 || (input.pointer.pressed && gallery_.choose_at(input.pointer.at))) {
            cues.sounds.push_back({"menu_move"});
        }
        return menu_.update(input, context, cues);
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        view::draw_backdrop(*spec_.packs, "chart", 0, list);
        ui::draw_card(list, new_game_card, tr("NEW GAME"));
        gallery_.draw(context, *spec_.packs, alpha, list);
        menu_.draw(context, alpha, list);

        const glm::vec2 beside{new_game_rows.right() + 28, new_game_rows.top() + 16};
        const float width = gallery_area.right() - beside.x;
        const draw::Text title{tr(spec_.packs->title()), beside, 16, draw::palette::muted};
        list.emplace_back(view::fit_text(context.metrics, title, width, 12));
        ui::draw_paragraph(list, context.metrics,
                           {tr(problem_.empty() ? modes_[mode_].description : problem_),
                            beside + glm::vec2{0, 26}, 15,
                            problem_.empty() ? draw::palette::paper : draw::palette::ember},
                           width, 4);
        ui::draw_hints(list, context,
                       {{{Action::left, Action::right}, tr("change")},
                        {{Action::confirm}, tr("choose")},
                        {{Action::back}, tr("back")}},
                       {480, 514});
    }

    [[nodiscard]] std::shared_ptr<const content::PackList> packs() const override {
        return spec_.packs;
    }

private:
    /// A mode's stages may declare ships of their own, so the list is made again.
    void choose_mode(int index, const std::string& ship) {
        mode_ = index;
        const content::Mode& mode = modes_[mode_];
        spec_.mode = mode.id.empty() ? content::campaign_mode : mode.id;
        problem_ = is_locked() ? mode.description : "";
        std::vector<sim::ShipKind> ships;
        try {
            ships = ships_on_offer(spec_);
        } catch (const files::Error& error) {
            problem_ = error.what(); // The other modes may still work.
        }
        partner_.offer(ships);
        gallery_ = {gallery_area, spec_.packs->tuning, std::move(ships), ship};
        menu_.replace_items(items());
    }

    [[nodiscard]] bool is_locked() const { return !stored_.unlock(modes_[mode_]); }

    [[nodiscard]] std::string ship_id() const {
        return gallery_.chosen() ? gallery_.chosen()->id : std::string(sim::standard_ship);
    }

    std::vector<ui::MenuItem> items() {
        const auto next_mode = [this](ui::Context&, int step) {
            choose_mode(ui::wrapped_index(mode_, step, static_cast<int>(modes_.size())), ship_id());
        };
        const auto next_ship = [this](ui::Context&, int step) { gallery_.step(step); };
        std::vector<ui::MenuItem> rows{{is_locked() ? tr_noop("Locked") : tr_noop("Start"),
                                        [this](ui::Context& context) { return start(context); }}};
        if (modes_.size() > 1) {
            rows.push_back({.label = tr_noop("Mode"),
                            .adjust = next_mode,
                            .value = [this](const ui::Context&) { return modes_[mode_].name; }});
        }
        if (gallery_.count() > 1) {
            rows.push_back(
                {.label = tr_noop("Ship"),
                 .adjust = next_ship,
                 .value = [this](const ui::Context&) { return gallery_.chosen()->name; }});
        }
        rows.push_back(partner_.item());
        rows.push_back({tr_noop("Back"), [](ui::Context&) { return ui::pop(); }});
        return rows;
    }

    ui::Transition start(ui::Context& context) {
        if (is_locked()) {
            return ui::stay();
        }
        run::RunSpec spec = spec_;
        spec.players = partner_.players_with(ship_id());
        if (modes_[mode_].id.empty()) {
            return ui::replace(challenges_screen(spec, context));
        }
        spec.seed = run::seed_for(spec, spec.seed);
        return ui::replace(start_and_remember(spec, context));
    }

    run::RunSpec spec_; ///< Its ship stays the standard one, which every mode has.
    std::vector<content::Mode> modes_;
    session::StoredNumbers stored_{spec_};
    int mode_ = 0;
    PartnerChoice partner_;
    ShipGallery gallery_{gallery_area, {}, {}, ""};
    std::string problem_; ///< Why this mode cannot be played, if it cannot.
    ui::Menu menu_{new_game_rows, {}, ui::Menu::wide_values};
};

} // namespace

ui::Transition start_game(const session::InstalledPack& game, ui::Context& context) {
    run::RunSpec spec = session::spec_with_mods(game, context.profile.mods.on, context);
    spec.seed = context.seeds.bits();
    if (spec.packs->modes.empty() && !has_challenges_or_figures(*spec.packs)) {
        auto session = std::make_shared<session::Session>(spec, context);
        if (session->run().world().ship_kinds.size() == 1) {
            return ui::push(play_screen(std::move(session)));
        }
    }
    // A pack may offer a ship only once its storage says that the player has earned it.
    return ui::push(std::make_unique<NewGameScreen>(
        session::with_saved_storage(std::move(spec), context), context));
}

bool offers_tutorial(const ui::Context& context) {
    return context.profile.mods.mode.empty() &&
           std::ranges::count(context.campaign->modes, tutorial_mode, &content::Mode::id) > 0;
}

ui::Transition start_tutorial(ui::Context& context) {
    return ui::push(start_and_remember({.packs = context.campaign,
                                        .mode = std::string(tutorial_mode),
                                        .seed = context.seeds.bits()},
                                       context));
}

} // namespace tractrix::screens
