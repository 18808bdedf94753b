// A look is an image from a pack, together with how it spins and animates. This file finds looks by
// name and makes sprites from them. A look may be missing, so callers check for it and fall back on
// a plain shape.

#pragma once

#include "content/pack.hpp"
#include "draw/list.hpp"
#include "sim/scene.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace tractrix::view {

/// Refers to a look that has an image, or is empty. It is tested and used like a pointer.
struct LookRef {
    int index = 0; ///< The look's position in `PackList::looks`.
    const content::Look* look = nullptr;

    explicit operator bool() const { return look != nullptr; }
    const content::Look* operator->() const { return look; }
};

/// Finds a look by binary search. The result is empty if the look or its image is missing.
[[nodiscard]] LookRef find_look(const content::PackList& packs, std::string_view name);

/// A font by the name that a script gave. An empty name is the usual one.
[[nodiscard]] draw::Font find_font(const content::PackList& packs, std::string_view name);

/// Makes a new sprite show the look, `age` ticks into its spin and its animation. It faces
/// `heading` if the look is one that turns.
inline void pose(draw::Sprite& sprite, LookRef look, glm::vec2 at, float heading, float age,
                 float scale) {
    sprite.look = look.index;
    sprite.centre = at;
    sprite.angle = (look->turns ? heading : 0) + look->spin * age;
    sprite.scale = {scale, scale};
    if (look->frames > 1) {
        const int shown = static_cast<int>(std::max(age, 0.0f)) / look->frame_ticks;
        const int intro = std::min(shown, look->loop_from);
        sprite.frame = intro + (shown - intro) % (look->frames - look->loop_from);
    }
}

[[nodiscard]] inline draw::Sprite make_sprite(LookRef look, glm::vec2 at, float heading, float age,
                                              float scale = 1) {
    draw::Sprite sprite;
    pose(sprite, look, at, heading, age, scale);
    return sprite;
}

/// Multiplies the sprite's colour by the `tint` and `opacity` of a kind or of an Appearance.
template <class Painted>
void paint(draw::Sprite& sprite, const Painted& painted) {
    if (painted.tint != 0xffffff || painted.opacity != 1) {
        sprite.tint = faded(multiplied(sprite.tint, draw::rgb(painted.tint)), painted.opacity);
    }
}

/// The look of an enemy or a ship of that kind.
template <class Kind>
[[nodiscard]] LookRef find_look(const content::PackList& packs, const Kind& kind,
                                const sim::Appearance& appearance) {
    return find_look(packs, appearance.look.empty() ? kind.look : appearance.look);
}

/// Applies what a script has set for one enemy or ship, apart from its look.
void apply_appearance(const sim::Appearance& appearance, LookRef look, draw::Sprite& sprite);

/// The looks that the view itself asks for by name. A pack may replace any of them.
struct BuiltInLooks {
    std::array<LookRef, 3> options; ///< Indexed by sim::OptionState.
    LookRef missile;
    LookRef glow;
    LookRef flare;
    LookRef spark;
    LookRef smoke;
    std::array<LookRef, 3> debris;
    LookRef icon_ship;
    LookRef icon_bomb;
};

[[nodiscard]] BuiltInLooks find_built_in_looks(const content::PackList& packs);

} // namespace tractrix::view
