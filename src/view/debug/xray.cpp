#include "view/debug/xray.hpp"

#include "draw/shapes.hpp"
#include "i18n/tr.hpp"
#include "math/aim.hpp"
#include "math/heading.hpp"
#include "sim/player/net.hpp"
#include "view/canvas.hpp"
#include "view/world/motion_paths.hpp"
#include "view/world/scenery.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace tractrix::view {
namespace {

// Each colour has one meaning, which the legend gives.
constexpr draw::Colour hazard_colour = draw::rgb(0xff6a58);
constexpr draw::Colour own_colour = draw::palette::white;
constexpr draw::Colour leash_colour = draw::palette::cyan;
constexpr draw::Colour path_colour = draw::palette::brass;
constexpr draw::Colour bearing_colour = draw::palette::violet;
constexpr draw::Colour heading_colour = draw::palette::mint;

constexpr float label_size = 11;
constexpr std::size_t max_labels = 40;
constexpr std::size_t max_paths = 100;
constexpr math::Rect legend_rect{.centre = {480, 527}, .size = {960, 26}};

/// Places labels, leaving out any that would cover another.
class Labels {
public:
    void add(glm::vec2 at, std::string text, draw::Colour colour) {
        const float width = text_width({}, text, label_size, draw::Font::mono) + 6;
        const math::Rect rect{.centre = at, .size = {width, label_size + 4}};
        const auto covers = [&rect](const math::Rect& other) { return touches(rect, other); };
        if (taken_.size() > max_labels ||
            !math::contains({.centre = sim::field.centre, .size = sim::field.size - rect.size},
                            at) ||
            std::any_of(taken_.begin(), taken_.end(), covers)) {
            return;
        }
        taken_.push_back(rect);
        list_.emplace_back(draw::Box{rect, faded(draw::palette::night, 0.85f)});
        list_.emplace_back(draw::Text{std::move(text), at, label_size, colour, draw::Align::centre,
                                      draw::Font::mono});
    }

    void draw(draw::List& list) const { list.insert(list.end(), list_.begin(), list_.end()); }

private:
    std::vector<math::Rect> taken_{legend_rect};
    draw::List list_;
};

/// Formats an angle in whole degrees, from 0° to 359°.
std::string in_degrees(float radians) {
    const long degrees = std::lround(math::to_degrees(math::wrap_angle(radians)));
    return std::to_string((degrees + 360) % 360) + "°";
}

void draw_capsule_outline(const math::Capsule& capsule, draw::Colour colour, draw::List& list) {
    const float across = math::aim(capsule.from, capsule.to) + math::pi / 2;
    const glm::vec2 side = math::direction(across) * capsule.radius;
    list.emplace_back(draw::Line{
        .from = capsule.from + side, .to = capsule.to + side, .width = 1, .colour = colour});
    list.emplace_back(draw::Line{
        .from = capsule.from - side, .to = capsule.to - side, .width = 1, .colour = colour});
    list.emplace_back(draw::Arc{.centre = capsule.from,
                                .radius = capsule.radius,
                                .width = 1,
                                .colour = colour,
                                .start = across,
                                .sweep = math::pi});
    list.emplace_back(draw::Arc{.centre = capsule.to,
                                .radius = capsule.radius,
                                .width = 1,
                                .colour = colour,
                                .start = across,
                                .sweep = -math::pi});
}

void draw_chain_colliders(const sim::World& world, const sim::Chain& chain, float alpha,
                          draw::List& list) {
    const sim::Tuning& tuning = world.tuning;
    glm::vec2 parent = interpolated_position(owner_of(world, chain).ship, alpha);
    for (const sim::Option& option : chain.options) {
        const glm::vec2 at = interpolated_position(option, alpha);
        const bool dragged = option.state == sim::OptionState::dragged;
        list.emplace_back(draw::Arc{.centre = parent,
                                    .radius = chain.leash,
                                    .width = 1,
                                    .colour = faded(leash_colour, dragged ? 0.9f : 0.45f)});
        list.emplace_back(draw::Disc{at, 3, leash_colour});
        if (dragged) {
            list.emplace_back(draw::Arc{.centre = at,
                                        .radius = tuning.sweep.option_radius,
                                        .width = 1,
                                        .colour = own_colour});
            draw_capsule_outline({.from = parent, .to = at, .radius = tuning.sweep.link_radius},
                                 own_colour, list);
        }
        parent = at;
    }
    const sim::Player* far_end = far_end_of(world, chain);
    if (far_end && !chain.options.empty() &&
        chain.options.back().state == sim::OptionState::dragged) {
        draw_capsule_outline({.from = parent,
                              .to = interpolated_position(far_end->ship, alpha),
                              .radius = tuning.sweep.link_radius},
                             own_colour, list);
    }
}

void draw_player_colliders(const sim::World& world, const sim::Player& player, float alpha,
                           draw::List& list) {
    if (const sim::Chain& chain = chain_of(world, player); chain.owner == player.index) {
        draw_chain_colliders(world, chain, alpha, list);
    }
    const glm::vec2 ship = interpolated_position(player.ship, alpha);
    const sim::ShipKind& kind = kind_of(world, player.ship);
    draw::outline(list, {.centre = ship, .size = kind.hull}, 1, own_colour);
    list.emplace_back(draw::Disc{ship, kind.radius, own_colour});
}

void draw_shot_and_pickup_colliders(const sim::World& world, float alpha, draw::List& list) {
    for (const sim::Shot& shot : world.shots) {
        math::Rect bounds = bounds_of(world, shot);
        bounds.centre -= shot.velocity * (1 - alpha);
        draw::outline(list, bounds, 1, faded(own_colour, 0.3f));
    }
    for (const sim::Pickup& pickup : world.pickups) {
        list.emplace_back(draw::Arc{.centre = interpolated_position(pickup, alpha),
                                    .radius = kind_of(world, pickup).radius,
                                    .width = 1,
                                    .colour = faded(own_colour, 0.5f)});
    }
}

void draw_hazard_colliders(const sim::World& world, float alpha, draw::List& list) {
    for (const sim::Block& block : world.terrain) {
        draw_block_collider(block, alpha, hazard_colour, list);
    }
    for (const sim::CurvedLaser& laser : world.curved_lasers) {
        for (std::size_t i = 0; i + 1 < laser.points.size(); ++i) {
            const math::Capsule segment = segment_of(world, laser, i);
            list.emplace_back(draw::Line{.from = segment.from,
                                         .to = segment.to,
                                         .width = 2 * segment.radius,
                                         .colour = hazard_colour});
        }
    }
    for (const sim::Enemy& enemy : world.enemies) {
        const sim::EnemyKind& kind = kind_of(world, enemy);
        if (kind.ghost) {
            continue;
        }
        if (kind.size) {
            draw::outline(list, {.centre = interpolated_position(enemy, alpha), .size = *kind.size},
                          1.5f, hazard_colour);
        } else {
            list.emplace_back(draw::Arc{.centre = interpolated_position(enemy, alpha),
                                        .radius = kind.radius,
                                        .width = 1.5f,
                                        .colour = hazard_colour});
        }
    }
    for (const sim::Laser& laser : world.lasers) {
        draw_capsule_outline(beam_of(laser), faded(hazard_colour, burning(laser) ? 1 : 0.4f), list);
    }
    for (const sim::Bullet& bullet : world.bullets) {
        list.emplace_back(draw::Arc{.centre = bullet.position - bullet.velocity * (1 - alpha),
                                    .radius = kind_of(world, bullet).radius,
                                    .width = 1.3f,
                                    .colour = hazard_colour});
    }
}

/// Draws a guide to the enemy's motion, such as the radius of its orbit. Returns a label for the
/// motion, such as "orbit 90°", or an empty string if there is none.
std::string draw_motion_guide(const sim::World& world, const sim::Enemy& enemy, float alpha,
                              draw::List& list) {
    const glm::vec2 origin = origin_of(world, enemy, alpha);
    const auto draw_line_to = [&](glm::vec2 point) {
        draw::dashed_line(list, point, interpolated_position(enemy, alpha), 1,
                          faded(path_colour, 0.7f), 3);
        list.emplace_back(draw::Disc{point, 2, path_colour});
    };
    if (const auto* wave = std::get_if<sim::Wave>(&enemy.motion)) {
        draw_line_to(origin + math::advance(wave->axis, wave->heading, wave->speed * (alpha - 1)));
        return "wave " + in_degrees(wave->phase);
    }
    if (const auto* orbit = std::get_if<sim::Orbit>(&enemy.motion)) {
        draw_line_to(origin + orbit->centre + orbit->drift * (alpha - 1));
        return "orbit " + in_degrees(orbit->phase);
    }
    if (const auto* figure = std::get_if<sim::Lissajous>(&enemy.motion)) {
        draw_line_to(origin + figure->centre);
        return "x " + in_degrees(figure->phase.x) + " y " + in_degrees(figure->phase.y);
    }
    if (const auto* glide = std::get_if<sim::Glide>(&enemy.motion)) {
        return "glide " + std::to_string(glide->elapsed) + "/" + std::to_string(glide->ticks);
    }
    if (const auto* straight = std::get_if<sim::Straight>(&enemy.motion)) {
        return "line " + in_degrees(straight->heading);
    }
    if (const auto* chase = std::get_if<sim::Chase>(&enemy.motion)) {
        const glm::vec2 at = interpolated_position(enemy, alpha);
        draw::arrow(list, at, math::advance(at, chase->heading, 50), 1, path_colour);
        return "chase " + in_degrees(chase->heading);
    }
    if (const auto* follow = std::get_if<sim::Follow>(&enemy.motion)) {
        if (const sim::Enemy* leader = sim::find(world.enemies, follow->leader)) {
            list.emplace_back(draw::Arc{.centre = interpolated_position(*leader, alpha),
                                        .radius = follow->leash,
                                        .width = 1,
                                        .colour = faded(leash_colour, 0.45f)});
        }
    }
    return "";
}

void draw_enemy_paths(const sim::World& world, float alpha, Labels& labels, draw::List& list) {
    for (std::size_t i = 0; i < std::min(world.enemies.size(), max_paths); ++i) {
        const sim::Enemy& enemy = world.enemies[i];
        const sim::EnemyKind& kind = kind_of(world, enemy);
        draw::polyline(list, path_of(enemy, 0, 120, 3), 1, faded(path_colour, 0.55f));
        std::string phase = draw_motion_guide(world, enemy, alpha, list);
        if (!phase.empty() && !kind.ghost) {
            const float above = (kind.size ? kind.size->y / 2 : kind.radius) + 12;
            labels.add(interpolated_position(enemy, alpha) - glm::vec2{0, above}, std::move(phase),
                       path_colour);
        }
    }
}

/// The bearing is where the target is; the heading is where the missile has turned to so far.
void draw_missile_aim(const sim::World& world, const sim::Missile& missile, float alpha,
                      Labels& labels, draw::List& list) {
    const glm::vec2 at = interpolated_position(missile, alpha);
    list.emplace_back(draw::Arc{
        .centre = at, .radius = world.tuning.missile.radius, .width = 1, .colour = own_colour});
    draw::arrow(list, at, math::advance(at, missile.heading, 38), 1.5f, heading_colour);
    std::string words = "h " + in_degrees(missile.heading);
    if (const sim::Enemy* target = sim::find(world.enemies, missile.target)) {
        const glm::vec2 mark = interpolated_position(*target, alpha);
        const float bearing = math::aim(missile.position, target->position);
        list.emplace_back(
            draw::Line{.from = at, .to = mark, .width = 1, .colour = faded(bearing_colour, 0.6f)});
        list.emplace_back(draw::Arc{.centre = at,
                                    .radius = 22,
                                    .width = 2,
                                    .colour = bearing_colour,
                                    .start = missile.heading,
                                    .sweep = math::wrap_angle(bearing - missile.heading)});
        draw_dashed_ring(list, {.centre = mark, .radius = 8, .width = 2, .colour = bearing_colour},
                         4, 0.6f);
        words += " b " + in_degrees(bearing);
    }
    // Labels on a whole volley would hide the lines, so only every fourth missile then has one.
    if (world.missiles.size() <= 4 || missile.id % 4 == 0) {
        labels.add(at + glm::vec2{0, 18}, std::move(words), heading_colour);
    }
}

void draw_legend(draw::List& list) {
    constexpr std::array<std::pair<const char*, draw::Colour>, 6> entries{{
        {tr_noop("your colliders"), own_colour},
        {tr_noop("their colliders"), hazard_colour},
        {tr_noop("leash"), leash_colour},
        {tr_noop("path and phase"), path_colour},
        {tr_noop("h: heading"), heading_colour},
        {tr_noop("b: bearing to target"), bearing_colour},
    }};
    list.emplace_back(draw::Box{legend_rect, draw::palette::night});
    constexpr float gap = 34; // Between two labels, with the sample of the colour in it.
    const auto ems = [](const char* label) {
        return text_width({}, tr(label), 1, draw::Font::mono);
    };
    const char* const title = tr_noop("X-RAY");
    float all_ems = ems(title);
    for (const auto& entry : entries) {
        all_ems += ems(entry.first);
    }
    const float size = std::min(12.0f, (legend_rect.size.x - 28 - gap * entries.size()) / all_ems);
    glm::vec2 at{14, legend_rect.centre.y};
    list.emplace_back(
        draw::Text{tr(title), at, size, draw::palette::muted, draw::Align::left, draw::Font::mono});
    at.x += ems(title) * size;
    for (const auto& [label, colour] : entries) {
        at.x += gap;
        list.emplace_back(draw::Line{.from = at - glm::vec2{22, 0},
                                     .to = at - glm::vec2{6, 0},
                                     .width = 2,
                                     .colour = colour});
        list.emplace_back(
            draw::Text{tr(label), at, size, colour, draw::Align::left, draw::Font::mono});
        at.x += ems(label) * size;
    }
}

} // namespace

void draw_xray(const sim::World& world, float alpha, draw::List& list, float footer) {
    Labels labels;
    list.emplace_back(draw::Clip{sim::field});
    // Darken the frame, so that thin lines can be read over it.
    list.emplace_back(draw::Box{sim::field, faded(draw::palette::night, 0.62f)});
    draw_enemy_paths(world, alpha, labels, list);
    draw_hazard_colliders(world, alpha, list);
    for (const sim::Player& player : world.players) {
        draw_player_colliders(world, player, alpha, list);
    }
    draw_shot_and_pickup_colliders(world, alpha, list);
    for (const sim::Missile& missile : world.missiles) {
        draw_missile_aim(world, missile, alpha, labels, list);
    }
    labels.draw(list);
    list.emplace_back(draw::Shift{{0, -footer}});
    draw_legend(list);
    list.emplace_back(draw::Shift{});
    list.emplace_back(draw::Clip{});
}

} // namespace tractrix::view
