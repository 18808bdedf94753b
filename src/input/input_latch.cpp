#include "input/input_latch.hpp"

#include <algorithm>
#include <utility>

namespace tractrix::input {
namespace {

// A held action first repeats after the delay, and then once every interval. Both are in ticks.
constexpr int repeat_delay = 20;
constexpr int repeat_interval = 5;

/// Adds `newer` to `held`, and removes any held direction that is opposite to a newer one.
void add_replacing_opposites(Actions& held, Actions newer) {
    constexpr std::array<std::pair<Action, Action>, 4> opposites{{{Action::up, Action::down},
                                                                  {Action::down, Action::up},
                                                                  {Action::left, Action::right},
                                                                  {Action::right, Action::left}}};
    for (const auto& [direction, opposite] : opposites) {
        if (newer.has(direction)) {
            held.remove(opposite);
        }
    }
    held.add(newer);
}

} // namespace

void InputLatch::press(const Control& control, int pad) {
    const Press press{control, source_of(control, pad)};
    if (std::ranges::count(down_, press) == 0) {
        down_.push_back(press);
        pressed_.push_back(press);
    }
    if (std::ranges::count(sources_, press.source) == 0) {
        sources_.push_back(press.source);
    }
}

void InputLatch::release(const Control& control, int pad) {
    std::erase(down_, Press{control, source_of(control, pad)});
}

void InputLatch::unplug(int pad) { std::erase(sources_, Source{Source::Kind::pad, pad}); }

void InputLatch::move_pointer(glm::vec2 to) {
    pending_.pointer.moved = pending_.pointer.moved || to != pending_.pointer.at;
    pending_.pointer.at = to;
}

void InputLatch::set_pointer_button(bool down) {
    pending_.pointer.pressed = pending_.pointer.pressed || down;
    pending_.pointer.held = down;
}

void InputLatch::turn_wheel(int notches) { pending_.pointer.wheel += notches; }

void InputLatch::go_back() { pending_.pressed.add(Action::back); }

void InputLatch::drop_file(std::string path) { pending_.dropped_file = std::move(path); }

void InputLatch::drag_finger(glm::vec2 by) {
    finger_down_ = true;
    pending_.drag = pending_.drag.value_or(glm::vec2{}) + by;
}

void InputLatch::interrupt() {
    finger_down_ = false;
    down_.clear();
    pending_.pointer.held = false;
    pending_.interrupted = true;
}

UiInput InputLatch::take(const Bindings& bindings) {
    if (finger_down_) {
        drag_finger({}); // A finger that rests is still there.
    }
    const Pointer at_rest{.at = pending_.pointer.at, .held = pending_.pointer.held};
    UiInput input = std::exchange(pending_, {.pointer = at_rest});
    input.pointer.held = input.pointer.held || input.pointer.pressed;
    const SourceInput all = actions_from(std::nullopt, bindings);
    input.held = all.held;
    input.pressed.add(all.pressed);
    input.repeated = repeats(input);
    for (const Source source : sources_) {
        input.sources.push_back(actions_from(source, bindings));
    }
    if (!pressed_.empty()) {
        input.control = pressed_.back().control;
    }
    pressed_.clear();
    return input;
}

SourceInput InputLatch::actions_from(std::optional<Source> source, const Bindings& bindings) const {
    const auto actions_in = [&](const Press& press) {
        return !source || press.source == source ? actions_of(bindings, press.control) : Actions{};
    };
    SourceInput input{.source = source.value_or(Source{})};
    for (const Press& press : down_) {
        add_replacing_opposites(input.held, actions_in(press));
    }
    for (const Press& press : pressed_) {
        add_replacing_opposites(input.held, actions_in(press));
        input.pressed.add(actions_in(press));
    }
    return input;
}

Actions InputLatch::repeats(const UiInput& input) {
    Actions repeated = input.pressed;
    for (int i = 0; i < action_count; ++i) {
        const auto action = static_cast<Action>(i);
        int& ticks = held_ticks_.at(i);
        ticks = input.held.has(action) && !input.pressed.has(action) ? ticks + 1 : 0;
        if (ticks == repeat_delay) {
            ticks -= repeat_interval;
            repeated.add(action);
        }
    }
    return repeated;
}

} // namespace tractrix::input
