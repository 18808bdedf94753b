// This file draws the part of the HUD that describes bosses: a name, a health bar, a dot for each
// phase and a timer. One boss has the full height of the strip, and two bosses share it. The name
// and bonus of the current phase go underneath.

#include "i18n/tr.hpp"
#include "math/ease.hpp"
#include "view/hud/hud.hpp"
#include "view/text_format.hpp"

#include <algorithm>

namespace tractrix::view {
namespace {

constexpr std::size_t max_boss_bars = 2;
constexpr float name_left = 604;
constexpr float bar_left = 722;
constexpr float bar_width = 190;
constexpr float hud_right = 948;
constexpr int max_phase_dots = 16;
constexpr int urgent_seconds = 10;
constexpr float bar_fill_ticks = 30;

std::vector<const sim::Enemy*> fighting_bosses(const sim::World& world) {
    std::vector<const sim::Enemy*> bosses;
    for (const sim::Enemy& enemy : world.enemies) {
        if (enemy.phase && bosses.size() < max_boss_bars) {
            bosses.push_back(&enemy);
        }
    }
    return bosses;
}

float ticks_into(const sim::Phase& phase) {
    return static_cast<float>(phase.ticks - phase.ticks_left);
}

/// The bar fills up at the start of a phase, and then shows the boss's remaining health.
void draw_hp_bar(const sim::Enemy& boss, float y, float height, draw::List& list) {
    const float filled = ticks_into(*boss.phase) / bar_fill_ticks;
    const float hp = std::clamp(std::min(boss.hp / boss.phase->hp, filled), 0.0f, 1.0f);
    const glm::vec2 corner{bar_left, y - height / 2};
    list.emplace_back(
        draw::Box{math::rect_from_corner(corner, {bar_width, height}), draw::rgb(0x1c2a4e)});
    list.emplace_back(
        draw::Box{.rect = math::rect_from_corner(corner, {bar_width * hp, height}),
                  .colour = draw::rgb(0xffe6a8),
                  .bottom_colour = hp < 0.25f ? draw::palette::red : draw::rgb(0xc88c38)});
}

/// Draws a dot for each phase. The dots are lit for the phases that are still to be beaten.
void draw_phase_dots(const sim::Phase& phase, float y, float radius, draw::List& list) {
    const int left = phase.count - phase.number + 1;
    for (int i = 0; i < std::min(phase.count, max_phase_dots); ++i) {
        list.emplace_back(draw::Disc{{bar_left + radius + 10 * static_cast<float>(i), y},
                                     radius,
                                     i < left ? draw::palette::brass : draw::palette::rule});
    }
}

/// `scale` is 1 for a boss that has the strip to itself.
void draw_boss_bar(const sim::World& world, const sim::Enemy& boss, float y, float scale,
                   const draw::TextMetrics& metrics, draw::List& list) {
    const sim::Phase& phase = *boss.phase;
    list.emplace_back(fit_text(metrics,
                               {as_heading(tr(kind_of(world, boss).name)),
                                {bar_left - 8, y},
                                scale < 1 ? 12.0f : 14.0f,
                                draw::palette::brass,
                                draw::Align::right},
                               bar_left - 8 - name_left, 8));
    draw_hp_bar(boss, y - 3 * scale, 7 * scale, list);
    draw_phase_dots(phase, y + 7 * scale, 2.6f * scale, list);
    const int seconds = (phase.ticks_left + sim::ticks_per_second - 1) / sim::ticks_per_second;
    list.emplace_back(
        fit_text(metrics,
                 {std::to_string(seconds),
                  {hud_right, y},
                  19 * scale,
                  seconds <= urgent_seconds ? draw::palette::red : draw::palette::paper,
                  draw::Align::right},
                 hud_right - bar_left - bar_width - 6, 6));
}

} // namespace

void draw_boss_bars(const sim::World& world, const draw::TextMetrics& metrics, draw::List& list) {
    const auto bosses = fighting_bosses(world);
    if (bosses.size() == 1) {
        draw_boss_bar(world, *bosses[0], 18, 1, metrics, list);
    } else if (bosses.size() == 2) {
        draw_boss_bar(world, *bosses[0], 10, 0.7f, metrics, list);
        draw_boss_bar(world, *bosses[1], 26, 0.7f, metrics, list);
    }
}

float draw_phase_names(const sim::World& world, const Frame& frame, Canvas& canvas) {
    constexpr float row_height = 52;
    float top = sim::field.top() + frame.header;
    for (const sim::Enemy* boss : fighting_bosses(world)) {
        const sim::Phase& phase = *boss->phase;
        const float y = top + 20;
        // The name slides in at full brightness, and later dims.
        const float age = ticks_into(phase) + canvas.alpha;
        const float arrived = math::eased(math::Ease::out, std::min(age / 24, 1.0f));
        const float dimming = std::clamp((age - 150) / 120, 0.0f, 0.25f);
        const draw::Colour lettering = mix(draw::palette::paper, draw::palette::night, dimming);
        const float x = hud_right + 120 * (1 - arrived);
        const draw::Colour accent =
            faded(mix(draw::palette::brass, draw::palette::night, dimming), arrived);
        const draw::Text name = fit_text(
            frame.metrics,
            {tr(phase.name), {x, y}, 20, faded(lettering, arrived), draw::Align::right}, 420, 13);
        draw_outlined(name, canvas.text);
        const float width = std::max(bounds_of(frame.metrics, name).size.x, 100.0f);
        canvas.taken.push_back(math::rect_from_corner({x - width, top}, {width, row_height}));
        canvas.notifications.emplace_back(draw::Line{.from = {x, y + 14},
                                                     .to = {x - 240, y + 14},
                                                     .width = 1,
                                                     .colour = accent,
                                                     .end_colour = faded(accent, 0)});
        if (phase.flawless && phase.bonus > 0) {
            draw_outlined({tr("BONUS {}", group_digits(phase.bonus)),
                           {x, y + 25},
                           12,
                           accent,
                           draw::Align::right},
                          canvas.text);
        }
        top += row_height;
    }
    return top;
}

} // namespace tractrix::view
