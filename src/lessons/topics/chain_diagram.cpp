#include "lessons/topics/chain_diagram.hpp"

namespace tractrix::lessons {

vec2 flown_towards(vec2 ship, vec2 goal, float speed) {
    const float distance = glm::distance(ship, goal);
    return distance <= speed ? goal : ship + (goal - ship) / distance * speed;
}

TouringShip::TouringShip(const Controls& controls, std::vector<vec2> route, int pause)
    : start_(controls.handles[0]), position_(start_), route_(std::move(route)), pause_(pause) {}

bool TouringShip::fly(Controls& controls, float speed) {
    if (controls.automatic) {
        const vec2 goal = start_ + route_.at(waypoint_);
        controls.handles[0] = flown_towards(position_, goal, speed);
        if (position_ == goal && ++ticks_waited_ > pause_) {
            ticks_waited_ = 0;
            ++waypoint_;
        }
        if (waypoint_ == route_.size()) {
            controls.handles[0] = start_;
            return false;
        }
    }
    position_ = flown_towards(position_, controls.handles[0], speed);
    return true;
}

std::vector<vec2> dodging_route() {
    return {{30, 25}, {-35, 40}, {20, 90}, {45, 45}, {-20, 20}, {0, 0}};
}

std::vector<vec2> laid_out(vec2 ship, int count, vec2 gap) {
    std::vector<vec2> options;
    for (int i = 1; i <= count; ++i) {
        options.push_back(ship + gap * static_cast<float>(i));
    }
    return options;
}

void extend_trail(std::vector<vec2>& trail, vec2 point, std::size_t max_length) {
    if (trail.empty() || trail.back() != point) {
        trail.push_back(point);
    }
    if (trail.size() > max_length) {
        trail.erase(trail.begin());
    }
}

void show_chain(vec2 ship, std::span<const vec2> options, std::span<const vec2> previous,
                Figure& figure) {
    for (std::size_t i = options.size(); i-- > 0;) {
        const vec2 parent = i == 0 ? ship : options[i - 1];
        if (glm::distance(options[i], previous[i]) > 0.05f) {
            figure.line(options[i], parent, faded(cyan, 0.2f), 7);
            figure.line(options[i], parent, cyan);
            figure.sprite(Look::dragged, options[i]);
        } else {
            figure.dashes(options[i], parent, mint);
            figure.sprite(Look::planted, options[i]);
        }
    }
    figure.sprite(Look::ship, ship, 0, 0.8f);
}

} // namespace tractrix::lessons
