#include "view/hud/hud.hpp"

#include "i18n/tr.hpp"
#include "sim/standard_kinds.hpp"
#include "view/players.hpp"
#include "view/text_format.hpp"

#include <algorithm>

namespace tractrix::view {
namespace {

// Each item has a fixed slot, and its text is shrunk to fit. The boss bars start at x = 604.
constexpr float hud_y = 18;
constexpr float score_x = 14;
constexpr float multiplier_x = 142;
constexpr float ships_x = 190;
constexpr float bombs_x = 300;
constexpr float charge_x = 416;
constexpr float gauge_x = 474;
constexpr int gauge_cells = 16;
constexpr float gauge_pitch = 7;
constexpr draw::Colour unlit = draw::rgb(0x1c2a4e);

struct Hud {
    const draw::TextMetrics& metrics;
    const Canvas& canvas;
    draw::List& list;

    void write(std::string text, float x, float width, float size, draw::Colour colour) const {
        list.emplace_back(fit_text(metrics, {std::move(text), {x, hud_y}, size, colour}, width, 6));
    }

    [[nodiscard]] draw::Colour label_colour() const {
        return canvas.preferences.high_contrast ? draw::palette::white : draw::palette::muted;
    }
};

void draw_strip(draw::List& list) {
    const float height = sim::field.top();
    list.emplace_back(
        draw::Box{.rect = math::rect_from_corner({0, 0}, {draw::screen_width, height}),
                  .colour = draw::rgb(0x04060f),
                  .bottom_colour = draw::rgb(0x0b1230)});
    list.emplace_back(draw::Box{math::rect_from_corner({0, height - 1}, {draw::screen_width, 1}),
                                draw::rgb(0x8a7040)});
}

/// The bar under the multiplier shows the time left until the multiplier drops.
void draw_multiplier(const sim::World& world, const Hud& hud) {
    constexpr float width = 38;
    const sim::Score& score = world.score;
    const bool raised = score.multiplier > 1;
    hud.write("×" + std::to_string(score.multiplier), multiplier_x, width, 19,
              raised ? draw::palette::mint : faded(hud.label_colour(), 0.6f));
    if (raised && world.tuning.multiplier.decay_ticks > 0) {
        const float hold = static_cast<float>(score.hold_ticks) /
                           static_cast<float>(std::max(world.tuning.multiplier.hold_ticks, 1));
        const glm::vec2 corner{multiplier_x, 29};
        hud.list.emplace_back(draw::Box{math::rect_from_corner(corner, {width, 2}), unlit});
        hud.list.emplace_back(
            draw::Box{math::rect_from_corner(corner, {width * std::min(hold, 1.0f), 2}),
                      hold < 0.25f ? draw::palette::ember : draw::palette::mint});
    }
}

/// Draws a count of ships or bombs as up to three icons. A larger count is one icon and a number.
void draw_stock(const std::string& label, float x, float label_width, LookRef icon, int count,
                const Hud& hud) {
    constexpr int max_icons = 3;
    constexpr float pitch = 18;
    hud.write(label, x, label_width, 13, hud.label_colour());
    const float first = x + label_width + 4 + pitch / 2;
    const bool counted = count > max_icons || !icon;
    for (int i = 0; icon && i < (counted ? 1 : max_icons); ++i) {
        const glm::vec2 at{first + pitch * static_cast<float>(i), hud_y};
        draw::Sprite sprite = make_sprite(icon, at, 0, 0, pitch / icon->size.x);
        sprite.tint = faded(sprite.tint, i < count ? 1 : 0.14f);
        hud.list.emplace_back(sprite);
    }
    if (counted) {
        hud.write(std::to_string(count), first + 13, 30, 17, draw::palette::paper);
    }
}

void draw_lone_stock(const sim::World& world, const Hud& hud) {
    const sim::Player& player = world.players.front();
    const sim::ShipKind& ship = kind_of(world, player.ship);
    const LookRef icon = ship.id == sim::standard_ship ? hud.canvas.built_in.icon_ship
                                                       : find_look(hud.canvas.packs, ship.look);
    draw_stock(tr("SHIPS"), ships_x, 40, icon, player.lives, hud);
    draw_stock(tr("BOMBS"), bombs_x, 46, hud.canvas.built_in.icon_bomb, player.bombs, hud);
}

/// Two players have the room of one, so each gets a badge, and an icon and a number for each count.
void draw_pair_stock(const sim::World& world, const Hud& hud) {
    constexpr float icon_width = 20;
    for (const sim::Player& player : world.players) {
        float x = (player.index == 0 ? ships_x : bombs_x) + 10;
        draw_badge(player.index, {x, hud_y}, 8, hud.list);
        x += 24;
        for (const auto& [icon, count] :
             {std::pair{look_of_ship(hud.canvas.packs, world, player), player.lives},
              {hud.canvas.built_in.icon_bomb, player.bombs}}) {
            if (icon) {
                hud.list.emplace_back(
                    make_sprite(icon, {x, hud_y}, 0, 0, icon_width / icon->size.x));
            }
            hud.write(std::to_string(count), x + 12, 16, 17, draw::palette::paper);
            x += 39;
        }
    }
}

void draw_charge(const sim::World& world, const sim::Chain& chain, const Hud& hud) {
    const float charge = chain.charge / world.tuning.volley.capacity;
    const bool full = charge >= 1;
    const draw::Colour lit =
        mix(draw::palette::mint, draw::palette::white, full ? pulse(hud.canvas.time, 36) : 0);
    hud.write(tr("CHARGE"), charge_x, gauge_x - charge_x - 5, 13, full ? lit : hud.label_colour());
    for (int i = 0; i < gauge_cells; ++i) {
        const auto cell = static_cast<float>(i);
        hud.list.emplace_back(
            draw::Box{math::rect_from_corner({gauge_x + gauge_pitch * cell, hud_y - 6}, {5, 12}),
                      mix(unlit, lit, charge * gauge_cells - cell)});
    }
}

} // namespace

void draw_hud(const sim::World& world, const draw::TextMetrics& metrics, const Canvas& canvas,
              draw::List& list) {
    const Hud hud{metrics, canvas, list};
    draw_strip(list);
    hud.write(group_digits(world.score.points), score_x, multiplier_x - score_x - 8, 22,
              draw::palette::paper);
    draw_multiplier(world, hud);
    if (world.players.size() > 1) {
        draw_pair_stock(world, hud);
    } else {
        draw_lone_stock(world, hud);
    }
    draw_charge(world, world.chains.front(), hud);
    draw_boss_bars(world, metrics, list);
}

} // namespace tractrix::view
