#include "tools/simulate.hpp"

#include "platform/input.hpp"
#include "platform/screenshot.hpp"
#include "tools/inputs.hpp"
#include "tools/summary.hpp"
#include "tools/trace.hpp"
#include "view/view.hpp"

#include <functional>
#include <optional>

namespace tractrix::tools {
namespace {

using Player = std::function<sim::Input(const sim::World&)>;

Player player_for(const SimOptions& options) {
    if (!options.inputs.empty()) {
        return [holds = read_inputs(options.inputs)](const sim::World& /*world*/) mutable {
            return take_input(holds);
        };
    }
    return [pilot = pilot::Pilot(options.pilot, options.setup.seed)](
               const sim::World& world) mutable { return pilot.decide(world); };
}

void save_screenshot(const view::View& view, const run::Run& run,
                     const std::filesystem::path& file) {
    platform::Camera camera;
    const draw::Prompts prompts = platform::Input().prompts(); // Of the default keys.
    draw::List list;
    view.draw(run.world(), {.metrics = camera.metrics(), .prompts = prompts}, list);
    platform::save_png(camera.shoot(*run.setup().pack, list), file);
}

} // namespace

std::string simulate(const SimOptions& options) {
    const Player player = player_for(options);
    run::Run run(options.setup);
    std::optional<TraceFile> trace;
    if (!options.trace.empty()) {
        trace.emplace(options.trace);
    }
    std::optional<view::View> view; // It must see every tick, to have particles and trails.
    if (!options.screenshot.empty()) {
        view.emplace(options.setup.pack);
    }

    while (run.result() == run::Result::running && run.ticks() < options.most_ticks) {
        run.tick(player(run.world()));
        if (trace) {
            trace->add(run.ticks(), run.world());
        }
        if (view) {
            draw::Cues unheard;
            view->observe(run.world(), unheard);
        }
    }

    if (trace) {
        trace->finish();
    }
    if (view) {
        save_screenshot(*view, run, options.screenshot);
    }
    return summary_json(run);
}

} // namespace tractrix::tools
