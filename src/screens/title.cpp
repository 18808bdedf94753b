#include "screens/title.hpp"

#include "screens/demo.hpp"
#include "screens/flight.hpp"
#include "screens/how_to_play.hpp"
#include "screens/lesson.hpp"
#include "screens/menu.hpp"
#include "screens/mods.hpp"
#include "screens/options.hpp"
#include "screens/play.hpp"
#include "screens/practice.hpp"
#include "screens/replays.hpp"
#include "screens/scores.hpp"
#include "screens/widgets.hpp"
#include "view/backdrop.hpp"

namespace tractrix::screens {
namespace {

using draw::Action;

constexpr float title_margin = 36;
const math::Rect flight_area{{690, 370}, {400, 190}};
/// How far the backdrop has scrolled when the title opens, which puts the planet on the right.
constexpr int backdrop_start = 5500;

Transition start_game(Context& context) {
    return push(play_screen(run::Setup{
        .pack = context.campaign, .difficulty = context.difficulty, .seed = context.seeds.bits()}));
}

/// The title's menu. Its panel grows to fit.
std::vector<MenuItem> title_items() {
    return {{"Start", start_game},
            difficulty_item(),
            {"Practice", [](Context& context) { return push(practice_screen(context)); }},
            {"Replays", [](Context& context) { return push(replays_screen(context)); }},
            {"Lessons", [](Context&) { return push(lesson_menu_screen()); }},
            {"Mods", [](Context& context) { return push(mods_screen(context)); }},
            {"Scores", [](Context& context) { return push(scores_screen(context)); }},
            {"Options", [](Context& context) { return push(options_screen(context)); }},
            {"How to play", [](Context&) { return push(how_to_play_screen()); }},
            {"Quit", [](Context&) { return quit(); }}};
}

math::Rect title_menu_area(std::size_t rows) {
    constexpr std::size_t most_rows = 12;
    const float height = Menu::row_height * static_cast<float>(std::min(rows, most_rows));
    return math::rect_from_corner({title_margin + 12, 270 - height / 2}, {264, height});
}

class TitleScreen final : public Screen {
public:
    TitleScreen(const Context& context, const std::vector<MenuItem>& items)
        : flight_(context.campaign->tuning, flight_area), menu_area_(title_menu_area(items.size())),
          menu_(menu_area_, items) {}

    Transition update(const draw::UiInput& input, Context& context, draw::Cues& cues) override {
        cues.music = "title";
        flight_.tick();
        ++ticks_;
        idle_ = input.held.any() || input.pointer.moved || input.pointer.pressed ? 0 : idle_ + 1;
        if (idle_ == ticks_before_demo) {
            idle_ = 0;
            return push(demo_screen(context));
        }
        return menu_.update(input, context, cues);
    }

    void draw(const Context& context, float alpha, draw::List& list) const override {
        const content::Pack& pack = *context.campaign;
        view::draw_backdrop(pack, "chart", static_cast<float>(backdrop_start + ticks_) + alpha,
                            list);
        draw_look(list, pack, "logo", {.centre = {642, 148}, .scale = {0.8f, 0.8f}});
        flight_.draw(pack, alpha, list);
        draw_panel(list, math::grown(menu_area_, 12));
        menu_.draw(context, alpha, list);
        draw_hints(list, context,
                   {{{Action::up, Action::down}, "select"}, {{Action::confirm}, "choose"}},
                   {title_margin, 470}, draw::Align::left);
    }

    [[nodiscard]] bool is_menu() const override { return true; }

private:
    Flight flight_;
    math::Rect menu_area_;
    Menu menu_;
    int ticks_ = 0;
    int idle_ = 0;
};

} // namespace

std::unique_ptr<Screen> title_screen(const Context& context) {
    return std::make_unique<TitleScreen>(context, title_items());
}

} // namespace tractrix::screens
