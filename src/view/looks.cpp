#include "view/looks.hpp"

#include <algorithm>

namespace tractrix::view {

Picture find_picture(const content::Pack& pack, std::string_view name) {
    const auto found = std::partition_point(pack.looks.begin(), pack.looks.end(),
                                            [name](const auto& look) { return look.name < name; });
    if (found == pack.looks.end() || found->name != name || !found->image) {
        return {};
    }
    return {static_cast<int>(found - pack.looks.begin()), &*found};
}

draw::Sprite posed(Picture picture, glm::vec2 at, float heading, float age, float scale) {
    const content::Look& look = *picture.look;
    draw::Sprite sprite{
        picture.index, at, (look.turns ? heading : 0) + look.spin * age, {scale, scale}};
    if (look.frames > 1) {
        sprite.frame = static_cast<int>(std::max(age, 0.0f)) / look.frame_ticks % look.frames;
    }
    return sprite;
}

StockLooks find_stock_looks(const content::Pack& pack) {
    const auto named = [&pack](std::string_view name) { return find_picture(pack, name); };
    return {
        .ship = named("ship"),
        .options = {named("option_dragged"), named("option_resting"), named("option_planted")},
        .pickups = {named("pickup_score"), named("pickup_charge"), named("pickup_bomb"),
                    named("pickup_life")},
        .shot = named("shot"),
        .missile = named("missile"),
        .glow = named("glow"),
        .flare = named("flare"),
        .spark = named("spark"),
        .smoke = named("smoke"),
        .debris = {named("debris_1"), named("debris_2"), named("debris_3")},
        .icon_ship = named("icon_ship"),
        .icon_bomb = named("icon_bomb"),
    };
}

} // namespace tractrix::view
