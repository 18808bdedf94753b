// These tests send SDL events to platform::Input and check the actions that come out. They need no
// hardware: key events are built by hand, and the gamepad is one of SDL's virtual joysticks.

#include "platform/input/button_labels.hpp"
#include "platform/input/input.hpp"
#include "sdl/raii.hpp"

#include <doctest/doctest.h>

using namespace tractrix;
using input::Action;
using input::Actions;

namespace {

Uint32 video_with_no_display() {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return SDL_INIT_VIDEO;
}

struct InputFixture {
    sdl::Subsystem video{video_with_no_display()};
    platform::Input input;

    void key(Uint32 type, SDL_Scancode scancode, Uint16 modifiers = 0) {
        SDL_Event event{};
        event.key = {.type = type,
                     .keysym = {.scancode = scancode, .sym = SDLK_y, .mod = modifiers}};
        input.handle(event, {});
    }

    input::UiInput tick() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            input.handle(event, {});
        }
        return input.take();
    }
};

class VirtualPad {
public:
    explicit VirtualPad(InputFixture& fixture) {
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                  .naxes = SDL_CONTROLLER_AXIS_MAX,
                                                  .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                                  .userdata = &rumbled,
                                                  .Rumble = note_rumble};
        index_ = SDL_JoystickAttachVirtualEx(&description);
        joystick_.reset(SDL_JoystickOpen(index_));
        REQUIRE(joystick_);
        axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
        axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
        fixture.tick();
    }
    ~VirtualPad() { SDL_JoystickDetachVirtual(index_); }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    void button(SDL_GameControllerButton which, bool down) {
        SDL_JoystickSetVirtualButton(joystick_.get(), which, down ? SDL_PRESSED : SDL_RELEASED);
    }
    void axis(SDL_GameControllerAxis which, float value) {
        SDL_JoystickSetVirtualAxis(joystick_.get(), which, static_cast<Sint16>(value * 32767));
    }

    int rumbled = 0;

private:
    static int note_rumble(void* level, Uint16 low, Uint16 /*high*/) {
        *static_cast<int*>(level) = low;
        return 0;
    }

    int index_ = 0;
    sdl::Owned<SDL_Joystick, SDL_JoystickClose> joystick_;
};

/// A joystick that SDL has no mapping for.
struct UnknownStick {
    UnknownStick(InputFixture& fixture, SDL_JoystickType type, int buttons, const char* name) {
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .type = static_cast<Uint16>(type),
                                                  .naxes = 4,
                                                  .nbuttons = static_cast<Uint16>(buttons),
                                                  .nhats = 1,
                                                  .name = name};
        index = SDL_JoystickAttachVirtualEx(&description);
        joystick.reset(SDL_JoystickOpen(index));
        REQUIRE(joystick);
        fixture.tick();
    }
    ~UnknownStick() { SDL_JoystickDetachVirtual(index); }
    UnknownStick(const UnknownStick&) = delete;
    UnknownStick& operator=(const UnknownStick&) = delete;

    int index = 0;
    sdl::Owned<SDL_Joystick, SDL_JoystickClose> joystick;
};

} // namespace

TEST_CASE_FIXTURE(InputFixture, "a key goes by its position, not by the letter on it") {
    key(SDL_KEYDOWN, SDL_SCANCODE_Z);
    key(SDL_KEYUP, SDL_SCANCODE_Z);
    CHECK(tick().pressed == Actions{Action::fire, Action::confirm});
}

TEST_CASE_FIXTURE(InputFixture, "every default key is one that SDL knows by that name") {
    for (const auto& controls : input::default_bindings().controls) {
        for (const input::Control& control : controls) {
            if (control.device == input::Device::keyboard) {
                key(SDL_KEYDOWN, SDL_GetScancodeFromName(control.name.c_str()));
                key(SDL_KEYUP, SDL_GetScancodeFromName(control.name.c_str()));
                CHECK(tick().control == control);
            }
        }
    }
}

TEST_CASE_FIXTURE(InputFixture, "a key that SDL has no name for can be bound") {
    input::Bindings bindings = input::default_bindings();
    bindings[Action::bomb] = {{input::Device::keyboard, "NonUSBackslash"}};
    input.bind(bindings);
    key(SDL_KEYDOWN, SDL_SCANCODE_INTERNATIONAL1);
    CHECK(tick().control == input::Control{input::Device::keyboard, "International 1"});
    key(SDL_KEYDOWN, SDL_SCANCODE_NONUSBACKSLASH);
    CHECK(tick().pressed == Actions{Action::bomb});
}

TEST_CASE_FIXTURE(InputFixture, "gaining the focus turns off text input, and with it the IME") {
    const sdl::OwnedWindow window(SDL_CreateWindow("", 0, 0, 1, 1, 0));
    tick();
    SDL_StartTextInput();
    REQUIRE(SDL_IsTextInputActive() == SDL_TRUE);
    SDL_Event event{};
    event.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED};
    input.handle(event, {});
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
}

TEST_CASE_FIXTURE(InputFixture, "Enter confirms, but never with Alt") {
    key(SDL_KEYDOWN, SDL_SCANCODE_RETURN, KMOD_LALT);
    CHECK(!tick().held.any());
    key(SDL_KEYUP, SDL_SCANCODE_RETURN);
    key(SDL_KEYDOWN, SDL_SCANCODE_RETURN);
    CHECK(tick().pressed == Actions{Action::confirm});
}

TEST_CASE_FIXTURE(InputFixture, "losing focus interrupts") {
    SDL_Event event{};
    event.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST};
    input.handle(event, {});
    CHECK(tick().interrupted);
}

TEST_CASE_FIXTURE(InputFixture, "the mouse is in logical pixels, whatever the window's shape") {
    SDL_Event event{};
    event.motion = {.type = SDL_MOUSEMOTION, .x = 480, .y = 260};
    input.handle(event, render::letterbox({1920, 1200}));
    CHECK(tick().pointer.at == glm::vec2{240, 100});
}

TEST_CASE_FIXTURE(InputFixture, "a dropped file is reported once") {
    std::string path = "mods/säg.zip";
    SDL_Event event{};
    event.drop = {.type = SDL_DROPFILE, .file = path.data()};
    input.handle(event, {});
    CHECK(tick().dropped_file == path);
    CHECK(tick().dropped_file.empty());
}

TEST_CASE_FIXTURE(InputFixture, "prompts follow the device that was last used") {
    VirtualPad pad(*this);
    CHECK(input.prompts()[Action::focus] == "Shift");
    pad.button(SDL_CONTROLLER_BUTTON_A, true);
    CHECK(tick().pressed == Actions{Action::fire, Action::confirm});
    CHECK(input.prompts()[Action::focus] == "RT");
    key(SDL_KEYDOWN, SDL_SCANCODE_LEFT);
    CHECK(input.prompts()[Action::fire] == "Z");
}

TEST_CASE_FIXTURE(InputFixture, "a stick has a round dead zone and eight equal sectors") {
    VirtualPad pad(*this);
    const auto push_stick = [&](float x, float y) {
        pad.axis(SDL_CONTROLLER_AXIS_LEFTX, x);
        pad.axis(SDL_CONTROLLER_AXIS_LEFTY, y);
        tick();
        return tick().held;
    };
    CHECK(push_stick(0.25f, 0) == Actions{});
    CHECK(push_stick(0.25f, 0.25f) == Actions{Action::right, Action::down});
    CHECK(push_stick(-0.9f, -0.25f) == Actions{Action::left});
    CHECK(push_stick(-0.9f, -0.45f) == Actions{Action::left, Action::up});
    CHECK(push_stick(0, 0) == Actions{});

    input::Bindings worn = input::default_bindings();
    worn.dead_zone = 0.6f;
    input.bind(worn);
    CHECK(push_stick(0.5f, 0) == Actions{});
}

TEST_CASE_FIXTURE(InputFixture,
                  "a stick pushed almost straight takes no step sideways on its way") {
    VirtualPad pad(*this);
    pad.axis(SDL_CONTROLLER_AXIS_LEFTX, 0.32f);
    pad.axis(SDL_CONTROLLER_AXIS_LEFTY, 0.95f);
    CHECK(tick().pressed == Actions{Action::down});
}

TEST_CASE_FIXTURE(InputFixture, "a trigger is a button") {
    VirtualPad pad(*this);
    pad.axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    CHECK(tick().held == Actions{Action::focus});
}

TEST_CASE_FIXTURE(InputFixture,
                  "unplugging the pad in use interrupts, and it works when plugged in again") {
    for (int time = 0; time < 2; ++time) {
        {
            VirtualPad pad(*this);
            pad.button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
            CHECK(tick().held == Actions{Action::left});
        }
        const input::UiInput after = tick();
        CHECK(after.interrupted);
        CHECK(!after.held.any());
    }
}

TEST_CASE_FIXTURE(InputFixture, "unplugging a pad that nobody is using interrupts nothing") {
    { const VirtualPad pad(*this); }
    CHECK(!tick().interrupted);
}

TEST_CASE_FIXTURE(InputFixture, "only a pad in use rumbles") {
    VirtualPad pad(*this);
    input.rumble(1);
    CHECK(pad.rumbled == 0);
    pad.button(SDL_CONTROLLER_BUTTON_A, true);
    tick();
    input.rumble(0.5f);
    CHECK(pad.rumbled == 32767);
    CHECK(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, SDL_FALSE) == SDL_TRUE);
}

TEST_CASE("a button is labelled with what is printed on each make of pad") {
    const auto labels = [](SDL_GameControllerType type) {
        std::string text;
        for (const char* button : {"a", "leftshoulder", "righttrigger", "back", "start"}) {
            text += platform::button_label(type, button) + " ";
        }
        return text;
    };
    CHECK(labels(SDL_CONTROLLER_TYPE_XBOX360) == "A LB RT Back Start ");
    CHECK(labels(SDL_CONTROLLER_TYPE_PS3) == "Cross L1 R2 Select Start ");
    CHECK(labels(SDL_CONTROLLER_TYPE_PS4) == "Cross L1 R2 Share Options ");
    CHECK(labels(SDL_CONTROLLER_TYPE_PS5) == "Cross L1 R2 Create Options ");
    CHECK(labels(SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO) == "A L ZR - + ");
    CHECK(labels(SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR) == "A L ZR - + ");
}

TEST_CASE_FIXTURE(InputFixture,
                  "an arcade stick that SDL does not know plays, each time it is plugged in") {
    for (int time = 0; time < 2; ++time) {
        {
            const UnknownStick stick(*this, SDL_JOYSTICK_TYPE_ARCADE_STICK, 6, "Six buttons");
            SDL_Joystick* joystick = stick.joystick.get();
            SDL_JoystickSetVirtualHat(joystick, 0, SDL_HAT_LEFTUP);
            CHECK(tick().held == Actions{Action::left, Action::up});
            SDL_JoystickSetVirtualHat(joystick, 0, SDL_HAT_CENTERED);
            SDL_JoystickSetVirtualAxis(joystick, 1, SDL_JOYSTICK_AXIS_MAX);
            SDL_JoystickSetVirtualAxis(joystick, 2, SDL_JOYSTICK_AXIS_MIN);
            CHECK(tick().held == Actions{Action::down});
            for (const auto& [button, action] : {std::pair{0, Action::fire},
                                                 {1, Action::bomb},
                                                 {2, Action::reel},
                                                 {3, Action::focus},
                                                 {5, Action::pause}}) {
                SDL_JoystickSetVirtualButton(joystick, button, SDL_PRESSED);
                CHECK(tick().pressed.has(action));
                CHECK(input.prompts()[action] == "B" + std::to_string(button + 1));
            }
        }
        CHECK(tick().interrupted);
    }
}

TEST_CASE_FIXTURE(InputFixture, "a throttle or an accelerometer does not steer") {
    for (const auto& [type, buttons] :
         {std::pair{SDL_JOYSTICK_TYPE_THROTTLE, 4}, {SDL_JOYSTICK_TYPE_UNKNOWN, 0}}) {
        const UnknownStick stick(*this, type, buttons, "Not a pad");
        SDL_JoystickSetVirtualAxis(stick.joystick.get(), 0, SDL_JOYSTICK_AXIS_MAX);
        CHECK(!tick().held.any());
    }
}

TEST_CASE_FIXTURE(InputFixture, "text input is on only for typing, and a composition lasts") {
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
    input.set_typing(true);
    CHECK(SDL_IsTextInputActive() == SDL_TRUE);
    SDL_Event event{};
    event.edit = {.type = SDL_TEXTEDITING, .text = "たま"};
    input.handle(event, {});
    CHECK(tick().composition == "たま");
    CHECK(tick().composition == "たま");
    event.text = {.type = SDL_TEXTINPUT, .text = "弾"};
    input.handle(event, {});
    const input::UiInput typed = tick();
    CHECK(typed.text == "弾");
    CHECK(typed.composition.empty());
    CHECK(tick().text.empty());
    input.set_typing(false);
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
}
