#include "session/drag_steering.hpp"

#include "session/session.hpp"

#include <glm/geometric.hpp>

namespace tractrix::session {

void DragSteering::note(std::optional<glm::vec2> drag) {
    finger_down_ = drag.has_value();
    to_go_ += drag.value_or(glm::vec2{});
}

input::Actions DragSteering::steer(input::Actions held, const sim::World& world) {
    using input::Action;
    using input::Actions;
    const sim::Ship& ship = world.players.front().ship;
    if (finger_down_) {
        held.add(Action::fire);
    }
    const bool steered_by_buttons = sim::steering(play_input(held)) != glm::vec2{};
    if (world.prompt || ship.state != sim::ShipState::flying || steered_by_buttons) {
        to_go_ = {};
    }
    if (to_go_ == glm::vec2{}) {
        return held;
    }
    // Movement past the edge is forgotten, so that the ship turns back as soon as the finger does.
    const sim::ShipKind& kind = kind_of(world, ship);
    to_go_ = sim::kept_in_field(kind, ship.position + to_go_) - ship.position;

    const float speed = held.has(Action::focus) ? kind.focus_speed : kind.speed;
    Actions best;
    glm::vec2 best_left = to_go_;
    for (const Actions across : {Actions{}, Actions{Action::left}, Actions{Action::right}}) {
        for (Actions directions : {Actions{}, Actions{Action::up}, Actions{Action::down}}) {
            directions.add(across);
            const glm::vec2 left = to_go_ - sim::steering(play_input(directions)) * speed;
            if (glm::length(left) < glm::length(best_left)) {
                best = directions;
                best_left = left;
            }
        }
    }
    to_go_ = finger_down_ || best.any() ? best_left : glm::vec2{};
    held.add(best);
    return held;
}

} // namespace tractrix::session
