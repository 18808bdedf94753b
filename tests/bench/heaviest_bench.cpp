// Finds the campaign's heaviest scene, and plays it through the game's own loop with no GPU.

#include "app/loop.hpp"
#include "bench/bench.hpp"
#include "bench/drawing.hpp"
#include "pilot/pilot.hpp"
#include "session/session.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include <numeric>

namespace tractrix::bench {
namespace {

constexpr int sample_ticks = 60; ///< Between the frames that the search draws.
constexpr int scene_samples = 8;
constexpr int lead_in_ticks = 60; ///< Played but not measured, while the looks are rasterised.
constexpr int min_drawn_height = 540;
constexpr double frame_ms = 1000.0 / 60;

struct Scene {
    double cost = 0;
    run::RunSpec spec;
    std::vector<sim::Input> inputs; ///< From the start of the stage to the end of the scene.
    std::string section;
};

/// The costliest stretch of a stage to draw.
Scene heaviest_in(const run::RunSpec& spec, pilot::Skill skill, const ui::Context& context,
                  render::Renderer& renderer) {
    session::Session session(spec);
    pilot::Pilot pilot(skill, spec.seed);
    std::vector<sim::Input> inputs;
    std::vector<double> costs;
    std::vector<std::string> sections;
    draw::List list;
    const auto draw = [&] {
        list.clear();
        session.draw(context, 1, list);
        renderer.draw(list);
    };
    Scene heaviest;
    while (session.run().result() == run::Result::running) {
        draw::Cues cues;
        session.tick(inputs.emplace_back(pilot.decide(session.run().world())), cues);
        if (inputs.size() % sample_ticks != 0) {
            continue;
        }
        sections.push_back(session.run().section());
        costs.push_back(best_of(2, [&] { return cpu_seconds(draw); }));
        if (costs.size() > scene_samples) {
            const double cost = std::accumulate(costs.end() - scene_samples, costs.end(), 0.0);
            if (cost > heaviest.cost) {
                heaviest = {cost, spec, inputs, sections.end()[-scene_samples / 2]};
            }
        }
    }
    return heaviest;
}

/// The expert makes the most explosions, and the idle pilot leaves the most bullets.
Scene heaviest_of_campaign(ui::Context& context) {
    render::Renderer renderer({960, 540});
    renderer.use(*context.campaign);
    context.metrics = renderer.metrics();
    Scene heaviest;
    for (int stage = 1; stage <= static_cast<int>(context.campaign->stages.size()); ++stage) {
        for (const pilot::Skill skill : {pilot::Skill::idle, pilot::Skill::expert}) {
            const run::RunSpec spec{.packs = context.campaign,
                                    .difficulty = sim::Difficulty::hard,
                                    .stage = stage,
                                    .invulnerable = true};
            if (Scene scene = heaviest_in(spec, skill, context, renderer);
                scene.cost > heaviest.cost) {
                heaviest = std::move(scene);
            }
        }
    }
    return heaviest;
}

class SceneScreen final : public ui::Screen {
public:
    explicit SceneScreen(const Scene& scene) : scene_(scene), session_(scene.spec) {
        while (ticks_left() > scene_samples * sample_ticks + lead_in_ticks) {
            draw::Cues unheard;
            play_tick(unheard);
        }
    }

    ui::Transition update(const input::UiInput& /*input*/, ui::Context& /*context*/,
                          draw::Cues& cues) override {
        play_tick(cues);
        return ticks_left() > 0 ? ui::stay() : ui::quit();
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        session_.draw(context, alpha, list);
    }

    [[nodiscard]] bool shows_gameplay() const override { return true; }
    [[nodiscard]] const sim::World* world() const override { return &session_.run().world(); }
    [[nodiscard]] int ticks_left() const {
        return static_cast<int>(scene_.inputs.size()) - played_;
    }

private:
    void play_tick(draw::Cues& cues) { session_.tick(scene_.inputs[played_++], cues); }

    const Scene& scene_;
    session::Session session_;
    int played_ = 0;
};

/// The loop opened it, and without a window manager there is nobody else to ask.
void resize_the_window(glm::ivec2 size) {
    constexpr Uint32 max_windows = 64;
    for (Uint32 id = 1; id < max_windows; ++id) {
        if (SDL_Window* window = SDL_GetWindowFromID(id)) {
            SDL_SetWindowSize(window, size.x, size.y);
            SDL_SetWindowPosition(window, 0, 0);
        }
    }
}

/// Prints a row, and returns whether it meets the target. The quality never rises during play, so
/// that of the last frame is the lowest.
bool play_scene(const Scene& scene, ui::Context& context, glm::ivec2 size) {
    const test::Desktop desktop(size.x, size.y);
    draw_on(desktop, "software");
    auto screen = std::make_unique<SceneScreen>(scene);
    const SceneScreen& playing = *screen;
    screens::ScreenStack stack;
    stack.apply(ui::push(std::move(screen)));

    std::vector<double> times;
    std::vector<double> cpu_times;
    std::clock_t cpu_woken = 0;
    std::size_t bullets = 0;
    std::optional<app::FramePacer::Time> woken;
    const app::Clock real = app::real_clock();
    const auto note_frame = [&](app::FramePacer::Time rest) {
        if (!woken) {
            resize_the_window(size);
        } else if (!stack.empty() && playing.ticks_left() < scene_samples * sample_ticks) {
            times.push_back(std::chrono::duration<double, std::milli>(real.now() - *woken).count());
            cpu_times.push_back(1000.0 * static_cast<double>(std::clock() - cpu_woken) /
                                CLOCKS_PER_SEC);
            bullets = std::max(bullets, playing.world()->bullets.size());
        }
        real.sleep(rest);
        woken = real.now();
        cpu_woken = std::clock();
    };
    const render::Quality quality =
        app::run_in_window(context, stack, {real.now, note_frame}).quality;
    fmt::print("| {}x{} | {} | {:.1f} | {:.1f} | {:.1f} | {:.1f} | {}x{}{} |\n", size.x, size.y,
               bullets, percentile(times, 0.5), percentile(times, 0.99), percentile(times, 1),
               percentile(cpu_times, 0.99), size.x / quality.pixel_size,
               size.y / quality.pixel_size, quality.scenery ? "" : ", no backdrop layers");
    return percentile(times, 0.99) <= frame_ms && quality.scenery &&
           size.y / quality.pixel_size >= min_drawn_height;
}

} // namespace

bool heaviest_scene() {
    const test::TempDir data;
    ui::Context context = app::make_context({.data_dir = data.path().string()});
    const Scene scene = heaviest_of_campaign(context);
    fmt::print(
        "ms on the wall from waking to presenting, for {} s of \"{}\" in stage {} on Hard; "
        "the target is {:.1f} at the 99th percentile, at 960x540 or better with the backdrop\n\n"
        "| Window | Most bullets | Median | 99th percentile | Worst | CPU of all threads, 99th | "
        "Ends drawn at |\n"
        "|---|---|---|---|---|---|---|\n",
        scene_samples * sample_ticks / sim::ticks_per_second, scene.section, *scene.spec.stage,
        frame_ms);
    bool met = true;
    for (const glm::ivec2 size : {glm::ivec2{960, 540}, {1920, 1080}, {3840, 2160}}) {
        met = play_scene(scene, context, size) && met;
    }
    return met;
}

} // namespace tractrix::bench
