#include "platform/input/input.hpp"
#include "platform/input/key_names.hpp"
#include "screens/menus/options.hpp"
#include "screens/player.hpp"
#include "sdl/raii.hpp"
#include "ui/warning_banner.hpp"

namespace tractrix::test {
namespace {

using input::Action;
using input::Device;

/// Gives points at once, and is won after `ticks`.
std::shared_ptr<const content::PackList> generous_pack(int ticks, const std::string& then = "") {
    return pack_with({"section('a', function() pickup('score', 200, 288) wait(30) " + then +
                      " wait(" + std::to_string(ticks) + ") end)"},
                     "[tuning.ship]\nlives = 1");
}

Uint32 video_for_a_virtual_pad() {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return SDL_INIT_VIDEO;
}

constexpr auto pad_a = SDL_CONTROLLER_BUTTON_A;
constexpr auto pad_b = SDL_CONTROLLER_BUTTON_B;
constexpr auto pad_down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
constexpr auto pad_left = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
constexpr auto pad_right = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
constexpr auto pad_start = SDL_CONTROLLER_BUTTON_START;

/// A player with nothing but a pad, which reaches the screens by way of SDL.
struct PadPlayer : TempDir, Player {
    PadPlayer() {
        context.assets = assets_dir();
        context.data_dir = path();
        context.profile = profile::Profile(path());
        const int index =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        pad.reset(SDL_JoystickOpen(index));
        REQUIRE(pad);
        trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
        trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
        static_cast<void>(take());
    }

    void trigger(SDL_GameControllerAxis axis, Sint16 value) const {
        SDL_JoystickSetVirtualAxis(pad.get(), axis, value);
    }

    input::UiInput take() {
        input.bind(profile::bindings_of(context.profile.settings));
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            input.handle(event, {});
        }
        return input.take();
    }

    void tap(std::initializer_list<SDL_GameControllerButton> buttons) {
        for (const SDL_GameControllerButton button : buttons) {
            for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
                SDL_JoystickSetVirtualButton(pad.get(), button, static_cast<Uint8>(state));
                tick(take());
            }
        }
    }

    void go_to(std::string_view label) {
        const auto lit = [&] { return sees(label) && find(label)->colour == draw::palette::white; };
        for (int i = 0; i < 30 && !lit(); ++i) {
            tap({pad_down});
        }
        REQUIRE_MESSAGE(lit(), "the pad cannot reach ", label);
    }

    void open(std::string_view label) {
        go_to(label);
        tap({pad_a});
    }

    sdl::Subsystem video{video_for_a_virtual_pad()};
    platform::Input input;
    sdl::Owned<SDL_Joystick, SDL_JoystickClose> pad;
};

} // namespace

TEST_CASE_FIXTURE(PadPlayer, "a pad alone opens and leaves every menu of the title, and quits") {
    for (const char* entry :
         {"Practice", "Replays", "Lessons", "Mods", "Scores", "Options", "How to play"}) {
        CAPTURE(entry);
        open(entry);
        CHECK(stack.size() == 2);
        tap({pad_down, pad_b});
        REQUIRE(stack.size() == 1);
    }
    open("Quit");
    CHECK(stack.empty());
}

TEST_CASE_FIXTURE(PadPlayer, "a pad alone works a lesson") {
    open("Lessons");
    tap({pad_a, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER});
    CHECK(sees("or behind?"));
    trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MAX);
    tick(take());
    CHECK(sees("BROKEN"));
    tap({pad_b, pad_b});
    CHECK(stack.size() == 1);
}

TEST_CASE_FIXTURE(PadPlayer,
                  "a pad alone changes options and its own buttons, from the pause menu") {
    tap({pad_a, pad_start});
    open("Options");
    go_to("Music volume");
    tap({pad_left});
    CHECK(context.profile.settings.music_volume == 60);
    open("High contrast");
    CHECK(screens::preferences_of(context.profile.settings).high_contrast);
    open("Controls");
    tap({pad_left});
    go_to("Confirm");
    tap({pad_a, pad_b});
    CHECK(sees("a is now Back"));
    tap({pad_a, pad_a});
    CHECK(sees("PAUSED"));
    tap({pad_start});
    CHECK(stack.top().shows_gameplay());
}

TEST_CASE_FIXTURE(PadPlayer, "a pad alone signs a high score, which keeps its replay") {
    context.profile.settings.game_speed = 80;
    play(generous_pack(30));
    wait_to_see("ALL CLEAR");
    wait(ui::input_delay_ticks);
    open("Enter your name");
    tap({pad_a, pad_right, pad_a, pad_b, pad_down, pad_a, pad_start});
    CHECK(sees("AK"));
    CHECK(sees("80% speed"));

    std::filesystem::remove_all(path() / "replays");
    go_to("Back");
    tap({pad_down, pad_a});
    CHECK(stack.top().shows_gameplay());
    context.profile.save();
    CHECK(profile::Profile(path()).scores().at(0).name == "AK");
}

TEST_CASE_FIXTURE(Player, "a name is typed in the keyboard's layout, even with keys that confirm") {
    context.profile.settings.name = "OLD";
    play(generous_pack(30));
    wait_to_see("ALL CLEAR");
    wait(ui::input_delay_ticks);
    choose("Enter your name");
    for (const auto& [name, text] :
         {std::pair{"Z", "z"}, {";", "Ö"}, {";", "Ö"}, {"Backspace", ""}, {"Return", ""}}) {
        const input::Control key{Device::keyboard, name};
        const input::Actions meant = actions_of(input::default_bindings(), key);
        tick({.held = meant, .pressed = meant, .repeated = meant, .control = key, .text = text});
    }
    CHECK(sees("HIGH SCORES"));
    CHECK(context.profile.scores().at(0).name == "ZÖ");
}

TEST_CASE_FIXTURE(Player, "a name is composed with an IME, which is off during play") {
    play(generous_pack(30));
    CHECK_FALSE(stack.top().text_field());
    wait_to_see("ALL CLEAR");
    wait(ui::input_delay_ticks);
    choose("Enter your name");
    CHECK(stack.top().text_field());
    tick({.composition = "だんまく"});
    CHECK(sees("だんまく"));
    CHECK(context.profile.scores().at(0).name.empty());
    // The Enter that ends the composition must not also finish the name.
    tick({.pressed = {Action::confirm},
          .control = input::Control{Device::keyboard, "Return"},
          .text = "弾幕"});
    tick({.text = "あいうえおかきくけこ"});
    CHECK(context.profile.scores().at(0).name == "弾幕あいうえおかきく");
}

TEST_CASE_FIXTURE(Player, "after the arrows Z picks a letter, and a name is kept only when done") {
    play(generous_pack(30));
    wait_to_see("ALL CLEAR");
    wait(ui::input_delay_ticks);
    choose("Enter your name");
    for (const char* name : {"Right", "Z", "Z"}) {
        const input::Control key{Device::keyboard, name};
        const input::Actions meant = actions_of(input::default_bindings(), key);
        tick({.held = meant,
              .pressed = meant,
              .repeated = meant,
              .control = key,
              .text = key.name == "Z" ? "z" : ""});
    }
    CHECK(context.profile.scores().at(0).name == "BB");
    CHECK(context.profile.settings.name.empty());
    press(Action::pause);
    CHECK(context.profile.settings.name == "BB");
}

TEST_CASE_FIXTURE(Player,
                  "the x-ray warns that stopping time ends scoring, and the results say so") {
    play(generous_pack(30));
    press(Action::xray);
    CHECK(sees("frozen or slowed sets no high score"));
    press(Action::freeze);
    press(Action::freeze);
    wait_to_see("assisted: no high score");
}

TEST_CASE_FIXTURE(Player, "a game that is left keeps its score, unless time was stopped in it") {
    play(generous_pack(6000));
    wait(30);
    hold_retry();
    REQUIRE(context.profile.scores().size() == 1);
    wait(30);
    press(Action::xray);
    press(Action::freeze);
    stack.apply(ui::quit());
    CHECK(context.profile.scores().size() == 1);
}

TEST_CASE_FIXTURE(Player, "once a name is entered, the cursor is on the next row") {
    play(generous_pack(30));
    wait_to_see("Enter your name");
    wait(ui::input_delay_ticks);
    press(Action::confirm);
    press(Action::pause); // The name is done.
    press(Action::back);  // Closes the table of scores.
    CHECK(sees("Change your name"));
    press(Action::confirm);
    CHECK(stack.size() == 1);
}

TEST_CASE_FIXTURE(Player, "a continue ends scoring") {
    const auto session = play(generous_pack(30, R"(
        enemy { name = 'mine', hp = 1000, radius = 14, run = function(e) wait(200) e:remove() end }(200, 288)
        wait(300) for _ = 1, 9 do pickup('score', 200, 288) end)"));
    wait_to_see("GAME OVER");
    const std::int64_t first_credit = session->run().world().score.points;
    wait(ui::input_delay_ticks);
    choose("Continue");
    wait_to_see("ALL CLEAR");
    CHECK(session->run().world().score.points > first_credit);
    CHECK_FALSE(sees("Enter your name"));
    REQUIRE(context.profile.scores().size() == 1);
    CHECK(context.profile.scores()[0].points == first_credit);
}

TEST_CASE_FIXTURE(Player, "auto-fire shoots with nothing held") {
    const auto session = play(context.campaign);
    wait(60);
    CHECK(session->run().world().shots.empty());
    context.profile.settings.auto_fire = true;
    wait(20);
    CHECK_FALSE(session->run().world().shots.empty());
}

TEST_CASE_FIXTURE(Player, "waiting for a key ends with Esc or by itself, and changes nothing") {
    choose("Options");
    choose("Controls");
    choose("Left Shift");
    CHECK(sees("Press a key for Focus"));
    tick({.pressed = {Action::back}, .control = input::Control{Device::keyboard, "Escape"}});
    choose("Left Shift");
    wait(300);
    CHECK_FALSE(sees("Press a key"));
    CHECK(context.profile.settings == profile::Settings{});
}

TEST_CASE("a control's name may be in any case, but must be a real one") {
    CHECK(platform::canonical_name_of({Device::keyboard, "left shift"}) == "Left Shift");
    CHECK_FALSE(platform::canonical_name_of({Device::keyboard, "Banana"}));
    CHECK_FALSE(platform::canonical_name_of({Device::pad, "leftx"}));
    for (const auto& controls : input::default_bindings().controls) {
        for (const input::Control& control : controls) {
            CHECK(platform::canonical_name_of(control) == control.name);
        }
    }
}

TEST_CASE("a warning shows once, and goes by itself") {
    ui::WarningBanner warnings;
    warnings.add({.summary = "No room", .detail = "scores.toml: the disk is full"});
    warnings.add({.summary = "No room", .detail = "scores.toml: the disk is full"});
    draw::List list;
    warnings.draw({}, list);
    CHECK_FALSE(list.empty());
    for (int i = 0; i < 600; ++i) {
        warnings.tick();
    }
    list.clear();
    warnings.draw({}, list);
    CHECK(list.empty());
}

} // namespace tractrix::test
