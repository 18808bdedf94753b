#include "screens/menus/options.hpp"

#include "i18n/tr.hpp"
#include "screens/menus/controls.hpp"
#include "session/session.hpp"
#include "ui/language_item.hpp"
#include "ui/menu.hpp"
#include "ui/widgets.hpp"

#include <algorithm>

namespace tractrix::screens {
namespace {

using input::Action;
using profile::Settings;

const math::Rect options_area = math::rect_from_corner({560, 14}, {368, 16 * ui::Menu::row_height});
const math::Rect help_panel = math::rect_from_corner({22, 398}, {512, 130});

struct OptionRow {
    ui::MenuItem item;
    std::string help;
};

ui::MenuItem toggle_item(std::string label, bool Settings::*setting) {
    return {.label = std::move(label),
            .adjust =
                [setting](ui::Context& context, int /*step*/) {
                    context.profile.settings.*setting = !(context.profile.settings.*setting);
                },
            .value = [setting](const ui::Context& context) -> std::string {
                return context.profile.settings.*setting ? tr("On") : tr("Off");
            }};
}

ui::MenuItem percentage_item(std::string label, int Settings::*setting, int increment = 10) {
    return {.label = std::move(label),
            .adjust =
                [setting, increment](ui::Context& context, int step) {
                    const auto [min, max] = profile::range_of(setting);
                    int& value = context.profile.settings.*setting;
                    value = std::clamp(value + step * increment, min, max);
                },
            .value =
                [setting](const ui::Context& context) {
                    return std::to_string(context.profile.settings.*setting) + "%";
                }};
}

ui::MenuItem quality_item() {
    static constexpr std::array labels{trc_noop("quality", "Auto"), trc_noop("quality", "High"),
                                       trc_noop("quality", "Medium"), trc_noop("quality", "Low")};
    return {.label = tr_noop("Picture quality"),
            .adjust =
                [](ui::Context& context, int step) {
                    profile::PictureQuality& quality = context.profile.settings.quality;
                    quality = static_cast<profile::PictureQuality>(
                        (static_cast<int>(quality) + step + std::ssize(labels)) % labels.size());
                },
            .value = [](const ui::Context& context) -> std::string {
                return trc("quality",
                           labels.at(static_cast<std::size_t>(context.profile.settings.quality)));
            }};
}

std::vector<OptionRow> option_rows() {
    return {
        {ui::language_item(),
         tr_noop("The language of the menus and the story. It never affects play.")},
        {percentage_item(tr_noop("Music volume"), &Settings::music_volume),
         tr_noop("How loud the music is.")},
        {percentage_item(tr_noop("Effects volume"), &Settings::effects_volume),
         tr_noop("How loud shots, explosions and menus are.")},
        {toggle_item(tr_noop("Fullscreen"), &Settings::fullscreen),
         tr_noop("Alt+Enter switches this at any time.")},
        {toggle_item(tr_noop("Vsync"), &Settings::vsync),
         tr_noop("Waits for the display, so that the picture never tears. Off answers a little "
                 "sooner.")},
        {quality_item(),
         tr_noop(
             "Only for a computer with no GPU. Auto draws less detail when frames would be late.")},
        {percentage_item(tr_noop("Background dimming"), &Settings::background_dimming),
         tr_noop("Darkens the star chart, so that what matters stands out.")},
        {percentage_item(tr_noop("Shot opacity"), &Settings::shot_opacity),
         tr_noop("Fades your own shots, so that they hide less.")},
        {percentage_item(tr_noop("Screen shake"), &Settings::screen_shake),
         tr_noop("How hard explosions jolt the picture.")},
        {toggle_item(tr_noop("Flashes"), &Settings::flashes),
         tr_noop("Full-screen flashes. Even when on, no pack gets more than three a second.")},
        {toggle_item(tr_noop("High contrast"), &Settings::high_contrast),
         tr_noop("Plain, bright bullets in every pack. Soft ones are round, and hard ones are "
                 "pointed.")},
        {percentage_item(tr_noop("Game speed"), &Settings::game_speed, 5),
         tr_noop(
             "Slows all of play evenly. A high score still counts, and is marked with its speed.")},
        {toggle_item(tr_noop("Auto-fire"), &Settings::auto_fire),
         tr_noop("Fires with no button held.")},
        {percentage_item(tr_noop("Stick dead zone"), &Settings::dead_zone, 5),
         tr_noop("How far a stick must lean before it counts. Raise this if the ship drifts.")},
        {toggle_item(tr_noop("Rumble"), &Settings::rumble),
         tr_noop("Shakes the pad, while a pad is in use.")},
        {{tr_noop("Controls"), [](ui::Context&) { return ui::push(controls_screen()); }},
         tr_noop("Choose the keys and the pad's buttons.")},
        {{tr_noop("Back"), [](ui::Context&) { return ui::pop(); }},
         tr_noop("Every change is saved as you make it.")}};
}

std::vector<ui::MenuItem> items_of(const std::vector<OptionRow>& rows) {
    std::vector<ui::MenuItem> items;
    items.reserve(rows.size());
    for (const OptionRow& row : rows) {
        items.push_back(row.item);
    }
    return items;
}

/// Whether a few soft bullets and a few hard ones are in the area that the panels do not cover.
bool shows_both_kinds(const sim::World& world) {
    const math::Rect uncovered = math::rect_from_corner({0, 50}, {460, 330});
    std::array<int, 2> seen{};
    for (const sim::Bullet& bullet : world.bullets) {
        if (math::contains(uncovered, bullet.position)) {
            ++seen.at(world.bullet_kinds[bullet.kind].soft ? 0 : 1);
        }
    }
    return std::min(seen[0], seen[1]) >= 3;
}

/// Plays the campaign up to the first moment that shows both kinds of bullet, as a background.
std::shared_ptr<session::Session> preview_session(const ui::Context& context) {
    constexpr int max_ticks = 5400;
    auto session = std::make_shared<session::Session>(run::RunSpec{
        .packs = context.campaign, .difficulty = sim::Difficulty::hard, .invulnerable = true});
    for (int i = 0; i < max_ticks && !shows_both_kinds(session->run().world()); ++i) {
        draw::Cues ignored_cues;
        session->tick(session::play_input({Action::fire}), ignored_cues);
    }
    session->tick_effects(); // This hides the caption.
    return session;
}

class OptionsScreen final : public ui::Screen {
public:
    explicit OptionsScreen(std::shared_ptr<session::Session> session)
        : session_(std::move(session)) {}

    ui::Transition update(const input::UiInput& input, ui::Context& context,
                          draw::Cues& cues) override {
        if (input.pressed.has(Action::back)) {
            return ui::go_back(cues);
        }
        const bool rumble_was_on = context.profile.settings.rumble;
        ui::Transition transition = menu_.update(input, context, cues);
        if (context.profile.settings.rumble && !rumble_was_on) {
            cues.rumble = 0.6f;
        }
        return transition;
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        session_->draw(context, 1, list);
        ui::draw_panel(list, math::grown(options_area, 13)); // With room for the scroll arrows.
        menu_.draw(context, alpha, list);

        const glm::vec2 corner{help_panel.left() + 22, help_panel.top()};
        ui::draw_panel(list, help_panel);
        list.emplace_back(
            draw::Text{tr("OPTIONS"), corner + glm::vec2{0, 26}, 22, draw::palette::brass});
        ui::draw_paragraph(list, context.metrics,
                           {tr(rows_[menu_.selected()].help), corner + glm::vec2{0, 54}, 16},
                           help_panel.size.x - 44, 2);
        ui::draw_hints(list, context,
                       {{{Action::up, Action::down}, tr("select")},
                        {{Action::left, Action::right}, tr("change")},
                        {{Action::back}, tr("back")}},
                       corner + glm::vec2{0, 108}, draw::Align::left);
    }

    [[nodiscard]] std::shared_ptr<const content::PackList> packs() const override {
        return session_->run().spec().packs;
    }

private:
    std::shared_ptr<session::Session> session_;
    std::vector<OptionRow> rows_ = option_rows();
    ui::Menu menu_{options_area, items_of(rows_)};
};

} // namespace

std::unique_ptr<ui::Screen> options_screen(const ui::Context& context,
                                           std::shared_ptr<session::Session> session) {
    return std::make_unique<OptionsScreen>(session ? std::move(session) : preview_session(context));
}

view::Preferences preferences_of(const Settings& settings) {
    const auto fraction = [](int percent) { return static_cast<float>(percent) / 100; };
    return {.dimming = fraction(settings.background_dimming),
            .shot_opacity = fraction(settings.shot_opacity),
            .shake = fraction(settings.screen_shake),
            .flashes = settings.flashes,
            .high_contrast = settings.high_contrast};
}

} // namespace tractrix::screens
