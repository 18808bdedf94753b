// Tests the real game loop, using SDL's dummy drivers and a fake clock. The tests read the window's
// pixels to see on which frame a key press takes effect.

#include "app/loop.hpp"
#include "app/perf_overlay.hpp"
#include "support/folders.hpp"

#include <SDL.h>
#include <doctest/doctest.h>

using namespace tractrix;
using namespace std::chrono_literals;

namespace {

/// A screen that is blue until `fire` is pressed, and white afterwards.
class Lamp final : public ui::Screen {
public:
    ui::Transition update(const input::UiInput& input, ui::Context& /*context*/,
                          draw::Cues& /*cues*/) override {
        lit_ = lit_ || input.pressed.has(input::Action::fire);
        return ui::stay();
    }

    void draw(const ui::Context& /*context*/, float /*alpha*/, draw::List& list) const override {
        list.emplace_back(draw::Box{{.centre = {480, 270}, .size = {960, 540}},
                                    draw::rgb(lit_ ? 0xffffff : 0x0000ff)});
    }

private:
    bool lit_ = false;
};

/// A screen that takes time on a fake clock, and closes after sixty updates.
struct Worker final : ui::Screen {
    enum class Work : std::uint8_t { playing, seeking, in_spare_time };

    Worker(Work sort, app::FramePacer::Time& clock) : work(sort), time(&clock) {}

    ui::Transition update(const input::UiInput& /*input*/, ui::Context& /*context*/,
                          draw::Cues& /*cues*/) override {
        return ++updates < 60 ? ui::stay() : ui::quit();
    }
    void draw(const ui::Context& /*context*/, float /*alpha*/,
              draw::List& /*list*/) const override {
        *time += work == Work::in_spare_time ? 0ms : 20ms;
    }
    void use_spare_time(std::chrono::nanoseconds spare) override {
        *time += work == Work::in_spare_time ? 2 * spare : 0ms;
    }
    [[nodiscard]] bool is_seeking() const override { return work == Work::seeking; }

    Work work;
    app::FramePacer::Time* time;
    int updates = 0;
};

/// The colour of a pixel near the top left corner of the frame that was last presented.
Uint32 presented_colour() {
    SDL_Window* window = nullptr;
    for (Uint32 id = 1; !window && id < 100; ++id) {
        window = SDL_GetWindowFromID(id);
    }
    const SDL_Surface* surface = SDL_GetWindowSurface(window);
    REQUIRE(surface);
    return static_cast<const Uint32*>(surface->pixels)[100 * surface->w + 12] & 0xffffff;
}

void send(SDL_EventType type, SDL_Scancode key = SDL_SCANCODE_UNKNOWN) {
    SDL_Event event{};
    event.key = {.type = type, .keysym = {key, SDL_GetKeyFromScancode(key)}};
    SDL_PushEvent(&event);
}

void use_dummy_drivers() {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
}

/// Runs the real loop for six frames on a fake clock, and returns the colour that each frame
/// presented. The key goes down at the very end of the sleep after the third frame.
std::vector<Uint32> frames_around_pressing(SDL_Scancode key) {
    use_dummy_drivers();
    const test::TempDir data;
    ui::Context context = app::make_context({.data_dir = data.path().string()});
    screens::ScreenStack stack;
    stack.apply(ui::push(std::make_unique<Lamp>()));

    app::FramePacer::Time time{};
    std::vector<Uint32> colours;
    const auto sleep = [&](app::FramePacer::Time /*duration*/) {
        colours.push_back(presented_colour());
        time += 600ms;
        if (colours.size() == 3) {
            send(SDL_KEYDOWN, key);
        } else if (colours.size() == 6) {
            send(SDL_QUIT);
        }
    };
    app::run_in_window(context, stack, {[&] { return time; }, sleep});
    return colours;
}

} // namespace

TEST_CASE("a key pressed as the loop wakes is read, ticked and presented before it sleeps again") {
    const std::vector<Uint32> colours = frames_around_pressing(SDL_SCANCODE_Z);
    CHECK(colours.at(2) == 0x0000ff);
    CHECK(colours.at(3) == 0xffffff);
}

TEST_CASE("F3 lays the performance overlay over any screen") {
    const std::vector<Uint32> colours = frames_around_pressing(SDL_SCANCODE_F3);
    CHECK(colours.at(2) == 0x0000ff);
    CHECK(colours.at(3) < 0x101060);
}

TEST_CASE("slow frames cost the backdrop, but not if seeking or spare work made them slow") {
    use_dummy_drivers();
    const test::TempDir data;
    ui::Context context = app::make_context({.data_dir = data.path().string()});
    const auto keeps_backdrop = [&](Worker::Work work) {
        app::FramePacer::Time time{};
        screens::ScreenStack stack;
        stack.apply(ui::push(std::make_unique<Worker>(work, time)));
        const app::Clock clock{[&] { return time; }, [&](auto duration) { time += duration; }};
        return app::run_in_window(context, stack, clock).quality.scenery;
    };
    CHECK_FALSE(keeps_backdrop(Worker::Work::playing));
    CHECK(keeps_backdrop(Worker::Work::seeking));
    CHECK(keeps_backdrop(Worker::Work::in_spare_time));
}

TEST_CASE("Alt+Enter interrupts play") {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    platform::Window window;
    window.poll();
    REQUIRE(!window.input().take().interrupted);
    SDL_Event event{};
    event.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT}};
    SDL_PushEvent(&event);
    window.poll();
    CHECK(window.fullscreen());
    CHECK(window.input().take().interrupted);
}

TEST_CASE("the performance overlay gives the rate, the time of a frame and of a tick, and counts") {
    app::PerfOverlay perf_overlay;
    for (int i = 0; i <= 25; ++i) {
        perf_overlay.record({.start = i * 20ms,
                             .ticks = 2,
                             .tick_time = 1ms,
                             .work = i == 9 ? 29ms : 4ms,
                             .commands = 70,
                             .draw_calls = 6});
    }
    sim::World world;
    world.shots.resize(3);
    draw::List list;
    perf_overlay.draw(&world, list);
    std::string said;
    for (const draw::Command& command : list) {
        if (const auto* text = std::get_if<draw::Text>(&command)) {
            said += text->text + "\n";
        }
    }
    CHECK(said == "rate  50 frames a second\nframe 5.00 ms, worst 29.00\ntick  0.50 ms\n"
                  "draw  70 commands, 6 calls\n0 bullets, 0 enemies\n3 shots, 0 missiles\n");
}
