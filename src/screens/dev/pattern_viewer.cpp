#include "screens/dev/pattern_viewer.hpp"

#include "content/limits.hpp"
#include "files/disk.hpp"
#include "files/limits.hpp"
#include "files/path.hpp"
#include "files/text.hpp"
#include "i18n/tr.hpp"
#include "screens/dev/error_excerpt.hpp"
#include "session/pattern_preview.hpp"
#include "session/session.hpp"
#include "ui/widgets.hpp"
#include "view/debug/xray.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace tractrix::screens {
namespace {

namespace fs = std::filesystem;
using input::Action;

constexpr int rank_steps = 20;
constexpr math::Rect viewer_bar{.centre = {480, 18}, .size = {960, 36}};
constexpr math::Rect viewer_keys{.centre = {480, 525}, .size = {960, 30}};
constexpr math::Rect rank_slider{.centre = {640, 18}, .size = {140, 36}};

/// Returns `path` itself if it is a file, or else the .xml files under it, sorted.
std::vector<fs::path> patterns_at(const fs::path& path) {
    std::error_code error;
    if (!fs::is_directory(path, error)) {
        return {path};
    }
    std::vector<fs::path> found;
    fs::recursive_directory_iterator entry(path, fs::directory_options::skip_permission_denied,
                                           error);
    for (std::size_t seen = 0; !error && entry != fs::end(entry) && seen < files::Limits{}.entries;
         entry.increment(error), ++seen) {
        const auto name = files::name_key(files::to_utf8(entry->path().filename()));
        if (name && name->starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (name && name->ends_with(".xml")) {
            found.push_back(entry->path());
        }
    }
    if (found.empty()) {
        throw files::Error({files::display_path(path)}, "there are no .xml files in this folder");
    }
    std::ranges::sort(found);
    return found;
}

std::shared_ptr<const bulletml::Pattern> read_pattern(const fs::path& file) {
    bulletml::Pattern pattern = bulletml::load_pattern(
        files::read_file(file, content::limits::source_bytes), files::display_path(file));
    bulletml::require_top_action(pattern);
    return std::make_shared<bulletml::Pattern>(std::move(pattern));
}

class PatternViewer final : public ui::Screen {
public:
    PatternViewer(const ui::Context& context, fs::path path, double rank,
                  std::function<bool()> saved)
        : packs_(context.campaign), path_(std::move(path)), saved_(std::move(saved)),
          files_(patterns_at(path_)), rank_(rank), preview_(packs_->tuning, nullptr, rank, soft_),
          view_(packs_) {
        open(0);
        if (error_ && files_.front() == path_) {
            throw files::Error(error_->error);
        }
    }

    ui::Transition update(const input::UiInput& input, ui::Context& /*context*/,
                          draw::Cues& cues) override {
        if (input.pressed.has(Action::pause)) {
            return ui::pop();
        }
        choose_pattern(input);
        adjust(input);
        const bool stepped = input.repeated.has(Action::step);
        frozen_ = stepped || frozen_ != input.pressed.has(Action::freeze);
        if (!error_ && (!frozen_ || stepped)) {
            catch_errors([&] { preview_.tick(session::play_input(input.held)); });
            view_.observe(preview_.world(), cues);
        }
        return ui::stay();
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        if (error_) {
            draw_error_excerpt(list, context, *error_);
            draw_keys(context, list);
            return;
        }
        alpha = frozen_ ? 1 : alpha;
        view_.draw(preview_.world(),
                   {.alpha = alpha,
                    .metrics = context.metrics,
                    .prompts = context.prompts,
                    .preferences = context.preferences},
                   list);
        if (xray_) {
            // The x-ray's legend takes the place of the key hints.
            view::draw_xray(preview_.world(), alpha, list);
        } else {
            draw_keys(context, list);
        }
        draw_bar(list);
    }

    [[nodiscard]] const sim::World* world() const override { return &preview_.world(); }
    [[nodiscard]] bool shows_gameplay() const override { return true; }

private:
    void choose_pattern(const input::UiInput& input) {
        if (saved_()) {
            catch_errors([this] {
                const fs::path current = files_[index_];
                files_ = patterns_at(path_);
                index_ = 0;
                open(std::ranges::lower_bound(files_, current) - files_.begin());
            });
        }
        if (input.repeated.has(Action::next)) {
            open(index_ + 1);
        } else if (input.repeated.has(Action::previous)) {
            open(index_ + files_.size() - 1);
        }
    }

    void adjust(const input::UiInput& input) {
        const double rank = std::exchange(rank_, requested_rank(input));
        const bool toggled = input.pressed.has(Action::toggle);
        soft_ = soft_ != toggled;
        xray_ = xray_ != input.pressed.has(Action::xray);
        if (rank != rank_ || toggled || input.pressed.has(Action::retry)) {
            restart();
        }
    }

    [[nodiscard]] double requested_rank(const input::UiInput& input) const {
        double steps = rank_ * rank_steps;
        if (input.pointer.held && math::contains(math::grown(rank_slider, 12), input.pointer.at)) {
            steps = (input.pointer.at.x - rank_slider.left()) / rank_slider.size.x * rank_steps;
        } else if (input.repeated.has(Action::faster)) {
            ++steps;
        } else if (input.repeated.has(Action::slower)) {
            --steps;
        } else {
            return rank_;
        }
        return std::clamp(std::round(steps) / rank_steps, 0.0, 1.0);
    }

    void open(std::size_t index) {
        index_ = index % files_.size();
        pattern_ = nullptr;
        catch_errors([this] {
            pattern_ = read_pattern(files_[index_]);
            restart();
        });
    }

    void restart() {
        if (pattern_) {
            error_.reset();
            session::PatternPreview fresh(packs_->tuning, pattern_, rank_, soft_);
            fresh.copy_ship_from(preview_);
            preview_ = std::move(fresh);
            frozen_ = false;
        }
    }

    /// Runs `action`, and keeps any error to show. An error stops the pattern but not the viewer,
    /// since the next save may fix it.
    void catch_errors(const std::function<void()>& action) {
        try {
            action();
        } catch (const files::Error& error) {
            error_ = excerpt_of(error, nullptr);
        }
    }

    /// Draws the bar that takes the place of the game's HUD.
    void draw_bar(draw::List& list) const {
        using namespace draw::palette;
        const float y = viewer_bar.centre.y;
        const std::string name = files::printable(files::to_utf8(files_[index_].filename()));
        const std::string counter = fmt::format("{}/{}   ", index_ + 1, files_.size());
        list.emplace_back(draw::Box{viewer_bar, night});
        list.emplace_back(draw::Line{.from = {0, viewer_bar.bottom()},
                                     .to = {960, viewer_bar.bottom()},
                                     .width = 1,
                                     .colour = rule});
        list.emplace_back(draw::Clip{math::rect_from_corner({0, 0}, {460, 36})});
        list.emplace_back(
            draw::Text{(files_.size() > 1 ? counter : "") + name, {16, y}, 16, brass});
        list.emplace_back(draw::Clip{});

        const glm::vec2 start{rank_slider.left(), y};
        const glm::vec2 knob = start + glm::vec2{rank_slider.size.x * rank_, 0};
        list.emplace_back(draw::Text{tr("rank {:.2f}", rank_),
                                     {start.x - 14, y},
                                     14,
                                     paper,
                                     draw::Align::right,
                                     draw::Font::mono});
        list.emplace_back(
            draw::Line{.from = start, .to = {rank_slider.right(), y}, .width = 3, .colour = rule});
        list.emplace_back(draw::Line{.from = start, .to = knob, .width = 3, .colour = cyan});
        list.emplace_back(draw::Disc{knob, 6, paper});

        const sim::World& world = preview_.world();
        list.emplace_back(
            draw::Text{tr("{} bullets  {} hits", world.bullets.size(), world.score.deaths),
                       {944, y},
                       14,
                       muted,
                       draw::Align::right,
                       draw::Font::mono});
    }

    void draw_keys(const ui::Context& context, draw::List& list) const {
        std::vector<ui::Hint> hints{{{Action::slower, Action::faster}, tr("rank")},
                                    {{Action::toggle}, soft_ ? tr("hard") : tr("soft")},
                                    {{Action::retry}, tr("restart")},
                                    {{Action::freeze}, frozen_ ? tr("run") : tr("freeze")},
                                    {{Action::step}, tr("step")},
                                    {{Action::xray}, tr("x-ray")},
                                    {{Action::pause}, tr("quit")}};
        if (files_.size() > 1) {
            hints.insert(hints.begin(), {{Action::previous, Action::next}, tr("pattern")});
        }
        list.emplace_back(draw::Box{viewer_keys, draw::faded(draw::palette::night, 0.6f)});
        ui::draw_hints(list, context, hints, viewer_keys.centre);
    }

    std::shared_ptr<const content::PackList> packs_;
    fs::path path_;
    std::function<bool()> saved_;
    std::vector<fs::path> files_; ///< Never empty.
    std::size_t index_ = 0;
    std::shared_ptr<const bulletml::Pattern> pattern_; ///< Null if the file did not load.
    std::optional<ErrorExcerpt> error_;

    double rank_;
    bool soft_ = true;
    bool frozen_ = false;
    bool xray_ = false;
    session::PatternPreview preview_;
    view::View view_;
};

} // namespace

std::unique_ptr<ui::Screen> pattern_viewer(const ui::Context& context, const fs::path& path,
                                           double rank, std::function<bool()> saved) {
    return std::make_unique<PatternViewer>(context, path, rank, std::move(saved));
}

} // namespace tractrix::screens
