#pragma once

#include "draw/list.hpp"
#include "screens/context.hpp"

namespace tractrix::screens {

/// Freeze, single step and slow motion: which of the loop's ticks the World gets.
class SlowMotion {
public:
    /// Whether the World should have this tick.
    [[nodiscard]] bool update(const draw::UiInput& input);

    /// The loop's alpha, stretched over the World's longer tick.
    [[nodiscard]] float alpha(float loop_alpha) const;

    /// The speed and the keys, just under the HUD.
    void draw(const Context& context, draw::List& list) const;

    [[nodiscard]] bool frozen() const { return frozen_; }

private:
    bool frozen_ = false;
    int slowdown_ = 1; ///< The loop's ticks to one of the World's.
    int waited_ = 0;
};

} // namespace tractrix::screens
