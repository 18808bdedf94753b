// The rewind key. A tap jumps back by a step that each screen chooses. Holding it runs time
// backwards: slowly at first, so that the player can stop at the right moment, and then faster.

#pragma once

#include "draw/list.hpp"
#include "input/ui_input.hpp"

namespace tractrix::ui {

class RewindKey {
public:
    void update(const input::UiInput& input);

    /// The key has just been let go, too soon to count as held.
    [[nodiscard]] bool tapped() const { return tapped_; }

    /// How many ticks to run backwards in this update.
    [[nodiscard]] int speed() const;

    /// Play should stand still while this is true.
    [[nodiscard]] bool is_down() const { return updates_down_ > 0; }

    /// Draws the rewind sign and the speed, while time is running backwards.
    void draw(draw::List& list) const;

private:
    int updates_down_ = 0;
    bool tapped_ = false;
};

} // namespace tractrix::ui
