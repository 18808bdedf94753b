#include "screens/play/results.hpp"

#include "i18n/tr.hpp"
#include "math/ease.hpp"
#include "screens/play/name_entry.hpp"
#include "screens/play/pause.hpp"
#include "session/medals.hpp"
#include "ui/medal.hpp"
#include "ui/widgets.hpp"
#include "view/text_format.hpp"

#include <fmt/format.h>

namespace tractrix::screens {
namespace {

using input::Action;
namespace palette = draw::palette;

constexpr float results_width = 440;
constexpr float max_statistic_height = 25;
constexpr float results_margin = 8; ///< The least gap between the card and an edge of the screen.
/// The height of the heading, the subheading and the score.
constexpr float above_statistics = 180;
constexpr float below_menu = 22;
/// The card slides in after this delay, so that the last explosion can be seen. It is in place by
/// the time that the menu accepts input.
constexpr float card_delay_ticks = 14;

struct Statistic {
    std::string label;
    std::string value;
};

/// The text and the menu of a results card.
struct ResultsCard {
    std::string heading;
    draw::Colour colour;
    std::string subheading;
    std::vector<Statistic> statistics;
    std::vector<ui::MenuItem> items;
    /// The `retry` key works only if the run is over. Otherwise one press would throw a run away.
    bool run_is_over = true;
    bool asks_for_name = false; ///< Whether the first row is the one for entering a name.
    bool back_leaves = false;   ///< Only where there is nothing to lose, as a continue would be.
};

float height_without_statistics(const ResultsCard& results) {
    return above_statistics + ui::Menu::row_height * static_cast<float>(results.items.size()) +
           below_menu;
}

/// The statistics move closer together if the card would not otherwise fit on the screen.
float statistic_height(const ResultsCard& results) {
    const float room =
        draw::screen_height - 2 * results_margin - height_without_statistics(results);
    return std::min(max_statistic_height, room / static_cast<float>(results.statistics.size()));
}

math::Rect card_area_of(const ResultsCard& results) {
    const float height = height_without_statistics(results) +
                         statistic_height(results) * static_cast<float>(results.statistics.size());
    const float half = std::ceil(height / 2);
    return {.centre = {ui::whole_screen.centre.x,
                       std::min(286.0f, draw::screen_height - results_margin - half)},
            .size = {results_width, 2 * half}};
}

math::Rect menu_area_of(const ResultsCard& results) {
    const float height = ui::Menu::row_height * static_cast<float>(results.items.size());
    return {.centre = {ui::whole_screen.centre.x,
                       card_area_of(results).bottom() - below_menu - height / 2},
            .size = {results_width - 80, height}};
}

class ResultsScreen final : public ui::Screen {
public:
    ResultsScreen(std::shared_ptr<session::Session> session, ResultsCard results)
        : session_(std::move(session)), results_(std::move(results)),
          menu_(menu_area_of(results_), results_.items) {}

    ui::Transition update(const input::UiInput& input, ui::Context& context,
                          draw::Cues& cues) override {
        session_->tick_effects();
        if (results_.run_is_over && input.pressed.has(Action::retry)) {
            session_->restart();
            return ui::pop();
        }
        if (results_.run_is_over && session_->is_practice() && input.pressed.has(Action::rewind)) {
            session_->rewind();
            return ui::pop();
        }
        if (++ticks_ <= ui::input_delay_ticks) {
            return ui::stay();
        }
        if (results_.back_leaves && input.pressed.has(Action::back)) {
            return ui::to_menu();
        }
        // Turn auto-repeat off, so that a direction still held from play does not move the
        // selection.
        input::UiInput without_repeat = input;
        without_repeat.repeated = input.pressed;
        ui::Transition transition = menu_.update(without_repeat, context, cues);
        if (results_.asks_for_name && menu_.selected() == 0 && transition.next) {
            // The player will come back with a name entered, and ready for the next row.
            menu_.item(0).label = tr_noop("Change your name");
            menu_.jump_to(1);
        }
        return transition;
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        const float time = static_cast<float>(ticks_) + alpha;
        const float progress =
            (time - card_delay_ticks) / (ui::input_delay_ticks - card_delay_ticks);
        session_->draw(context, alpha, list);
        ui::draw_dimmer(list, 0.55f * std::min(time / ui::input_delay_ticks, 1.0f));
        if (progress > 0) {
            const float remaining = 1 - math::eased(math::Ease::out, std::min(progress, 1.0f));
            list.emplace_back(draw::Shift{{0, remaining * draw::screen_height}});
            draw_results(context, list);
            menu_.draw(context, alpha, list);
            list.emplace_back(draw::Shift{});
        }
    }

    [[nodiscard]] std::shared_ptr<const content::PackList> packs() const override {
        return session_->run().spec().packs;
    }

private:
    void draw_results(const ui::Context& context, draw::List& list) const {
        const math::Rect card = card_area_of(results_);
        const auto centred = [&](const std::string& text, float y, float size,
                                 draw::Colour colour) {
            const draw::Text line{
                text, {card.centre.x, card.top() + y}, size, colour, draw::Align::centre};
            list.emplace_back(view::fit_text(context.metrics, line, results_width - 60, 10));
        };
        ui::draw_card(list, card, results_.heading, results_.colour);
        centred(results_.subheading, 92, 16, palette::muted);
        centred(view::group_digits(session_->run().world().score.points), 132, 42, palette::white);
        float y = card.top() + above_statistics - 4;
        for (const Statistic& statistic : results_.statistics) {
            const draw::Text label{tr(statistic.label), {card.left() + 76, y}, 16, palette::muted};
            const float room =
                results_width - 160 - draw::text_width(context.metrics, statistic.value, 16);
            list.emplace_back(view::fit_text(context.metrics, label, room, 10));
            list.emplace_back(draw::Text{
                statistic.value, {card.right() - 76, y}, 16, palette::paper, draw::Align::right});
            y += statistic_height(results_);
        }
    }

    std::shared_ptr<session::Session> session_;
    ResultsCard results_;
    ui::Menu menu_;
    int ticks_ = 0;
};

std::vector<Statistic> statistics_since(const sim::Score& before, const sim::Score& now,
                                        int ticks) {
    return {
        {.label = tr_noop("Time"), .value = view::format_time(ticks)},
        {.label = tr_noop("Enemies destroyed"),
         .value = view::group_digits(now.kills - before.kills)},
        {.label = tr_noop("Bullets swept"), .value = view::group_digits(now.swept - before.swept)},
        {.label = tr_noop("Boss phase bonuses"),
         .value = view::group_digits(now.phase_bonuses - before.phase_bonuses)},
        {.label = tr_noop("Ships lost"), .value = view::group_digits(now.deaths - before.deaths)}};
}

void add_race_outcome(const session::Session& session, std::vector<Statistic>& statistics) {
    if (const std::optional<std::int64_t> rival = session.rival_score()) {
        statistics.push_back({.label = session.run().credit().score > *rival
                                           ? tr("You beat the ghost's")
                                           : tr("The ghost keeps its"),
                              .value = view::group_digits(*rival)});
    }
}

std::vector<Statistic> statistics_of_run(const session::Session& session) {
    const sim::Score& score = session.run().world().score;
    std::vector<Statistic> statistics = statistics_since({}, score, session.run().ticks());
    statistics.push_back(
        {.label = tr_noop("Best multiplier"), .value = fmt::format("×{}", score.peak_multiplier)});
    if (session.continues() > 0) {
        statistics.push_back(
            {.label = tr_noop("Continues"), .value = view::group_digits(session.continues())});
        statistics.push_back({.label = tr_noop("Score on the first credit"),
                              .value = view::group_digits(session.run().credit().score)});
    }
    add_race_outcome(session, statistics);
    return statistics;
}

std::string stage_and_difficulty(const run::Run& run) {
    if (const content::Mode& mode = mode_of(run.spec()); mode.endless) {
        return fmt::format("{}: {}  ·  {}", tr(mode.name), view::section_title(run.section()),
                           ui::difficulty_label(run.spec().difficulty));
    }
    return tr("Stage {}: {}", run.stage(), tr(run.spec().packs->stages[run.stage() - 1].name)) +
           "  ·  " + ui::difficulty_label(run.spec().difficulty);
}

/// Adds a first menu row for entering a name if the run set a high score. If the run was assisted,
/// it adds a note that there is no high score.
ResultsCard with_high_score(ResultsCard results, const session::Session& session) {
    if (session.assisted() && !session.is_practice()) {
        results.subheading += "  ·  " + tr("assisted: no high score");
    }
    if (const std::optional<profile::Score>& score = session.high_score()) {
        results.asks_for_name = true;
        results.items.insert(
            results.items.begin(),
            {tr_noop("High score! Enter your name"), [score = *score](ui::Context& context) {
                 return ui::push(name_entry_screen(score, context));
             }});
    }
    return results;
}

ResultsCard stage_results(const session::Session& session) {
    const run::Run& run = session.run();
    return {.heading = tr("STAGE CLEAR"),
            .colour = palette::mint,
            .subheading = stage_and_difficulty(run),
            .statistics = statistics_since(session.score_before_stage(), run.world().score,
                                           run.ticks() - run.stage_start().ticks),
            .items = {{tr_noop("Next stage"), [](ui::Context&) { return ui::pop(); }}},
            .run_is_over = false};
}

ResultsCard final_results(const std::shared_ptr<session::Session>& session) {
    const run::RunSpec& spec = session->run().spec();
    std::vector<ui::MenuItem> items = with_leave_items({}, *session);
    items.push_back(retry_item(session));
    return {.heading = spec.stage ? tr("STAGE CLEAR") : tr("ALL CLEAR"),
            .colour = spec.stage ? palette::mint : palette::brass,
            .subheading = spec.stage ? stage_and_difficulty(session->run())
                                     : fmt::format("{}  ·  {}", tr(spec.packs->title()),
                                                   ui::difficulty_label(spec.difficulty)),
            .statistics = statistics_of_run(*session),
            .items = std::move(items)};
}

/// A challenge ends in the same way whether it is finished or the ship is lost.
ResultsCard challenge_results(const std::shared_ptr<session::Session>& session) {
    const content::Mode& challenge = mode_of(session->run().spec());
    const int medal = session::medal_for(static_cast<double>(session->run().world().score.points),
                                         challenge.medals);
    const std::string reason = session::why_no_medal(session->run(), session->assisted());
    ResultsCard results{.heading = view::as_heading(ui::medal_name(medal)),
                        .colour = ui::medal_colour(medal),
                        .subheading = reason.empty() ? tr(challenge.name) : reason,
                        .items = with_leave_items({retry_item(session)}, *session),
                        .back_leaves = true};
    for (int each = static_cast<int>(challenge.medals.size()); each > 0; --each) {
        results.statistics.push_back(
            {.label = ui::medal_name(each),
             .value = view::group_digits(static_cast<std::int64_t>(challenge.medals[each - 1]))});
    }
    add_race_outcome(*session, results.statistics);
    return results;
}

bool has_medals(const session::Session& session) {
    return !mode_of(session.run().spec()).medals.empty();
}

} // namespace

std::unique_ptr<ui::Screen> results_screen(std::shared_ptr<session::Session> session,
                                           draw::Cues& cues) {
    cues.music = "";
    cues.sounds.push_back({"stage_clear"});
    if (has_medals(*session)) {
        return std::make_unique<ResultsScreen>(session, challenge_results(session));
    }
    const bool more = session->run().result() == run::Result::running;
    ResultsCard results =
        more ? stage_results(*session) : with_high_score(final_results(session), *session);
    return std::make_unique<ResultsScreen>(std::move(session), std::move(results));
}

std::unique_ptr<ui::Screen> game_over_screen(std::shared_ptr<session::Session> session,
                                             draw::Cues& cues) {
    cues.music = "";
    cues.sounds.push_back({"game_over"});
    if (has_medals(*session)) {
        return std::make_unique<ResultsScreen>(session, challenge_results(session));
    }
    const ui::MenuItem continue_item{tr_noop("Continue, with the score at zero"),
                                     [session](ui::Context&) {
                                         session->continue_game();
                                         return ui::pop();
                                     }};
    ResultsCard results{.heading = tr("GAME OVER"),
                        .colour = palette::ember,
                        .subheading = stage_and_difficulty(session->run()),
                        .statistics = statistics_of_run(*session),
                        .items = with_leave_items({continue_item, retry_item(session)}, *session)};
    if (session->is_practice()) {
        results.items.insert(results.items.begin(), rewind_item(session));
    }
    results = with_high_score(std::move(results), *session);
    return std::make_unique<ResultsScreen>(std::move(session), std::move(results));
}

} // namespace tractrix::screens
