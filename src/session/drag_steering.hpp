// Flies the ship by dragging on a touch screen. The ship copies the finger's movement, wherever the
// finger is, so the hand need not hide it. A replay records only buttons, so each tick presses
// the directions that best make up the distance still to go. The ship is no faster than with keys.

#pragma once

#include "input/action.hpp"
#include "sim/world.hpp"

#include <optional>

namespace tractrix::session {

class DragSteering {
public:
    /// Call on every update, with `UiInput::drag`.
    void note(std::optional<glm::vec2> drag);

    /// Call once for each tick of the World. Returns `held`, with directions for the first player's
    /// ship, and with `fire` while a finger is down.
    [[nodiscard]] input::Actions steer(input::Actions held, const sim::World& world);

private:
    glm::vec2 to_go_{}; ///< How far the ship is behind the finger.
    bool finger_down_ = false;
};

} // namespace tractrix::session
