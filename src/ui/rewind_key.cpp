#include "ui/rewind_key.hpp"

#include <array>
#include <string>

namespace tractrix::ui {

namespace {

constexpr int max_tap_updates = 12;

} // namespace

void RewindKey::update(const input::UiInput& input) {
    // A key that was already down when the screen opened, or came back, does nothing.
    const bool down = input.pressed.has(input::Action::rewind) ||
                      (is_down() && input.held.has(input::Action::rewind));
    tapped_ = !down && is_down() && updates_down_ <= max_tap_updates;
    updates_down_ = down ? updates_down_ + 1 : 0;
}

int RewindKey::speed() const {
    constexpr std::array doubles_after{45, 135, 255, 435};
    int ticks = updates_down_ > max_tap_updates ? 1 : 0;
    for (const int updates : doubles_after) {
        ticks *= updates_down_ > updates ? 2 : 1;
    }
    return ticks;
}

void RewindKey::draw(draw::List& list) const {
    if (speed() == 0) {
        return;
    }
    constexpr glm::vec2 at{480, 316};
    list.emplace_back(
        draw::Box{{at + glm::vec2{4, 0}, {128, 44}}, draw::faded(draw::palette::night, 0.8f)});
    for (const float tip : {-44.0f, -24.0f}) {
        list.emplace_back(draw::Triangle{.a = at + glm::vec2{tip, 0},
                                         .b = at + glm::vec2{tip + 20, -12},
                                         .c = at + glm::vec2{tip + 20, 12},
                                         .colour = draw::palette::mint});
    }
    list.emplace_back(
        draw::Text{std::to_string(speed()) + "×", at + glm::vec2{8, 0}, 30, draw::palette::mint});
}

} // namespace tractrix::ui
