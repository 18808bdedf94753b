#include "app/loop.hpp"

#include "app/dynamic_resolution.hpp"
#include "app/error_report.hpp"
#include "app/frame_pacer.hpp"
#include "app/language_option.hpp"
#include "app/perf_overlay.hpp"
#include "content/load.hpp"
#include "files/path.hpp"
#include "i18n/tr.hpp"
#include "platform/audio/audio.hpp"
#include "platform/input/key_names.hpp"
#include "render/image/image_warnings.hpp"
#include "render/image/svg_workers.hpp"
#include "screens/menus/options.hpp"
#include "sdl/paths.hpp"
#include "ui/warning_banner.hpp"

#include <thread>

namespace tractrix::app {
namespace {

/// Limits how often we write to disk while a held key keeps changing a setting.
constexpr int ticks_between_saves = 15;
constexpr int ticks_between_audio_searches = 120;
/// Work that can wait fills a frame up to this length, and gets a little time in even the slowest.
constexpr std::chrono::milliseconds work_per_frame{12};
constexpr std::chrono::milliseconds min_spare_time{2};

platform::Volumes volumes_of(const profile::Settings& settings) {
    return {.music = static_cast<float>(settings.music_volume) / 100,
            .effects = static_cast<float>(settings.effects_volume) / 100};
}

/// Connects the screens to the window and the audio device.
class Loop final : public FrameRunner {
public:
    Loop(platform::Window& window, ui::Context& context, screens::ScreenStack& stack,
         const Clock& clock)
        : context_(context), stack_(stack), clock_(clock), window_(window) {
        use_new_renderer();
        context_.prompts = window_.input().prompts();
        if (const auto icon = content::index_of(context_.campaign->looks, "icon")) {
            window_.set_icon(context_.campaign->looks[*icon]);
        }
        context_.label = [this](const auto& control) { return window_.input().label(control); };
        context_.warn = [this](const files::Error& error) {
            warn({.summary = tr("Something went wrong, but play goes on"), .detail = error.what()});
        };
        if (context_.data_dir.empty()) {
            warn({.summary = tr("Nothing can be saved"),
                  .detail = tr("no data folder could be made; name one with --data-dir")});
        }
        apply_settings();
    }

    /// The screens are closed here, so that trouble with their last saves is still reported.
    ~Loop() override {
        stack_.apply(ui::quit());
        context_.label = [](const input::Control& control) { return control.name; };
        context_.warn = report;
        context_.profile.save();
        show_profile_warnings();
    }
    Loop(const Loop&) = delete;
    Loop& operator=(const Loop&) = delete;

    Outcome run() {
        while (running()) {
            run_frame();
            clock_.sleep(pacer_.sleep_time(clock_.now(), window_.visible()));
        }
        return {.errors = errors_, .quality = quality_};
    }

    [[nodiscard]] bool running() const override { return !window_.closed() && !stack_.empty(); }

    bool run_frame() override {
        try {
            return frame();
        } catch (const files::Error& error) {
            if (stack_.size() == 1 && stack_.top().is_menu() && drawing_) {
                throw; // The last menu cannot be drawn, so there is nothing to go back to.
            }
            report(error);
            ++errors_;
            stack_.show_error(error);
            return false;
        }
    }

    void use_new_renderer() override {
        window_.renderer().fade_in_backdrops(); // A stage may change its backdrop in mid-fight.
        context_.metrics = window_.renderer().metrics();
        packs_.reset();
    }

private:
    /// Input is read just after the sleep and its effect is drawn before the next one, which keeps
    /// input latency low.
    bool frame() {
        drawing_ = false;
        const bool was_fullscreen = window_.fullscreen();
        window_.poll();
        if (window_.fullscreen() != was_fullscreen) { // The player pressed Alt+Enter.
            context_.profile.settings.fullscreen = fullscreen_ = !was_fullscreen;
        }
        pacer_.set_speed(stack_.top().is_player_controlled() ? context_.profile.settings.game_speed
                                                             : 100);
        pacer_.set_display(window_.refresh_rate(), vsync_ && window_.has_gpu());
        const FramePacer::Time start = clock_.now();
        const FramePacer::Frame due = pacer_.begin_frame(start);
        for (int i = 0; i < due.ticks && running() && use_top_screen_packs(); ++i) {
            tick();
        }
        drawing_ = running() && window_.visible();
        if (!drawing_ || !use_top_screen_packs()) {
            return false;
        }
        draw_frame(due.alpha,
                   {.start = start, .ticks = due.ticks, .tick_time = clock_.now() - start});
        return true;
    }

    void tick() {
        context_.prompts = window_.input().prompts();
        draw::Cues cues;
        stack_.update(window_.input().take(), context_, cues);
        apply_settings();
        window_.set_text_field(running() ? stack_.top().text_field() : std::nullopt);
        look_for_audio_device_if_due();
        audio_.play(cues, volumes_of(context_.profile.settings));
        window_.input().rumble(cues.rumble);
        save_profile_if_due();
    }

    void apply_settings() {
        profile::Settings& settings = context_.profile.settings;
        window_.input().bind(profile::bindings_of(settings));
        context_.preferences = screens::preferences_of(settings);
        if (std::exchange(fullscreen_, settings.fullscreen) != settings.fullscreen) {
            window_.set_fullscreen(fullscreen_);
        }
        if (std::exchange(vsync_, settings.vsync) != settings.vsync) {
            window_.set_vsync(vsync_);
        }
        if (std::exchange(difficulty_, context_.difficulty) != context_.difficulty) {
            settings.difficulty = difficulty_;
        }
    }

    /// Looking for a device can take longer than a frame, so it never happens during play.
    void look_for_audio_device_if_due() {
        ticks_to_audio_search_ = std::max(ticks_to_audio_search_ - 1, 0);
        if (ticks_to_audio_search_ == 0 && running() && !stack_.top().shows_gameplay()) {
            ticks_to_audio_search_ = ticks_between_audio_searches;
            audio_.connect();
        }
    }

    /// Saving waits for the disk, so it never happens during play.
    void save_profile_if_due() {
        ticks_to_save_ = std::max(ticks_to_save_ - 1, 0);
        if (ticks_to_save_ == 0 && running() && !stack_.top().shows_gameplay() &&
            context_.profile.changed()) {
            context_.profile.save();
            ticks_to_save_ = ticks_between_saves;
        }
        show_profile_warnings();
        warnings_.tick();
    }

    void show_profile_warnings() {
        for (const profile::Warning& warning : context_.profile.take_warnings()) {
            warn(warning);
        }
    }

    void warn(const profile::Warning& warning) {
        report(files::Error({}, warning.detail + ". " + warning.summary + "."));
        warnings_.add(warning);
    }

    void draw_frame(float alpha, FrameStats stats) {
        list_.clear();
        stack_.top().draw(context_, alpha, list_);
        warnings_.draw(context_.metrics, list_);
        stats.commands = static_cast<int>(list_.size());
        if (window_.wants_perf_overlay()) {
            perf_overlay_.draw(stack_.top().world(), list_);
        }
        window_.draw(list_);
        stats.work = clock_.now() - stats.start;
        window_.present();
        if (!window_.has_gpu()) {
            // With no GPU, presenting is work for the CPU rather than waiting, so it is counted.
            stats.work = clock_.now() - stats.start;
            const bool busy = window_.renderer().is_loading() || stack_.top().is_seeking();
            stats.quality = quality_ =
                dynamic_resolution_.after_frame({.work = stats.work,
                                                 .scale = window_.renderer().scale(),
                                                 .in_play = stack_.top().shows_gameplay(),
                                                 .busy = busy},
                                                context_.profile.settings.quality);
            window_.renderer().set_quality(quality_);
        }
        stats.draw_calls = window_.renderer().draw_calls();
        perf_overlay_.record(stats);
        preload();
        stack_.use_spare_time(
            std::max<FramePacer::Time>(work_per_frame - stats.work, min_spare_time));
    }

    /// Prepares looks before they are needed: one on each frame of a menu, and all that are left as
    /// soon as play begins. After that, play is not held up for any look that it does not show.
    void preload() {
        const bool playing = stack_.top().shows_gameplay();
        if (std::exchange(was_playing_, playing) && playing) {
            return;
        }
        while (window_.renderer().preload_one() && playing) {
            pacer_.reset_clock();
        }
    }

    /// Returns false while a browser is still loading their art. The game waits for that.
    bool use_top_screen_packs() {
        const auto screen_packs = stack_.top().packs();
        if (const auto& wanted = screen_packs ? screen_packs : context_.campaign;
            wanted != packs_) {
            packs_ = wanted;
            was_playing_ = false;
            art_loaded_ = false;
            window_.renderer().use(*packs_);
            audio_.use(*packs_);
            if (const auto inexact = render::warnings_for_player(packs_->looks); !inexact.empty()) {
                warn({.summary = tr("Some art may look wrong"), .detail = inexact.front().what()});
            }
        }
        art_loaded_ = art_loaded_ || render::load_svgs(packs_->looks);
        return art_loaded_;
    }

    ui::Context& context_;
    screens::ScreenStack& stack_;
    const Clock& clock_;
    platform::Window& window_;
    platform::Audio audio_;
    FramePacer pacer_;
    DynamicResolution dynamic_resolution_;
    render::Quality quality_;
    PerfOverlay perf_overlay_;
    std::shared_ptr<const content::PackList> packs_;
    draw::List list_; ///< Reused on every frame, so that its memory is not allocated again.
    int errors_ = 0;
    bool art_loaded_ = false;
    bool drawing_ = false;
    bool was_playing_ = false; ///< The last frame was of gameplay, with these packs.
    ui::WarningBanner warnings_;
    int ticks_to_save_ = 0;
    int ticks_to_audio_search_ = ticks_between_audio_searches;

    // The settings as they were last applied, so that a change can be noticed. The first two start
    // with the values that a new window has.
    bool fullscreen_ = false;
    bool vsync_ = true;
    sim::Difficulty difficulty_ = context_.difficulty;
};

} // namespace

ui::Context make_context(const CommonOptions& common) {
    const std::filesystem::path assets = sdl::find_assets();
    const std::filesystem::path data_dir =
        common.data_dir.empty() ? sdl::default_data_dir() : files::to_path(common.data_dir);
    profile::Profile profile(data_dir, platform::canonical_name_of);
    if (common.language.empty()) {
        use_language(profile.settings.language);
    }
    const sim::Difficulty difficulty = profile.settings.difficulty;
    return {.assets = assets,
            .data_dir = data_dir,
            .campaign = content::load_pack(assets / "campaign", assets / "base"),
            .seeds = math::Random(std::chrono::system_clock::now().time_since_epoch().count()),
            .warn = report,
            .profile = std::move(profile),
            .difficulty = difficulty};
}

Clock real_clock() {
    return {[] { return FramePacer::Time(std::chrono::steady_clock::now().time_since_epoch()); },
            [](FramePacer::Time time) { std::this_thread::sleep_for(time); }};
}

std::unique_ptr<FrameRunner> start_loop(platform::Window& window, ui::Context& context,
                                        screens::ScreenStack& stack, const Clock& clock) {
    return std::make_unique<Loop>(window, context, stack, clock);
}

Outcome run_in_window(platform::Window& window, ui::Context& context, screens::ScreenStack& stack,
                      const Clock& clock) {
    return Loop(window, context, stack, clock).run();
}

Outcome run_in_window(ui::Context& context, screens::ScreenStack& stack, const Clock& clock) {
    platform::Window window;
    return run_in_window(window, context, stack, clock);
}

} // namespace tractrix::app
