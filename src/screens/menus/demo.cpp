#include "screens/menus/demo.hpp"

#include "i18n/tr.hpp"
#include "pilot/pilot.hpp"
#include "session/session.hpp"
#include "ui/widgets.hpp"

namespace tractrix::screens {
namespace {

constexpr int demo_ticks = 45 * sim::ticks_per_second;
constexpr int demo_fade_ticks = 30;
constexpr int last_demo_stage = 3; ///< Later stages are left for the player to discover.

class DemoScreen final : public ui::Screen {
public:
    explicit DemoScreen(const run::RunSpec& spec)
        : session_(spec), pilot_(pilot::Skill::expert, spec.seed) {}

    ui::Transition update(const input::UiInput& input, ui::Context& /*context*/,
                          draw::Cues& cues) override {
        const run::Run& run = session_.run();
        if (input.pressed.any() || input.control || input.pointer.pressed ||
            run.ticks() >= demo_ticks || run.result() != run::Result::running) {
            return ui::pop();
        }
        session_.tick(pilot_.decide(run.world()), cues);
        cues.rumble = 0;
        return ui::stay();
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        const std::string words = tr("DEMO  ·  press any button");
        const math::Rect panel{.centre = {480, 62},
                               .size = {draw::text_width(context.metrics, words, 16) + 56, 32}};
        draw::List overlay;
        ui::draw_panel(overlay, panel);
        overlay.emplace_back(
            draw::Text{words, panel.centre, 16, draw::palette::brass, draw::Align::centre});
        session_.draw(context, alpha, list, panel.bottom() - sim::field.top(), std::move(overlay));
        const int ticks = session_.run().ticks();
        if (const int ticks_to_nearest_end = std::min(ticks, demo_ticks - ticks);
            ticks_to_nearest_end < demo_fade_ticks) {
            ui::draw_dimmer(list, 1 - static_cast<float>(ticks_to_nearest_end) / demo_fade_ticks);
        }
    }

    [[nodiscard]] bool shows_gameplay() const override { return true; }

private:
    /// It is never given a Context, so it saves no replay and no progress.
    session::Session session_;
    pilot::Pilot pilot_;
};

} // namespace

std::unique_ptr<ui::Screen> demo_screen(ui::Context& context) {
    const int stages = static_cast<int>(context.campaign->stages.size());
    const int stage = context.seeds.whole(1, std::min(stages, last_demo_stage));
    return std::make_unique<DemoScreen>(
        run::RunSpec{.packs = context.campaign, .seed = context.seeds.bits(), .stage = stage});
}

} // namespace tractrix::screens
