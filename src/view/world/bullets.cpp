// This file draws enemy bullets, as sprites or else as plain shapes. There can be thousands of
// them, so glows and outlines are dropped when the screen is crowded. This is a simple form of
// level of detail.

#include "view/world/draw_world.hpp"

#include <algorithm>

namespace tractrix::view {
namespace {

/// With more bullets than this, each one is a single draw command, with no glow or outline.
constexpr std::size_t max_detailed_bullets = 1'500;
constexpr float spawn_scale_ticks = 6;

std::vector<LookRef> bullet_looks(const sim::World& world, const Canvas& canvas) {
    std::vector<LookRef> looks(world.bullet_kinds.size());
    // High contrast ignores the pack's art, and draws plain shapes in its own colours.
    if (!canvas.preferences.high_contrast) {
        std::transform(world.bullet_kinds.begin(), world.bullet_kinds.end(), looks.begin(),
                       [&](const auto& kind) { return find_look(canvas.packs, kind.look); });
    }
    return looks;
}

glm::vec2 bullet_at(const sim::Bullet& bullet, float alpha) {
    return bullet.position - bullet.velocity * (1 - alpha);
}

/// A soft bullet is a disc, and a hard bullet is a triangle.
void draw_bullet_shape(bool soft, glm::vec2 at, float heading, float radius, draw::Colour colour,
                       draw::List& list) {
    if (soft) {
        list.emplace_back(draw::Disc{at, radius, colour});
    } else {
        list.emplace_back(arrowhead(at, heading, radius, colour));
    }
}

[[gnu::noinline]] void draw_plain_bullet(const sim::World& world, const sim::Bullet& bullet,
                                         const Canvas& canvas, draw::List& list) {
    const sim::BulletKind& kind = kind_of(world, bullet);
    const glm::vec2 at = bullet_at(bullet, canvas.alpha);
    const bool high_contrast = canvas.preferences.high_contrast;
    const draw::Colour hard = high_contrast ? draw::rgb(0xffe600) : draw::palette::red;
    const draw::Colour colour = kind.soft ? draw::palette::magenta : hard;
    const float radius = std::max(kind.radius, 2.0f) + (high_contrast && kind.soft ? 3.0f : 0.0f);
    const bool detailed = world.bullets.size() <= max_detailed_bullets;
    if (detailed) {
        draw_bullet_shape(kind.soft, at, bullet.heading, radius + 1.5f, draw::rgb(0), list);
    }
    draw_bullet_shape(kind.soft, at, bullet.heading, radius, colour, list);
    if (detailed) {
        draw_bullet_shape(kind.soft, at, bullet.heading, radius * (kind.soft ? 0.7f : 0.45f),
                          draw::palette::white, list);
    }
}

} // namespace

void draw_bullet_glows(const sim::World& world, Canvas& canvas) {
    if (world.bullets.size() > max_detailed_bullets) {
        return;
    }
    // The glows fade as the count nears the limit, so that they do not all go out at once.
    const float crowding = static_cast<float>(world.bullets.size()) / max_detailed_bullets;
    const std::vector<LookRef> looks = bullet_looks(world, canvas);
    for (const sim::Bullet& bullet : world.bullets) {
        const LookRef look = looks[bullet.kind];
        if (look && look->glow_radius > 0) {
            canvas.glow.push_back(
                halo(canvas, bullet_at(bullet, canvas.alpha),
                     look->glow_radius * kind_of(world, bullet).scale * 1.2f,
                     faded(draw::rgb(look->glow),
                           0.85f * (1 - crowding) * kind_of(world, bullet).opacity)));
        }
    }
}

// `flatten` inlines the calls in the loop, which runs for thousands of bullets on every frame.
[[gnu::flatten]] void draw_bullets(const sim::World& world, const Canvas& canvas,
                                   draw::List& list) {
    constexpr std::size_t room_for_hud = 512;
    list.reserve(list.size() + world.bullets.size() + room_for_hud);
    const std::vector<LookRef> looks = bullet_looks(world, canvas);
    for (const sim::Bullet& bullet : world.bullets) {
        const LookRef look = looks[bullet.kind];
        if (!look) {
            draw_plain_bullet(world, bullet, canvas, list);
            continue;
        }
        // A new bullet starts large to catch the eye. Starting small would hide its true size.
        const float age = interpolated_age(bullet.age, canvas.alpha);
        const float spawn_scale = 1 + 0.4f * std::clamp(1 - age / spawn_scale_ticks, 0.0f, 1.0f);
        const sim::BulletKind& kind = kind_of(world, bullet);
        // Filling in the sprite where it will stay takes half the time of making it and copying it.
        auto& sprite = std::get<draw::Sprite>(list.emplace_back(std::in_place_type<draw::Sprite>));
        pose(sprite, look, bullet_at(bullet, canvas.alpha), bullet.heading, age,
             kind.scale * spawn_scale);
        paint(sprite, kind);
    }
}

} // namespace tractrix::view
