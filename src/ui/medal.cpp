#include "ui/medal.hpp"

#include "i18n/tr.hpp"
#include "math/orbit.hpp"

#include <array>

namespace tractrix::ui {

std::string medal_name(int medal) {
    return std::array{tr("No medal"), tr("Bronze"), tr("Silver"), tr("Gold")}.at(medal);
}

draw::Colour medal_colour(int medal) {
    return std::array{draw::palette::muted, draw::rgb(0xd08a54), draw::rgb(0xd4deec),
                      draw::rgb(0xffd45c)}
        .at(medal);
}

void draw_medal(draw::List& list, int medal, glm::vec2 at, float radius) {
    if (medal == 0) {
        list.emplace_back(draw::Arc{at, radius - 1, 1.5f, draw::palette::rule});
        return;
    }
    list.emplace_back(draw::Disc{at, radius, medal_colour(medal)});
    list.emplace_back(draw::Arc{at, 0.8f * radius, 1, draw::faded(draw::palette::night, 0.5f)});
    for (int pip = 0; pip < medal; ++pip) {
        const float angle =
            math::tau * (static_cast<float>(pip) / static_cast<float>(medal) - 0.25f);
        const glm::vec2 centre = medal == 1 ? at : math::orbit(at, 0.36f * radius, angle);
        list.emplace_back(draw::Disc{centre, 0.2f * radius, draw::palette::night});
    }
}

} // namespace tractrix::ui
