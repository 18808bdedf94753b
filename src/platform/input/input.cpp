#include "platform/input/input.hpp"

#include "i18n/tr.hpp"
#include "platform/input/gamepads.hpp"
#include "platform/input/key_names.hpp"

#include <algorithm>
#include <utility>

namespace tractrix::platform {
namespace {

input::Control key_of(const SDL_KeyboardEvent& event) {
    return {input::Device::keyboard, key_name(event.keysym.scancode)};
}

/// What is printed, in the current keyboard layout, on the key at a physical position.
std::string key_label(const std::string& scancode_name) {
    constexpr std::array<std::pair<std::string_view, const char*>, 10> short_names{{
        {"Up", "↑"},
        {"Down", "↓"},
        {"Left", "←"},
        {"Right", "→"},
        {"Left Shift", "Shift"},
        {"Left Ctrl", "Ctrl"},
        {"Return", "Enter"},
        {"Escape", "Esc"},
        {"PageUp", "PgUp"},
        {"PageDown", "PgDn"},
    }};
    const auto scancode = static_cast<SDL_Scancode>(scancode_named(scancode_name));
    const std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
    for (const auto& [full, brief] : short_names) {
        if (name == full) {
            return brief;
        }
    }
    return name.empty() ? scancode_name : name;
}

/// The buttons on a touch screen count as a pad of their own. No real pad has this number.
constexpr int touch_pad = -1;

/// What is written on each button of a touch screen, in the order of the actions. Play has no
/// button for `fire`, since any touch fires. The later actions have none at all.
constexpr std::array<std::string_view, 12> touch_labels{
    "↑",
    "↓",
    "←",
    "→", // The arrows are the same in every language.
    tr_noop("Touch"),
    tr_noop("Focus"),
    tr_noop("Reel"),
    tr_noop("Bomb"),
    tr_noop("Pause"),
    "",
    tr_noop("OK"),
    tr_noop("Back"),
};
static_assert(touch_labels.size() == static_cast<std::size_t>(input::Action::back) + 1);

} // namespace

struct Input::State {
    input::Bindings bindings = input::default_bindings();
    input::InputLatch latch;
    Gamepads pads;
    input::Device device = input::Device::keyboard;
    bool typing = false;
    std::string text;
    std::string composition;
    bool touched_last = false; ///< A touch screen has been used since `device` was.
};

Input::Input() : state_(std::make_unique<State>()) {
    SDL_StopTextInput(); // SDL starts with it on.
}

Input::~Input() = default;

void Input::bind(const input::Bindings& bindings) { state_->bindings = bindings; }

void Input::handle(const SDL_Event& event, const render::Viewport& window) {
    input::InputLatch& latch = state_->latch;
    switch (event.type) {
    case SDL_KEYDOWN:
        if (event.key.repeat == 0 && !is_fullscreen_key(event) && !is_perf_overlay_key(event)) {
            latch.press(key_of(event.key));
            state_->device = input::Device::keyboard;
            state_->touched_last = false;
        }
        break;
    case SDL_KEYUP:
        latch.release(key_of(event.key));
        break;
    case SDL_TEXTINPUT:
        type(event.text.text, "");
        break;
    case SDL_TEXTEDITING:
        type("", event.edit.text);
        break;
    case SDL_TEXTEDITING_EXT: // A composition that is too long for the event above.
        type("", event.editExt.text);
        SDL_free(event.editExt.text);
        break;
    case SDL_MOUSEMOTION:
        latch.move_pointer(window.to_logical({event.motion.x, event.motion.y}));
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event.button.button == SDL_BUTTON_LEFT) {
            latch.move_pointer(window.to_logical({event.button.x, event.button.y}));
            latch.set_pointer_button(event.button.state == SDL_PRESSED);
        } else if (event.button.button == SDL_BUTTON_RIGHT && event.button.state == SDL_PRESSED) {
            latch.go_back();
        }
        break;
    case SDL_MOUSEWHEEL:
        latch.turn_wheel(-event.wheel.y);
        break;
    case SDL_DROPFILE:
        latch.drop_file(event.drop.file);
        break;
    case SDL_WINDOWEVENT:
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event.window.event == SDL_WINDOWEVENT_MINIMIZED) {
            latch.interrupt();
        } else if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED && !state_->typing) {
            // An input method editor (IME), as for Japanese, would intercept the keys. On Windows,
            // SDL can turn it off only for a window that has the focus.
            SDL_StopTextInput();
        }
        break;
    default:
        if (state_->pads.handle(event, state_->bindings.dead_zone, latch)) {
            state_->device = input::Device::pad;
            state_->touched_last = false;
        }
    }
}

void Input::touch_button(input::Action action, bool down) {
    state_->touched_last = true;
    const std::vector<input::Control>& bound = state_->bindings[action];
    const auto button = std::ranges::find(bound, input::Device::pad, &input::Control::device);
    if (button != bound.end()) {
        down ? state_->latch.press(*button, touch_pad) : state_->latch.release(*button, touch_pad);
    }
}

void Input::drag_finger(glm::vec2 by) {
    state_->touched_last = true;
    state_->latch.drag_finger(by);
}

void Input::lift_finger() { state_->latch.lift_finger(); }

void Input::drop_file(std::string path) { state_->latch.drop_file(std::move(path)); }

void Input::interrupt() { state_->latch.interrupt(); }

void Input::set_typing(bool on) {
    if (std::exchange(state_->typing, on) != on) {
        state_->composition.clear();
        on ? SDL_StartTextInput() : SDL_StopTextInput();
    }
}

void Input::type(std::string_view text, std::string_view composition) {
    state_->text += text;
    state_->composition = composition;
}

input::UiInput Input::take() {
    input::UiInput taken = state_->latch.take(state_->bindings);
    taken.text = std::exchange(state_->text, {});
    taken.composition = state_->composition;
    return taken;
}

input::Prompts Input::prompts() const {
    input::Prompts prompts;
    for (std::size_t i = 0; i < prompts.names.size(); ++i) {
        const std::vector<input::Control>& bound = state_->bindings.controls.at(i);
        const auto first = std::find_if(bound.begin(), bound.end(), [&](const auto& control) {
            return control.device == state_->device;
        });
        prompts.names.at(i) = first == bound.end() ? "none" : label(*first);
        if (state_->touched_last && i < touch_labels.size() && !touch_labels.at(i).empty()) {
            prompts.names.at(i) = tr(touch_labels.at(i));
        }
    }
    return prompts;
}

std::string Input::label(const input::Control& control) const {
    return control.device == input::Device::pad ? state_->pads.label(control.name)
                                                : key_label(control.name);
}

void Input::rumble(float strength) {
    if (strength > 0 && state_->bindings.rumble && state_->device == input::Device::pad) {
        state_->pads.rumble(strength);
    }
}

bool is_perf_overlay_key(const SDL_Event& event) {
    return event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_F3;
}

bool is_fullscreen_key(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN || (event.key.keysym.mod & KMOD_ALT) == 0) {
        return false;
    }
    const SDL_Scancode key = event.key.keysym.scancode;
    return key == SDL_SCANCODE_RETURN || key == SDL_SCANCODE_KP_ENTER;
}

} // namespace tractrix::platform
