#include "ui/slow_motion.hpp"

#include "i18n/tr.hpp"
#include "ui/widgets.hpp"

namespace tractrix::ui {

using input::Action;

bool SlowMotion::update(const input::UiInput& input) {
    constexpr int max_slowdown = 16;
    if (input.pressed.has(Action::slower)) {
        slowdown_ = speedup_ > 1 ? 1 : std::min(2 * slowdown_, max_slowdown);
        speedup_ = std::max(speedup_ / 2, 1);
    }
    if (input.pressed.has(Action::faster)) {
        speedup_ = slowdown_ > 1 ? 1 : std::min(2 * speedup_, max_speedup_);
        slowdown_ = std::max(slowdown_ / 2, 1);
    }
    const bool single_step = input.repeated.has(Action::step);
    frozen_ = single_step || frozen_ != input.pressed.has(Action::freeze);
    if (frozen_) {
        ticks_waited_ = slowdown_;
        return single_step;
    }
    ticks_waited_ = ticks_waited_ + 1 < slowdown_ ? ticks_waited_ + 1 : 0;
    return ticks_waited_ == 0;
}

float SlowMotion::alpha(float loop_alpha) const {
    return frozen_
               ? 1
               : (static_cast<float>(ticks_waited_) + loop_alpha) / static_cast<float>(slowdown_);
}

std::string SlowMotion::label() const {
    if (frozen_) {
        return tr("frozen");
    }
    if (speedup_ > 1) {
        return tr("speed ×{}", speedup_);
    }
    return slowdown_ == 1 ? tr("full speed") : tr("speed 1/{}", slowdown_);
}

void SlowMotion::draw(const Context& context, draw::List& list) const {
    const math::Rect strip{.centre = {whole_screen.centre.x, sim::field.top() + 16},
                           .size = {720, 30}};
    list.emplace_back(draw::Box{strip, draw::faded(draw::palette::night, 0.85f)});
    list.emplace_back(draw::Text{tr("X-RAY") + "   " + label(),
                                 {strip.left() + 16, strip.centre.y},
                                 15,
                                 draw::palette::mint});
    draw_hints(list, context,
               {{{Action::freeze}, frozen_ ? tr("run") : tr("freeze")},
                {{Action::step}, tr("step")},
                {{Action::slower, Action::faster}, tr("speed")},
                {{Action::xray}, tr("close")}},
               {strip.right() - 16, strip.centre.y}, draw::Align::right, 460);
}

} // namespace tractrix::ui
