#include "screens/menus/challenges.hpp"

#include "i18n/tr.hpp"
#include "screens/play/play.hpp"
#include "session/medals.hpp"
#include "session/mod_loading.hpp"
#include "ui/medal.hpp"
#include "ui/menu.hpp"
#include "ui/tabs.hpp"
#include "ui/widgets.hpp"
#include "view/text_format.hpp"
#include "view/world/backdrop.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tractrix::screens {
namespace {

using input::Action;
namespace palette = draw::palette;

enum class MedalPage : std::uint8_t { challenges, medals, figures };

const math::Rect challenges_card{.centre = {480, 270}, .size = {860, 524}};
const math::Rect standing_rows =
    math::rect_from_corner({74, 134}, {460, 11 * ui::Menu::row_height});
const math::Rect standing_details = math::rect_from_corner({570, 150}, {310, 320});

/// One row: a challenge or a figure, and how far the player has got with it.
struct Standing {
    std::string name;
    std::string description;
    content::Medals medals;
    double value = 0;
    std::function<ui::Transition(ui::Context&)> play; ///< Only a challenge has this.

    [[nodiscard]] int medal() const { return session::medal_for(value, medals); }
};

/// A pack may store any number at all, so it is held to what can be shown.
std::string whole_number_text(double number) {
    constexpr double max_shown = 1e15;
    return view::group_digits(number > 0 ? static_cast<std::int64_t>(std::min(number, max_shown))
                                         : 0);
}

void draw_standing_details(const Standing& standing, const ui::Context& context, draw::List& list) {
    const float left = standing_details.left();
    const float width = standing_details.size.x;
    list.emplace_back(view::fit_text(
        context.metrics, {tr(standing.name), {left, standing_details.top()}, 24, palette::brass},
        width, 12));
    ui::draw_paragraph(list, context.metrics,
                       {tr(standing.description), {left, standing_details.top() + 36}, 16}, width,
                       6);
    float y = standing_details.top() + 190;
    for (int medal = static_cast<int>(standing.medals.size()); medal > 0; --medal) {
        const draw::Colour colour = standing.medal() >= medal ? palette::paper : palette::muted;
        ui::draw_medal(list, medal, {left + 12, y}, 12);
        list.emplace_back(draw::Text{ui::medal_name(medal), {left + 36, y}, 17, colour});
        list.emplace_back(draw::Text{whole_number_text(standing.medals[medal - 1]),
                                     {left + width, y},
                                     17,
                                     colour,
                                     draw::Align::right});
        y += ui::Menu::row_height;
    }
}

class ChallengesScreen final : public ui::Screen {
public:
    ChallengesScreen(run::RunSpec spec, const ui::Context& context) : spec_(std::move(spec)) {
        list_page(context);
    }

    ui::Transition update(const input::UiInput& input, ui::Context& context,
                          draw::Cues& cues) override {
        cues.music = "title";
        if (input.pressed.has(Action::back)) {
            return ui::go_back(cues);
        }
        if (std::exchange(played_, false)) {
            list_page(context);
        }
        if (tabs_.update(axis_of(input.repeated, Action::left, Action::right), input.pointer)) {
            cues.sounds.push_back({"menu_move"});
            list_page(context);
            menu_.jump_to(0);
        }
        return menu_.update(input, context, cues);
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        view::draw_backdrop(*context.campaign, "chart", 0, list);
        ui::draw_card(list, challenges_card, tr("CHALLENGES AND MEDALS"));
        tabs_.draw(context.metrics, list);
        menu_.draw(context, alpha, list);
        draw_totals(list);
        if (menu_.selected() < std::ssize(standings_)) {
            draw_standing_details(standings_[menu_.selected()], context, list);
        }
        ui::draw_hints(list, context,
                       {{{Action::left, Action::right}, tr("page")},
                        {{Action::confirm}, tr("choose")},
                        {{Action::back}, tr("back")}},
                       {standing_details.centre.x, 506}, draw::Align::centre,
                       standing_details.size.x + 30);
    }

    [[nodiscard]] bool is_menu() const override { return true; }

private:
    [[nodiscard]] MedalPage page() const { return static_cast<MedalPage>(tabs_.open); }

    void draw_totals(draw::List& list) const {
        for (int medal = 1; medal <= 3 && page() != MedalPage::figures; ++medal) {
            const glm::vec2 at{standing_details.right() - 80 * static_cast<float>(medal) + 20, 102};
            const auto count = std::ranges::count(standings_, medal, &Standing::medal);
            ui::draw_medal(list, medal, at, 11);
            list.emplace_back(draw::Text{fmt::format("× {}", count), at + glm::vec2{18, 0}, 17});
        }
    }

    void add_challenges(const ui::Context& context) {
        for (const content::Mode& mode : spec_.packs->modes) {
            if (content::is_challenge(mode.id)) {
                const run::RunSpec spec = session::challenge_spec(spec_, mode);
                const auto play = [this, spec](ui::Context& current_context) {
                    played_ = true;
                    return ui::push(
                        play_screen(std::make_shared<session::Session>(spec, current_context)));
                };
                standings_.push_back(
                    {mode.name, mode.description, mode.medals,
                     static_cast<double>(session::best_in_challenge(spec, context)), play});
            }
        }
    }

    void add_figures(const ui::Context& context) {
        const session::StoredNumbers stored(session::with_saved_storage(spec_, context));
        for (std::size_t pack = 0; pack < spec_.packs->in_order.size(); ++pack) {
            for (const content::Figure& figure : spec_.packs->in_order[pack].figures) {
                if (figure.medals.empty() == (page() == MedalPage::figures)) {
                    standings_.push_back({figure.name, figure.description, figure.medals,
                                          stored.of(pack, figure.key)});
                }
            }
        }
    }

    void list_page(const ui::Context& context) {
        standings_.clear();
        if (page() == MedalPage::challenges) {
            add_challenges(context);
        } else {
            add_figures(context);
        }
        std::vector<ui::MenuItem> items;
        for (const Standing& standing : standings_) {
            items.push_back({.label = standing.name,
                             .choose = standing.play,
                             .value = [text = whole_number_text(standing.value)](
                                          const ui::Context&) { return text; }});
            if (!standing.medals.empty()) {
                items.back().decorate = [medal = standing.medal()](const ui::Context&,
                                                                   const math::Rect& row,
                                                                   draw::List& list) {
                    ui::draw_medal(list, medal, {row.right() - 16, row.centre.y}, 11);
                };
            }
        }
        items.push_back({tr_noop("Back"), [](ui::Context&) { return ui::pop(); }});
        menu_.replace_items(std::move(items));
    }

    run::RunSpec spec_;
    ui::Tabs tabs_{{.centre = {standing_rows.centre.x, 102}, .size = {standing_rows.size.x, 28}},
                   {tr_noop("Challenges"), tr_noop("Medals"), tr_noop("Figures")}};
    std::vector<Standing> standings_;
    ui::Menu menu_{standing_rows, {}, 190};
    bool played_ = false; ///< A challenge has been played since the page was listed.
};

} // namespace

bool has_challenges_or_figures(const content::PackList& packs) {
    return std::ranges::any_of(packs.modes, content::is_challenge, &content::Mode::id) ||
           std::ranges::any_of(packs.in_order,
                               [](const content::Pack& pack) { return !pack.figures.empty(); });
}

std::unique_ptr<ui::Screen> challenges_screen(run::RunSpec spec, const ui::Context& context) {
    return std::make_unique<ChallengesScreen>(std::move(spec), context);
}

} // namespace tractrix::screens
