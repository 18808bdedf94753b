#include "screens/play/retry_key.hpp"

#include "i18n/tr.hpp"
#include "ui/widgets.hpp"

namespace tractrix::screens {

bool RetryKey::update(const input::UiInput& input, const session::Session& session) {
    constexpr int hint_ticks = sim::ticks_per_second;
    const bool pressed = input.pressed.has(input::Action::retry);
    if (session.is_practice()) {
        return pressed;
    }
    // Only a new press starts the count, so a key that stays down retries just once.
    const bool still_held = ticks_held_ > 0 && input.held.has(input::Action::retry);
    if (pressed) {
        ticks_held_ = 1;
    } else {
        ticks_held_ = still_held ? ticks_held_ + 1 : 0;
    }
    hint_ticks_left_ = ticks_held_ > 0 ? hint_ticks : std::max(hint_ticks_left_ - 1, 0);
    if (ticks_held_ < hold_ticks) {
        return false;
    }
    *this = {};
    return true;
}

void RetryKey::draw(const ui::Context& context, draw::List& list) const {
    if (hint_ticks_left_ == 0) {
        return;
    }
    const math::Rect bar{.centre = {ui::whole_screen.centre.x, ui::whole_screen.bottom() - 15},
                         .size = {260, 30}};
    const float filled = bar.size.x * static_cast<float>(ticks_held_) / hold_ticks;
    list.emplace_back(draw::Box{bar, draw::faded(draw::palette::night, 0.6f)});
    list.emplace_back(
        draw::Box{math::rect_from_corner({bar.left(), bar.top()}, {filled, bar.size.y}),
                  draw::faded(draw::palette::ember, 0.35f)});
    ui::draw_hints(list, context, {{{input::Action::retry}, tr("hold to retry")}}, bar.centre);
}

} // namespace tractrix::screens
