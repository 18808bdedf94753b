#include "screens/menus/title.hpp"

#include "i18n/tr.hpp"
#include "screens/menus/challenges.hpp"
#include "screens/menus/demo.hpp"
#include "screens/menus/how_to_play.hpp"
#include "screens/menus/lesson.hpp"
#include "screens/menus/mods.hpp"
#include "screens/menus/new_game.hpp"
#include "screens/menus/options.hpp"
#include "screens/menus/practice.hpp"
#include "screens/menus/scores.hpp"
#include "screens/menus/title_animation.hpp"
#include "screens/replay/replay_list.hpp"
#include "session/mod_loading.hpp"
#include "ui/menu.hpp"
#include "ui/widgets.hpp"
#include "view/world/backdrop.hpp"

#include <fmt/format.h>

namespace tractrix::screens {
namespace {

using input::Action;

constexpr float title_margin = 36;
const math::Rect animation_area{.centre = {690, 370}, .size = {400, 190}};
/// How far the backdrop has scrolled when the title opens, which puts the planet on the right.
constexpr int backdrop_start = 5500;

ui::Transition start_campaign(ui::Context& context) {
    return start_game(session::installed_campaign(context), context);
}

ui::Transition open_challenges(ui::Context& context) {
    return ui::push(challenges_screen(session::spec_with_mods(session::installed_campaign(context),
                                                              context.profile.mods.on, context),
                                      context));
}

std::string mods_on_label(const ui::Context& context) {
    const std::size_t count = context.profile.mods.on.size();
    return count == 0 ? "" : trn("{} mod on", "{} mods on", count);
}

/// The title's menu. Its panel grows to fit.
std::vector<ui::MenuItem> title_items(bool with_tutorial) {
    std::vector<ui::MenuItem> items{
        {.label = tr_noop("Start"), .choose = start_campaign, .value = mods_on_label},
        ui::difficulty_item(),
        {tr_noop("Challenges"), open_challenges},
        {tr_noop("Practice"),
         [](ui::Context& context) { return ui::push(practice_screen(context)); }},
        {tr_noop("Replays"),
         [](ui::Context& context) { return ui::push(replay_list_screen(context)); }},
        {tr_noop("Lessons"), [](ui::Context&) { return ui::push(lesson_menu_screen()); }},
        {tr_noop("Mods"), [](ui::Context& context) { return ui::push(mods_screen(context)); }},
        {tr_noop("Scores"), [](ui::Context& context) { return ui::push(scores_screen(context)); }},
        {tr_noop("Options"),
         [](ui::Context& context) { return ui::push(options_screen(context)); }},
        {tr_noop("How to play"), [](ui::Context&) { return ui::push(how_to_play_screen()); }},
        {tr_noop("Quit"), [](ui::Context&) { return ui::quit(); }}};
    if (with_tutorial) {
        items.insert(items.begin(), {.label = tr_noop("Tutorial"),
                                     .choose = start_tutorial,
                                     .value = [](const ui::Context&) { return tr("new here?"); }});
    }
    return items;
}

math::Rect title_menu_area(std::size_t rows) {
    constexpr std::size_t max_rows = 12;
    const float height = ui::Menu::row_height * static_cast<float>(std::min(rows, max_rows));
    return math::rect_from_corner({title_margin + 12, 270 - height / 2}, {264, height});
}

class TitleScreen final : public ui::Screen {
public:
    explicit TitleScreen(const ui::Context& context)
        : animation_(context.campaign->tuning, animation_area) {
        make_menu(offers_tutorial(context));
    }

    ui::Transition update(const input::UiInput& input, ui::Context& context,
                          draw::Cues& cues) override {
        cues.music = "title";
        if (with_tutorial_ && !offers_tutorial(context)) {
            make_menu(false);
        }
        animation_.tick();
        ++ticks_;
        idle_ticks_ =
            input.held.any() || input.pointer.moved || input.pointer.pressed ? 0 : idle_ticks_ + 1;
        if (idle_ticks_ == ticks_before_demo) {
            idle_ticks_ = 0;
            return ui::push(demo_screen(context));
        }
        return menu_.update(input, context, cues);
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        const content::PackList& packs = *context.campaign;
        view::draw_backdrop(packs, "chart", static_cast<float>(backdrop_start + ticks_) + alpha,
                            list);
        ui::draw_look(list, packs, "logo", {.centre = {642, 148}, .scale = {0.8f, 0.8f}});
        animation_.draw(packs, alpha, list);
        ui::draw_panel(list, math::grown(menu_area_, 12));
        menu_.draw(context, alpha, list);
        ui::draw_hints(
            list, context,
            {{{Action::up, Action::down}, tr("select")}, {{Action::confirm}, tr("choose")}},
            {title_margin, menu_area_.bottom() + 40}, draw::Align::left);
    }

    [[nodiscard]] bool is_menu() const override { return true; }

private:
    void make_menu(bool with_tutorial) {
        std::vector<ui::MenuItem> items = title_items(with_tutorial);
        with_tutorial_ = with_tutorial;
        menu_area_ = title_menu_area(items.size());
        menu_ = ui::Menu(menu_area_, std::move(items));
    }

    TitleAnimation animation_;
    bool with_tutorial_ = false;
    math::Rect menu_area_;
    ui::Menu menu_{{}, {}};
    int ticks_ = 0;
    int idle_ticks_ = 0;
};

} // namespace

std::unique_ptr<ui::Screen> title_screen(const ui::Context& context) {
    return std::make_unique<TitleScreen>(context);
}

} // namespace tractrix::screens
