#include "screens/replay/race.hpp"

#include "i18n/tr.hpp"
#include "replay/playback.hpp"
#include "run/daily.hpp"
#include "screens/play/play.hpp"
#include "ui/menu.hpp"
#include "ui/widgets.hpp"
#include "view/text_format.hpp"
#include "view/world/backdrop.hpp"

#include <fmt/format.h>

namespace tractrix::screens {
namespace {

using input::Action;
namespace palette = draw::palette;

constexpr int ticks_verified_per_update = 300;
const math::Rect race_card{.centre = {480, 270}, .size = {560, 360}};
const math::Rect race_rows = math::rect_from_corner({340, 362}, {280, 2 * ui::Menu::row_height});

std::string describe_game(const replay::Replay& replay) {
    const run::RunSpec& spec = replay.spec;
    const std::string& mode = mode_of(spec).name;
    std::string text = tr(mode.empty() ? spec.packs->title() : mode);
    for (const std::string& part :
         {run::day_of(spec), ui::difficulty_label(spec.difficulty),
          std::string(spec.players.size() > 1 ? tr("two players") : ""),
          std::string(is_ranked(replay) ? "" : tr("assisted, or not a whole game")),
          replay.game_speed < 100 ? tr("{}% speed", replay.game_speed) : ""}) {
        text += part.empty() ? "" : "  ·  " + part;
    }
    return text;
}

class RaceScreen final : public ui::Screen {
public:
    RaceScreen(replay::Replay replay, const ui::Context& context)
        : game_(describe_game(replay)), score_(replay.ending.credit.score) {
        try {
            replay_ = std::make_shared<const replay::Replay>(
                session::with_installed_packs(std::move(replay), context));
            game_ = describe_game(*replay_); // The file's own names for things may be false.
            playback_.emplace(replay_);
        } catch (const files::Error& error) {
            problem_ = tr("This replay cannot be raced: {}.", error.problem());
        }
    }

    ui::Transition update(const input::UiInput& input, ui::Context& context,
                          draw::Cues& cues) override {
        if (input.pressed.has(Action::back)) {
            return ui::go_back(cues);
        }
        verify_some();
        return menu_.update(input, context, cues);
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        view::draw_backdrop(*context.campaign, "chart", 0, list);
        ui::draw_card(list, race_card, tr("RACE A GHOST"));
        const float width = race_card.size.x - 60;
        list.emplace_back(view::fit_text(
            context.metrics, {game_, {480, 186}, 16, palette::muted, draw::Align::centre}, width,
            11));
        list.emplace_back(draw::Text{view::group_digits(score_),
                                     {480, 228},
                                     42,
                                     verified_ ? palette::white : palette::rule,
                                     draw::Align::centre});
        ui::draw_paragraph(list, context.metrics,
                           {status(),
                            {race_card.left() + 30, 280},
                            16,
                            problem_.empty() ? palette::mint : palette::ember},
                           width, 3);
        menu_.draw(context, alpha, list);
    }

private:
    [[nodiscard]] std::string status() const {
        if (verified_) {
            return tr("Verified: with the game that you have, its input earns this score.");
        }
        return !playback_ ? problem_
                          : tr("Verifying: {} of {}", view::format_time(playback_->run().ticks()),
                               view::format_time(replay_->ticks()));
    }

    void verify_some() {
        if (!playback_ || verified_) {
            return;
        }
        try {
            playback_->seek(
                std::min(playback_->run().ticks() + ticks_verified_per_update, replay_->ticks()));
            if (playback_->at_end()) {
                offer_race(*playback_);
            }
        } catch (const files::Error&) {
            playback_.reset();
            problem_ =
                tr("Not verified: it does not play the same with the game that you have. It is "
                   "from another version, or has been altered.");
        }
    }

    void offer_race(const replay::Playback& played) {
        if (replay_->ticks() == 0) {
            std::ignore =
                replay::verify(*replay_); // It has no tick at which its ending was checked.
        }
        verified_ = true;
        const auto start = [this, timeline = played.timeline()](ui::Context& context) {
            run::RunSpec spec = replay_->spec;
            spec.invulnerable = false;
            spec.rules.reset();
            const auto race = std::make_shared<session::Session>(spec, context);
            race->set_rival_score(score_);
            return ui::replace(play_screen(race, session::Ghost(replay_, timeline)));
        };
        menu_.replace_items({{tr_noop("Race"), start}, back_item()});
    }

    static ui::MenuItem back_item() {
        return {tr_noop("Back"), [](ui::Context&) { return ui::pop(); }};
    }

    std::string game_;
    std::int64_t score_;
    std::shared_ptr<const replay::Replay> replay_;
    std::optional<replay::Playback> playback_; ///< Unset if there is a problem.
    std::string problem_;
    bool verified_ = false;
    ui::Menu menu_{race_rows, {back_item()}};
};

} // namespace

std::unique_ptr<ui::Screen> race_screen(replay::Replay replay, const ui::Context& context) {
    return std::make_unique<RaceScreen>(std::move(replay), context);
}

} // namespace tractrix::screens
