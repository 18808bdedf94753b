#include "screens/menus/how_to_play.hpp"

#include "i18n/tr.hpp"
#include "math/lerp.hpp"
#include "math/trig.hpp"
#include "sim/world.hpp"
#include "ui/widgets.hpp"
#include "view/text_format.hpp"
#include "view/world/backdrop.hpp"
#include "view/world/ship_preview.hpp"

namespace tractrix::screens {
namespace {

using input::Action;
namespace palette = draw::palette;

constexpr float column_width = 256;
constexpr float column_pitch = 284;

/// Draws one of the three pictures. Positions are relative to its centre.
struct Diagram {
    const content::PackList& packs;
    glm::vec2 centre;
    int tick;
    float alpha;
    draw::List& list;

    void look(std::string_view name, glm::vec2 at, float angle = 0) const {
        ui::draw_look(list, packs, name, {.centre = centre + at, .angle = angle});
    }

    void chain(glm::vec2 ship, std::initializer_list<glm::vec2> options,
               sim::OptionState state) const {
        sim::World world = sim::make_world(packs.tuning);
        world.tick = tick;
        world.players.front().ship = {.position = centre + ship, .previous = centre + ship};
        std::vector<sim::Option>& chain = world.chains.front().options;
        chain.clear();
        for (const glm::vec2 at : options) {
            chain.push_back({.position = centre + at, .previous = centre + at, .state = state});
        }
        view::draw_ship_and_chain(packs, world, alpha, list);
    }

    /// Draws a missile and its trail, `progress` (from 0 to 1) of the way along a quadratic Bézier
    /// curve. The nested lerps are De Casteljau's algorithm.
    void missile(glm::vec2 from, glm::vec2 control, glm::vec2 to, float progress) const {
        constexpr int segments = 14;
        const auto point = [&](int segment) {
            const float t = progress * static_cast<float>(segment) / segments;
            return math::lerp(math::lerp(from, control, t), math::lerp(control, to, t), t);
        };
        for (int i = 0; i < segments; ++i) {
            const draw::Colour colour =
                draw::faded(palette::mint, static_cast<float>(i) / segments);
            list.emplace_back(draw::Line{.from = centre + point(i),
                                         .to = centre + point(i + 1),
                                         .width = 1.6f,
                                         .colour = colour});
        }
        const glm::vec2 step = point(segments) - point(segments - 1);
        look("missile", point(segments), math::atan2(step.y, step.x));
    }
};

void draw_sweep_diagram(const Diagram& diagram) {
    diagram.chain({84, -26}, {{36, 8}, {-14, 26}, {-62, 18}, {-104, -8}},
                  sim::OptionState::dragged);
    for (const glm::vec2 at : {glm::vec2{-72, -34}, {-44, -14}, {-22, -42}, {0, -14}, {24, -38}}) {
        diagram.look("orb", at);
    }
}

void draw_plant_diagram(const Diagram& diagram) {
    diagram.missile({-104, -22}, {-20, -72}, {100, -22}, 0.82f);
    diagram.missile({-72, 20}, {-20, -46}, {100, -22}, 0.8f);
    diagram.missile({-24, 34}, {90, 62}, {100, -22}, 0.74f);
    diagram.chain({26, 8}, {{-24, 34}, {-72, 20}, {-104, -22}}, sim::OptionState::planted);
    diagram.look("cog", {100, -22});
}

void draw_dodge_diagram(const Diagram& diagram) {
    diagram.chain({-8, 0}, {{-60, 20}, {-104, -14}}, sim::OptionState::planted);
    for (const glm::vec2 at : {glm::vec2{14, -34}, {58, -30}, {102, -26}, {30, 34}, {76, 28}}) {
        diagram.look("dart", at, math::pi);
    }
}

struct Step {
    const char* name;
    draw::Colour colour;
    void (*draw_diagram)(const Diagram&);
    const char* text;
};

constexpr std::array<Step, 3> how_to_play_steps{{
    {tr_noop("1  SWEEP"), palette::cyan, draw_sweep_diagram,
     tr_noop("Fly wide. While the chain is dragged, it sweeps up round bullets as charge.")},
    {tr_noop("2  PLANT"), palette::mint, draw_plant_diagram,
     tr_noop(
         "Stop, and keep firing. A chain at rest spends its charge in volleys, whose hits raise "
         "your multiplier.")},
    {tr_noop("3  DODGE"), palette::brass, draw_dodge_diagram,
     tr_noop("Small moves leave the chain planted. Pointed bullets cannot be swept. Then sweep "
             "again.")},
}};

void draw_controls(const ui::Context& context, glm::vec2 corner, draw::List& list) {
    const std::array<ui::Hint, 8> controls{{
        {{Action::left, Action::up, Action::down, Action::right}, tr("move")},
        {{Action::fire}, tr("fire")},
        {{Action::focus}, tr("focus: fly slowly")},
        {{Action::reel}, tr("reel the chain in")},
        {{Action::bomb}, tr("bomb: clear every bullet")},
        {{Action::pause}, tr("pause")},
        {{Action::retry}, tr("hold to retry")},
        {{Action::xray}, tr("x-ray: see the maths")},
    }};
    for (int i = 0; i < static_cast<int>(controls.size()); ++i) {
        const glm::vec2 cell(std::div(i, 3).quot, i % 3);
        ui::draw_hints(list, context, {controls.at(i)}, corner + cell * glm::vec2{column_pitch, 30},
                       draw::Align::left, column_width);
    }
}

class HowToPlayScreen final : public ui::Screen {
public:
    ui::Transition update(const input::UiInput& input, ui::Context& /*context*/,
                          draw::Cues& cues) override {
        ++ticks_;
        if (input.pressed.has(Action::confirm) || input.pressed.has(Action::back) ||
            input.pointer.pressed) {
            return ui::go_back(cues);
        }
        return ui::stay();
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        const math::Rect card{.centre = ui::whole_screen.centre, .size = {896, 492}};
        view::draw_backdrop(*context.campaign, "", 0, list);
        ui::draw_card(list, card, tr("HOW TO PLAY"));
        const draw::Text note{tr("This is the Leash. The tutorial, under Start, teaches the Flail "
                                 "and the Lasso too."),
                              {card.centre.x, 346},
                              14,
                              palette::muted,
                              draw::Align::centre};
        list.emplace_back(view::fit_text(context.metrics, note, card.size.x - 72, 10));
        const float first = card.centre.x - column_pitch - column_width / 2;
        float left = first;
        for (const Step& step : how_to_play_steps) {
            step.draw_diagram(
                {*context.campaign, {left + column_width / 2, 170}, ticks_, alpha, list});
            list.emplace_back(draw::Text{tr(step.name), {left, 252}, 20, step.colour});
            ui::draw_paragraph(list, context.metrics, {tr(step.text), {left, 280}, 15},
                               column_width, 3);
            left += column_pitch;
        }
        list.emplace_back(draw::Box{
            {.centre = {card.centre.x, 360.5f}, .size = {card.size.x - 72, 1}}, palette::rule});
        draw_controls(context, {first, 388}, list);
        ui::draw_hints(list, context, {{{Action::back}, tr("back")}},
                       {card.centre.x, card.bottom() - 26});
    }

private:
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<ui::Screen> how_to_play_screen() { return std::make_unique<HowToPlayScreen>(); }

} // namespace tractrix::screens
