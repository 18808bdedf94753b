#include "tools/headless/simulate.hpp"

#include "files/disk.hpp"
#include "files/error.hpp"
#include "files/path.hpp"
#include "i18n/language.hpp"
#include "platform/input/input.hpp"
#include "render/offscreen_renderer.hpp"
#include "replay/format/file.hpp"
#include "replay/format/file_header.hpp"
#include "replay/recorder.hpp"
#include "run/storage_folder.hpp"
#include "tools/headless/input_script.hpp"
#include "tools/headless/summary.hpp"
#include "tools/headless/trace.hpp"
#include "view/view.hpp"

#include <algorithm>
#include <functional>
#include <optional>

namespace tractrix::tools {
namespace {

using InputSource = std::function<sim::Inputs(const sim::World&)>;

InputSource input_source_for(const SimOptions& options) {
    if (!options.inputs.empty()) {
        return [holds = read_inputs(options.inputs)](const sim::World& /*world*/) mutable {
            return take_input(holds);
        };
    }
    return [first = pilot::Pilot(options.pilot, options.spec.seed),
            second = pilot::Pilot(options.pilot, options.spec.seed + 1)](
               const sim::World& world) mutable {
        return sim::Inputs(first.decide(world),
                           world.players.size() > 1 ? second.decide(world, 1) : sim::Input{});
    };
}

void save_screenshot(const view::View& view, const run::Run& run,
                     const std::filesystem::path& file) {
    render::OffscreenRenderer offscreen;
    const input::Prompts prompts = platform::Input().prompts(); // These name the default keys.
    i18n::use_pack_catalogues(run.spec().packs->translations);
    draw::List list;
    view.draw(run.world(), {.metrics = offscreen.metrics(), .prompts = prompts}, list);
    render::save_png(offscreen.render(*run.spec().packs, list), file);
}

void play_to_end(const SimOptions& options, const InputSource& next_input,
                 replay::Recorder& recorder) {
    const run::Run& run = recorder.run();
    std::optional<TraceFile> trace;
    if (!options.trace.empty()) {
        trace.emplace(options.trace);
    }
    // The view must observe every tick, or the screenshot would lack particles and trails.
    std::optional<view::View> view;
    if (!options.screenshot.empty()) {
        view.emplace(options.spec.packs);
    }

    while (run.result() == run::Result::running && run.ticks() < options.max_ticks) {
        recorder.tick(next_input(run.world()), view ? run::Shown::yes : run::Shown::no);
        if (trace) {
            trace->add(run.ticks(), run.world());
        }
        if (view) {
            draw::Cues ignored_cues;
            view->observe(run.world(), ignored_cues);
        }
    }

    if (trace) {
        trace->finish();
    }
    if (view) {
        save_screenshot(*view, run, options.screenshot);
    }
}

bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code ignored;
    const auto resolved = [&ignored](const std::filesystem::path& path) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
    };
    return !a.empty() && !b.empty() && resolved(a) == resolved(b);
}

/// Checks all the outputs before any is written, so that a refusal changes nothing.
void require_safe_outputs(const SimOptions& options) {
    files::require_replaceable(options.record, replay::signature, "replay");
    files::require_replaceable(options.trace, R"({"tick":)", "trace");
    files::require_replaceable(options.screenshot, files::png_signature, "PNG");

    std::vector<std::filesystem::path> in_use{options.inputs};
    for (const content::Look& look : options.spec.packs->looks) {
        in_use.push_back(files::to_path(look.image ? look.image->file : ""));
    }
    if (!options.storage.empty()) {
        for (const std::string& id : options.spec.packs->ids()) {
            in_use.push_back(run::storage_file(options.storage, id));
        }
    }
    for (const auto& output : {options.record, options.trace, options.screenshot}) {
        if (std::ranges::any_of(in_use,
                                [&](const auto& used) { return is_same_file(output, used); })) {
            throw files::Error({files::display_path(output)},
                               "this run already reads or writes this file; name another");
        }
        in_use.push_back(output);
    }
}

run::RunSpec spec_with_storage(const SimOptions& options) {
    run::RunSpec spec = options.spec;
    if (options.storage.empty()) {
        return spec;
    }
    std::error_code error;
    if (std::filesystem::create_directories(options.storage, error); error) {
        throw files::Error({files::display_path(options.storage)},
                           "cannot use this as a folder for storage: " + error.message());
    }
    for (const std::string& id : spec.packs->ids()) {
        spec.storage[id] = run::read_storage(options.storage, id);
    }
    return spec;
}

} // namespace

std::string simulate(const SimOptions& options) {
    require_safe_outputs(options);
    const InputSource next_input = input_source_for(options);
    replay::Recorder recorder(spec_with_storage(options));
    const auto save_replay = [&] {
        if (!options.record.empty()) {
            replay::save(recorder.replay(), options.record);
        }
    };
    save_replay(); // Saving first makes a bad path fail before the run instead of after it.
    try {
        play_to_end(options, next_input, recorder);
    } catch (const files::Error&) {
        save_replay(); // The replay lets the author reproduce the error.
        throw;
    }
    save_replay();
    if (!options.storage.empty()) {
        run::Storage saved = recorder.run().spec().storage;
        run::write_storage(options.storage, recorder.run().storage(), saved);
    }
    return summary_json(recorder.run());
}

} // namespace tractrix::tools
