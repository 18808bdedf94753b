// A frame of 10,000 bullets, beside LÖVE's SpriteBatch drawing the same sprites on the same driver.

#include "bench/bench.hpp"
#include "bench/drawing.hpp"
#include "math/random.hpp"
#include "platform/window.hpp"
#include "render/image/rasterise.hpp"
#include "render/offscreen_renderer.hpp"
#include "sim/tick.hpp"
#include "view/view.hpp"

#include <fmt/format.h>

#include <set>
#include <stdexcept>

namespace tractrix::bench {
namespace {

constexpr int frame_bullets = 10'000;
constexpr int frames_a_round = 20;
constexpr int frame_rounds = 7;
constexpr double wanted_building_ms = 1;
constexpr int wanted_draw_calls = 10;
constexpr double wanted_speed_up_with_no_gpu = 5;

/// The first stage's backdrop, the ship, the HUD and the bullets, half of which turn to their
/// course.
struct Swarm {
    Swarm() {
        world.scene.backdrop = packs->stages.front().backdrop;
        world.bullet_kinds = {{.look = "orb", .radius = 4, .soft = true},
                              {.look = "dart", .radius = 4}};
        math::Random random(1);
        for (int i = 0; i < frame_bullets; ++i) {
            const float x = random.between(sim::field.left(), sim::field.right());
            const float y = random.between(sim::field.top(), sim::field.bottom());
            sim::fire(world, {x, y},
                      {.kind = i % 2, .heading = random.between(-3, 3), .speed = 0.1f});
        }
        for (int tick = 0; tick < 10; ++tick) { // A new bullet is drawn larger.
            sim::move_bullets(world);
        }
    }

    void build(const draw::TextMetrics& metrics) {
        list.clear();
        view.draw(world, {0.5f, metrics, prompts, {}}, list);
    }

    std::shared_ptr<const content::PackList> packs = campaign_pack();
    sim::World world = sim::make_world(packs->tuning);
    view::View view{packs};
    input::Prompts prompts;
    draw::List list;
};

/// Milliseconds of the processor, on all threads, at the median.
struct FrameCost {
    double building = 0;
    double whole = 0;
    int draw_calls = 0;
};

FrameCost our_frame(Swarm& swarm, const test::Desktop& desktop, const char* driver) {
    draw_on(desktop, driver);
    platform::Window window;
    window.set_vsync(false);
    window.renderer().use(*swarm.packs);
    std::vector<double> building;
    std::vector<double> whole;
    for (int i = 0; i < frames_a_round; ++i) {
        window.poll();
        // SDL only queues what it is given, and first calls the driver to present.
        building.push_back(1000 * cpu_seconds([&] {
                               swarm.build(window.renderer().metrics());
                               window.draw(swarm.list);
                           }));
        whole.push_back(building.back() + 1000 * cpu_seconds([&] { window.present(); }));
    }
    return {.building = percentile(building, 0.5),
            .whole = percentile(whole, 0.5),
            .draw_calls = window.renderer().draw_calls()};
}

/// Gives LÖVE the frame's sprites and their images. It is spared the stars, the chain and the text.
void export_sprites(const Swarm& swarm, const test::TempDir& folder) {
    std::string sprites;
    std::set<int> looks;
    for (const draw::Command& command : swarm.list) {
        if (const auto* sprite = std::get_if<draw::Sprite>(&command)) {
            sprites +=
                fmt::format("{} {} {} {} {} {}\n", sprite->look, sprite->centre.x, sprite->centre.y,
                            sprite->angle, sprite->scale.x, sprite->scale.y);
            looks.insert(sprite->look);
        }
    }
    folder.write("sprites.txt", sprites);
    folder.write("main.lua", test::contents_of(test::source_dir() / "tests/bench/love.lua"));
    folder.write("conf.lua", "function love.conf(t) t.window = false end");
    for (const int index : looks) {
        const content::Look& look = swarm.packs->looks[index];
        render::save_png(render::rasterise(look, look.size).front(),
                         folder.path() / fmt::format("{}.png", index));
    }
}

FrameCost their_frame(const test::TempDir& folder, const test::Desktop& desktop) {
    test::Environment environment = desktop.environment();
    environment["ALSOFT_DRIVERS"] = "null";
    const test::Finished love = test::run_to_end(
        {"love", folder.path().string(), std::to_string(frames_a_round)}, environment);
    FrameCost cost;
    if (!(std::istringstream(love.out) >> cost.building >> cost.whole >> cost.draw_calls)) {
        throw std::runtime_error("love failed: " + love.out + love.err);
    }
    return cost;
}

void keep_least(FrameCost& min, const FrameCost& cost) {
    min = min.whole == 0 ? cost
                         : FrameCost{.building = std::min(min.building, cost.building),
                                     .whole = std::min(min.whole, cost.whole),
                                     .draw_calls = cost.draw_calls};
}

} // namespace

bool frame_of_bullets() {
    const test::Desktop desktop;
    const test::TempDir folder;
    Swarm swarm;
    FrameCost direct = our_frame(swarm, desktop, "software");
    export_sprites(swarm, folder);
    FrameCost ours;
    FrameCost theirs;
    for (int round = 0; round < frame_rounds; ++round) {
        keep_least(ours, our_frame(swarm, desktop, "opengl"));
        keep_least(direct, our_frame(swarm, desktop, "software"));
        keep_least(theirs, their_frame(folder, desktop));
    }
    fmt::print(
        "ms of CPU for a frame of {} bullets at 960x540; the targets are {} ms to build it, "
        "{} draw calls, and a whole frame no slower than LÖVE's, or {}x as fast with no GPU\n\n"
        "| Drawn by | Building | Draw calls | Whole frame |\n|---|---|---|---|\n",
        swarm.world.bullets.size(), wanted_building_ms, wanted_draw_calls,
        wanted_speed_up_with_no_gpu);
    for (const auto& [name, cost] : {std::pair{"LÖVE's SpriteBatch", theirs}, {"Tractrix", ours}}) {
        fmt::print("| {}, OpenGL | {:.2f} | {} | {:.1f} |\n", name, cost.building, cost.draw_calls,
                   cost.whole);
    }
    fmt::print("| Tractrix, with no GPU | | | {:.1f} |\n\nWith no GPU it is {:.1f}x as fast.\n",
               direct.whole, theirs.whole / direct.whole);
    return ours.building <= wanted_building_ms && ours.draw_calls <= wanted_draw_calls &&
           ours.whole <= theirs.whole && direct.whole * wanted_speed_up_with_no_gpu <= theirs.whole;
}

} // namespace tractrix::bench
