#include "screens/dev/mod_dev.hpp"

#include "i18n/tr.hpp"
#include "screens/dev/error_excerpt.hpp"
#include "session/drag_steering.hpp"
#include "session/hot_reload_session.hpp"
#include "session/session.hpp"
#include "ui/rewind_key.hpp"
#include "ui/slow_motion.hpp"
#include "ui/tabs.hpp"
#include "ui/widgets.hpp"
#include "view/debug/xray.hpp"
#include "view/text_format.hpp"

#include <fmt/format.h>

#include <chrono>

namespace tractrix::screens {
namespace {

using input::Action;
namespace palette = draw::palette;

constexpr int step_back_ticks = 60;
constexpr int notice_ticks = 180;
constexpr int ticks_before_repeat = 150;
constexpr int max_speedup = 8;
/// Placed so that it does not cover the captions or the x-ray's legend.
const math::Rect dev_strip = math::rect_from_corner({0, 36}, {810, 42});

// These are translated on the screen. Programs read the terminal, so there they stay in English.
constexpr std::string_view moment_format = tr_noop("stage {}, \"{}\", {}.{} s (tick {})");
constexpr std::string_view loaded_format = tr_noop("loaded in {} ms");
constexpr std::string_view reloaded_format = tr_noop("reloaded in {} ms");

/// `format` is `moment_format` or its translation.
std::string describe_moment(std::string_view format, const run::Run& run) {
    const int ticks = run.section_ticks();
    return fmt::format(fmt::runtime(format), run.stage(), run.section(), ticks / 60, ticks % 60 / 6,
                       ticks);
}

std::string dev_keys(const input::Prompts& key) {
    return tr("{}/{} section · with {} phase · {} again · {} rewind · {} freeze · {} step · "
              "{}/{} speed · {} difficulty · {} x-ray",
              key[Action::previous], key[Action::next], key[Action::focus], key[Action::retry],
              key[Action::rewind], key[Action::freeze], key[Action::step], key[Action::slower],
              key[Action::faster], key[Action::toggle], key[Action::xray]);
}

class DevScreen final : public ui::Screen {
public:
    DevScreen(DevHooks hooks, run::RunSpec start)
        : hooks_(std::move(hooks)), hot_reload_(std::move(start)) {}

    ui::Transition update(const input::UiInput& input, ui::Context& /*context*/,
                          draw::Cues& cues) override {
        if (input.pressed.has(Action::pause)) {
            return ui::pop();
        }
        notice_ticks_left_ = std::max(notice_ticks_left_ - 1, 0);
        // Play stops when the author switches to the editor, and goes on at the next key or click.
        waiting_for_author_ = input.interrupted || (waiting_for_author_ && !input.pressed.any() &&
                                                    !input.pointer.pressed);
        xray_ = xray_ != input.pressed.has(Action::xray);
        if (hooks_.saved() || !std::exchange(started_, true)) {
            reload();
        }
        if (loaded_) {
            handle_navigation(input);
        }
        if (error_) {
            cues.music = "";
        } else if (!waiting_for_author_ && !rewind_key_.is_down()) {
            play(input, cues);
        }
        return ui::stay();
    }

    bool shows_error(const files::Error& error) override {
        error_ = excerpt_of(error, loaded_ ? hot_reload_.spec().packs.get() : nullptr);
        return true;
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        draw::List legend;
        draw_legend(context, legend);
        if (error_) {
            draw_error_excerpt(list, context, *error_);
        } else if (const run::Run* run = hot_reload_.run()) {
            const float world_alpha =
                waiting_for_author_ || rewind_key_.is_down() || run->stage_cleared()
                    ? 1
                    : speed_.alpha(alpha);
            const view::Preferences preferences =
                view::at_speed(context.preferences, static_cast<float>(speed_.ticks_at_once()));
            // The legend must not hide bullets, but it has to stay on top of the x-ray.
            draw::List overlay = xray_ ? draw::List{} : std::exchange(legend, {});
            hot_reload_.view().draw(run->world(),
                                    {.alpha = world_alpha,
                                     .metrics = context.metrics,
                                     .prompts = context.prompts,
                                     .preferences = preferences,
                                     .header = dev_strip.size.y,
                                     .overlay = std::move(overlay)},
                                    list);
            if (xray_) {
                view::draw_xray(run->world(), world_alpha, list);
            }
        }
        if (!error_) {
            rewind_key_.draw(list);
        }
        list.insert(list.end(), legend.begin(), legend.end());
    }

    [[nodiscard]] const sim::World* world() const override {
        return hot_reload_.run() ? &hot_reload_.run()->world() : nullptr;
    }

    [[nodiscard]] bool is_seeking() const override { return rewind_key_.is_down(); }
    [[nodiscard]] bool has_ship() const override { return true; }

    /// After an error the packs are not used, since the error may be in an image or a sound.
    [[nodiscard]] std::shared_ptr<const content::PackList> packs() const override {
        return error_ ? nullptr : hot_reload_.spec().packs;
    }

private:
    void reload() {
        const auto start = std::chrono::steady_clock::now();
        started_ = true;
        loaded_ = false;
        rewind_key_ = {};
        auto packs = hooks_.load();
        auto settings = hooks_.settings ? hooks_.settings(*packs) : content::SettingValues{};
        // If an edit has removed the mode, this throws, and the load counts as having failed.
        packs = content::in_mode(std::move(packs), hot_reload_.spec().mode);
        loaded_ = true;
        const bool first = !hot_reload_.spec().packs;
        hot_reload_.reload(std::move(packs), std::move(settings));
        reset_after_jump();
        const auto elapsed =
            (std::chrono::steady_clock::now() - start) / std::chrono::milliseconds(1);
        const std::string_view notice = first ? loaded_format : reloaded_format;
        notice_ = fmt::format(fmt::runtime(tr(notice)), elapsed);
        notice_ticks_left_ = notice_ticks;
        hooks_.say(fmt::format(fmt::runtime(notice), elapsed) + ": " +
                   describe_moment(moment_format, *hot_reload_.run()));
    }

    void handle_navigation(const input::UiInput& input) {
        const int step = axis_of(input.pressed, Action::previous, Action::next);
        rewind_key_.update(input);
        if (step != 0 && input.held.has(Action::focus)) {
            hot_reload_.jump_phase(step);
        } else if (step != 0) {
            hot_reload_.jump_section(step);
        } else if (input.pressed.has(Action::retry)) {
            hot_reload_.phase() ? hot_reload_.jump_phase(0) : hot_reload_.jump_section(0);
        } else if (rewind_key_.tapped() || (rewind_key_.speed() > 0 && !error_)) {
            // Holding does nothing at an error, where there is no picture to show how far it went.
            hot_reload_.rewind(rewind_key_.tapped() ? step_back_ticks : rewind_key_.speed());
        } else if (input.pressed.has(Action::toggle)) {
            hot_reload_.set_difficulty(ui::next_difficulty(hot_reload_.spec().difficulty, 1));
        } else {
            return;
        }
        reset_after_jump();
    }

    void reset_after_jump() {
        error_.reset();
        ticks_since_clear_ = 0;
    }

    void play(const input::UiInput& input, draw::Cues& cues) {
        tapped_.add(input.pressed);
        drag_.note(input.drag);
        if (!speed_.update(input)) {
            return;
        }
        input::Actions held = input.held;
        held.add(std::exchange(tapped_, {}));
        if (!hot_reload_.run()->stage_cleared()) {
            for (int i = 0; i < speed_.ticks_at_once(); ++i) {
                const input::Actions steered = drag_.steer(held, hot_reload_.run()->world());
                hot_reload_.tick(session::play_input(steered), cues);
            }
        } else if (++ticks_since_clear_ < ticks_before_repeat) {
            hot_reload_.tick_effects();
        } else {
            hot_reload_.repeat_jump();
            reset_after_jump();
        }
    }

    [[nodiscard]] std::string position_text() const {
        const run::Run* run = hot_reload_.run();
        if (error_ || !run) {
            return tr("watching the files");
        }
        const auto& phase = hot_reload_.phase();
        const std::string moment = describe_moment(tr(moment_format), *run);
        const std::string difficulty = ui::difficulty_label(run->spec().difficulty);
        return phase ? tr("{}, phase {} of {}, {}", moment, phase->number, phase->count, difficulty)
                     : trc("moment, difficulty", "{}, {}", moment, difficulty);
    }

    [[nodiscard]] std::string status_text() const {
        if (error_ || !hot_reload_.run()) {
            return "";
        }
        const std::string notice = notice_ticks_left_ > 0 ? notice_ + "  ·  " : "";
        if (waiting_for_author_) {
            return notice + tr("held; any control goes on");
        }
        return notice +
               (hot_reload_.run()->stage_cleared() ? tr("cleared; playing again") : speed_.label());
    }

    void draw_legend(const ui::Context& context, draw::List& list) const {
        const float width = dev_strip.size.x - 24;
        const glm::vec2 at{dev_strip.left() + 12, dev_strip.top() + 12};
        const draw::Text status{status_text(), at + glm::vec2{width, 0}, 14, palette::mint,
                                draw::Align::right};
        const draw::Text notice = view::fit_text(context.metrics, status, 0.4f * width, 9);
        const float free_width =
            width - draw::text_width(context.metrics, notice.text, notice.size) - 12;
        const draw::Text keys{dev_keys(context.prompts), at + glm::vec2{0, 19}, 14, palette::muted};
        list.emplace_back(draw::Box{dev_strip, draw::faded(palette::night, 0.6f)});
        list.emplace_back(notice);
        list.emplace_back(
            view::fit_text(context.metrics, {position_text(), at, 14}, free_width, 9));
        list.emplace_back(view::fit_text(context.metrics, keys, width, 9));
    }

    DevHooks hooks_;
    session::HotReloadSession hot_reload_;
    ui::SlowMotion speed_{max_speedup};
    ui::RewindKey rewind_key_;
    std::optional<ErrorExcerpt> error_;
    bool started_ = false;
    /// Whether the last load succeeded, so that `hot_reload_` has what is on the disk.
    bool loaded_ = false;
    bool waiting_for_author_ = false;
    bool xray_ = false;
    /// The actions pressed since the World's last tick. In slow motion that can be many updates
    /// ago, and a short tap must not be lost.
    input::Actions tapped_;
    session::DragSteering drag_;
    int ticks_since_clear_ = 0;
    std::string notice_;
    int notice_ticks_left_ = 0;
};

} // namespace

std::unique_ptr<ui::Screen> mod_dev_screen(DevHooks hooks, run::RunSpec start) {
    return std::make_unique<DevScreen>(std::move(hooks), std::move(start));
}

} // namespace tractrix::screens
