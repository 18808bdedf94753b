#include "app/loop.hpp"

#include "app/pacer.hpp"
#include "app/report.hpp"
#include "content/load.hpp"
#include "files/path.hpp"
#include "platform/audio.hpp"
#include "platform/paths.hpp"
#include "platform/window.hpp"

#include <thread>

namespace tractrix::app {
namespace {

Pacer::Time now() { return std::chrono::steady_clock::now().time_since_epoch(); }

/// Joins the screens to the window and the speakers.
class Loop {
public:
    Loop(screens::Context& context, screens::Stack& stack) : context_(context), stack_(stack) {
        context_.metrics = window_.renderer().metrics();
        context_.prompts = window_.input().prompts();
        if (const auto icon = content::index_of(context_.campaign->looks, "icon")) {
            window_.set_icon(context_.campaign->looks[*icon]);
        }
    }

    Outcome run() {
        Outcome outcome;
        while (running()) {
            try {
                frame();
            } catch (const files::Error& error) {
                if (stack_.size() == 1 && stack_.top().is_menu() && drawing_) {
                    throw; // The last menu cannot be drawn, so there is nothing to go back to.
                }
                report(error);
                ++outcome.errors;
                stack_.show_error(error);
            }
            std::this_thread::sleep_for(pacer_.rest(now(), window_.visible()));
        }
        return outcome;
    }

private:
    [[nodiscard]] bool running() const { return !window_.closed() && !stack_.empty(); }

    void frame() {
        drawing_ = false;
        window_.poll();
        pacer_.set_refresh_rate(window_.refresh_rate());
        const Pacer::Frame due = pacer_.begin_frame(now());
        for (int i = 0; i < due.ticks && running(); ++i) {
            tick();
        }
        if (running() && window_.visible()) {
            drawing_ = true;
            show(due.alpha);
        }
    }

    void tick() {
        window_.input().bind(profile::bindings_of(context_.profile.settings));
        context_.prompts = window_.input().prompts();
        draw::Cues cues;
        follow_pack();
        stack_.update(window_.input().take(), context_, cues);
        audio_.play(cues, {});
        window_.input().rumble(cues.rumble);
    }

    void show(float alpha) {
        follow_pack();
        list_.clear();
        stack_.top().draw(context_, alpha, list_);
        window_.renderer().draw(list_);
        window_.present();
        preload();
    }

    /// Menus get one look ready a frame. Play waits for all that are left.
    void preload() {
        while (window_.renderer().preload_one() && stack_.top().is_play()) {
            pacer_.forgive();
        }
    }

    void follow_pack() {
        const auto own = stack_.top().pack();
        if (const auto& wanted = own ? own : context_.campaign; wanted != pack_) {
            pack_ = wanted;
            window_.renderer().use(*pack_);
            audio_.use(*pack_);
        }
    }

    screens::Context& context_;
    screens::Stack& stack_;
    platform::Window window_;
    platform::Audio audio_;
    Pacer pacer_;
    std::shared_ptr<const content::Pack> pack_;
    draw::List list_; ///< Kept between frames for its capacity.
    bool drawing_ = false;
};

} // namespace

screens::Context make_context(const Common& common) {
    const std::filesystem::path assets = platform::find_assets();
    return {.assets = assets,
            .data_dir = common.data_dir.empty() ? platform::default_data_dir()
                                                : files::to_path(common.data_dir),
            .campaign = content::load_pack(assets / "campaign", assets / "base"),
            .seeds = math::Random(std::chrono::system_clock::now().time_since_epoch().count()),
            .warn = report};
}

Outcome run_in_window(screens::Context& context, screens::Stack& stack) {
    return Loop(context, stack).run();
}

} // namespace tractrix::app
