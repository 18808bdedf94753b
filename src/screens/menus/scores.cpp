#include "screens/menus/scores.hpp"

#include "i18n/tr.hpp"
#include "screens/replay/replay_viewer.hpp"
#include "ui/menu.hpp"
#include "ui/tabs.hpp"
#include "ui/widgets.hpp"
#include "view/text_format.hpp"
#include "view/world/backdrop.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace tractrix::screens {
namespace {

using input::Action;
namespace palette = draw::palette;

const math::Rect scores_card{.centre = {480, 270}, .size = {800, 524}};
const math::Rect score_rows = math::rect_from_corner({104, 140}, {752, 11 * ui::Menu::row_height});
const math::Rect pack_heading{.centre = {240, 100}, .size = {256, 28}};

void draw_score(const ui::Context& context, const profile::Score& score, float y,
                draw::Colour colour, draw::List& list) {
    const draw::Text name{score.name.empty() ? "—" : score.name, {174, y}, 19, colour};
    list.emplace_back(view::fit_text(context.metrics, name, 124, 12));
    const draw::Text points{view::group_digits(score.points),
                            {430, y},
                            18,
                            colour,
                            draw::Align::right,
                            draw::Font::mono};
    list.emplace_back(view::fit_text(context.metrics, points, 126, 10));
    const std::string reached =
        score.section.empty() ? tr("Stage {}", score.stage) : view::section_title(score.section);
    const draw::Text ending{score.cleared ? tr("All clear") : reached,
                            {450, y},
                            16,
                            score.cleared ? palette::brass : palette::muted};
    list.emplace_back(view::fit_text(context.metrics, ending, 74, 9));
    const draw::Text ship{tr(score.ship), {530, y}, 16, palette::muted};
    list.emplace_back(view::fit_text(context.metrics, ship, 104, 12));
    if (score.game_speed < 100) {
        const draw::Text speed{tr("{}% speed", score.game_speed), {640, y}, 16, palette::ember};
        list.emplace_back(view::fit_text(context.metrics, speed, 84, 10));
    }
    list.emplace_back(draw::Text{score.date, {728, y}, 16, palette::muted});
}

/// The mode, the day and the number of players. It is empty for one player in the campaign.
std::string variant_name(const profile::Score& score) {
    std::vector<std::string> parts{tr(score.mode_name), score.day,
                                   score.players > 1 ? tr("two players") : ""};
    std::erase(parts, "");
    return parts.size() == 1 && score.players > 1 ? tr("Two players")
                                                  : fmt::format("{}", fmt::join(parts, ", "));
}

class ScoresScreen final : public ui::Screen {
public:
    ScoresScreen(const ui::Context& context, const profile::Score& highlighted)
        : highlighted_id_(highlighted.id), tables_{highlighted} {
        for (const profile::Score& score : context.profile.scores()) {
            if (!is_same_game(score, tables_.front()) && !is_same_game(score, tables_.back())) {
                tables_.push_back(score);
            }
        }
        // There are many challenges, and they have a page of their own, so they go last.
        std::stable_partition(tables_.begin() + 1, tables_.end(), [](const profile::Score& score) {
            return !content::is_challenge(score.mode);
        });
        tabs_.open = static_cast<int>(highlighted.difficulty);
        open_table(context);
    }

    ui::Transition update(const input::UiInput& input, ui::Context& context,
                          draw::Cues& cues) override {
        if (input.pressed.has(Action::back)) {
            return ui::go_back(cues);
        }
        const bool clicked =
            input.pointer.pressed && math::contains(pack_heading, input.pointer.at);
        const int step = clicked ? 1 : axis_of(input.pressed, Action::previous, Action::next);
        table_index_ = ui::wrapped_index(table_index_, step, static_cast<int>(tables_.size()));
        if (step != 0 && table_index_ > 0) { // Open on a difficulty that has a score.
            tabs_.open = static_cast<int>(tables_[table_index_].difficulty);
        }
        if (tabs_.update(axis_of(input.repeated, Action::left, Action::right), input.pointer) ||
            step != 0) {
            cues.sounds.push_back({"menu_move"});
            open_table(context);
        }
        return menu_.update(input, context, cues);
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        view::draw_backdrop(*context.campaign, "chart", 0, list);
        ui::draw_card(list, scores_card, tr("HIGH SCORES"));
        draw_heading(context, list);
        tabs_.draw(context.metrics, list);
        menu_.draw(context, alpha, list);
        draw_rows(context, list);

        std::vector<ui::Hint> hints{{{Action::left, Action::right}, tr("difficulty")},
                                    {{Action::confirm}, tr("watch")},
                                    {{Action::back}, tr("back")}};
        if (tables_.size() > 1) {
            hints.insert(hints.begin(),
                         ui::Hint{{Action::previous, Action::next}, tr("pack, mods and mode")});
        }
        ui::draw_hints(list, context, hints, {480, 510});
    }

private:
    /// A list of mods is too long for the heading, so it goes on a line of its own.
    void draw_heading(const ui::Context& context, draw::List& list) const {
        const profile::Score& table = tables_[table_index_];
        draw::Text heading{title(), {pack_heading.left(), pack_heading.centre.y}, 20};
        if (table.packs.size() > 1 || !variant_name(table).empty()) {
            const draw::Text packs{title(), {pack_heading.left(), 127}, 14, palette::mint};
            list.emplace_back(view::fit_text(context.metrics, packs, score_rows.size.x - 16, 11));
            heading.text = variant_name(table).empty() ? tr("With mods") : variant_name(table);
        }
        list.emplace_back(view::fit_text(context.metrics, heading, pack_heading.size.x, 13));
    }

    /// Two packs may have the same name, and then their ids tell them apart.
    [[nodiscard]] std::string title() const {
        const profile::Score& table = tables_[table_index_];
        const bool shared = std::ranges::any_of(tables_, [&](const profile::Score& other) {
            return other.title == table.title && other.packs != table.packs;
        });
        return shared ? fmt::format("{} ({})", table.title, fmt::join(table.packs, " + "))
                      : tr(table.title);
    }

    void open_table(const ui::Context& context) {
        profile::Score like = tables_[table_index_];
        like.difficulty = static_cast<sim::Difficulty>(tabs_.open);
        table_ = profile::table_of(context.profile.scores(), like);
        replays_.clear();
        std::vector<ui::MenuItem> items;
        for (const profile::Score& score : table_) {
            replays_.push_back(context.profile.replay_of(score));
            items.push_back({std::to_string(replays_.size())});
            if (!replays_.back().empty()) {
                items.back().choose = [file = replays_.back()](ui::Context& current_context) {
                    return ui::push(replay_viewer_screen(file, current_context));
                };
            }
        }
        items.push_back({tr_noop("Back"), [](ui::Context&) { return ui::pop(); }});
        menu_ = ui::Menu(score_rows, std::move(items));
    }

    void draw_rows(const ui::Context& context, draw::List& list) const {
        float y = score_rows.top() + ui::Menu::row_height / 2;
        for (std::size_t i = 0; i < table_.size(); ++i) {
            const bool highlighted = !highlighted_id_.empty() && table_[i].id == highlighted_id_;
            draw_score(context, table_[i], y, highlighted ? palette::mint : palette::paper, list);
            if (!replays_[i].empty()) {
                list.emplace_back(draw::Triangle{
                    .a = {828, y - 6}, .b = {828, y + 6}, .c = {838, y}, .colour = palette::cyan});
            }
            y += ui::Menu::row_height;
        }
        if (table_.empty()) {
            list.emplace_back(
                draw::Text{tr("No scores yet. A whole game, played unassisted, sets one."),
                           {480, 300},
                           18,
                           palette::muted,
                           draw::Align::centre});
        }
    }

    std::string highlighted_id_;
    /// One score from each game that has any. It stands for their tables.
    profile::Scores tables_;
    int table_index_ = 0;
    ui::Tabs tabs_{{.centre = {616, 100}, .size = {472, 28}},
                   {ui::difficulty_label(sim::Difficulty::easy),
                    ui::difficulty_label(sim::Difficulty::normal),
                    ui::difficulty_label(sim::Difficulty::hard)}};
    profile::Scores table_;
    /// Each row's replay, or an empty path if it has none.
    std::vector<std::filesystem::path> replays_;
    ui::Menu menu_{score_rows, {}};
};

} // namespace

std::unique_ptr<ui::Screen> scores_screen(ui::Context& context,
                                          std::optional<profile::Score> highlighted) {
    context.profile.refresh();
    return std::make_unique<ScoresScreen>(
        context, highlighted ? std::move(*highlighted)
                             : profile::Score{.packs = context.campaign->ids(),
                                              .title = context.campaign->title(),
                                              .difficulty = context.difficulty});
}

} // namespace tractrix::screens
