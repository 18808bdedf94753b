#include "screens/replay/replay_list.hpp"

#include "files/path.hpp"
#include "files/text.hpp"
#include "i18n/language.hpp"
#include "i18n/tr.hpp"
#include "replay/format/file.hpp"
#include "replay/replay_library.hpp"
#include "run/daily.hpp"
#include "screens/replay/race.hpp"
#include "screens/replay/replay_viewer.hpp"
#include "ui/menu.hpp"
#include "ui/widgets.hpp"
#include "view/text_format.hpp"
#include "view/world/backdrop.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tractrix::screens {
namespace {

using input::Action;
using replay::Category;
namespace fs = std::filesystem;
namespace palette = draw::palette;

const math::Rect replays_card{.centre = {480, 262}, .size = {860, 468}};
const math::Rect list_area = math::rect_from_corner({74, 122}, {420, 11 * ui::Menu::row_height});
const math::Rect details_area =
    math::rect_from_corner({540, 122}, {340, 11 * ui::Menu::row_height});
const math::Rect actions_area = math::rect_from_corner({540, 346}, {340, 4 * ui::Menu::row_height});

constexpr std::array<std::string_view, 4> category_labels{tr_noop("Recent"), tr_noop("Best"),
                                                          tr_noop("Practice"), tr_noop("Kept")};
constexpr std::array<std::string_view, 4> category_descriptions{
    tr_noop("Every game that you play is recorded, and the latest are here."),
    tr_noop("The highest scores of each table, from whole games played with no help."),
    tr_noop("Your latest attempts at practice, and the replays that you took over."),
    tr_noop("Those that you chose to keep. They stay until you delete them.")};

/// What the list shows of one file.
struct ListEntry {
    fs::path file;
    bool read = false;
    std::string score;
    std::vector<std::pair<std::string, std::string>> details;
    std::string problem;
};

std::string outcome_of(const replay::Ending& ending) {
    if (ending.result == run::Result::running) {
        return tr("Left in stage {}", ending.stage);
    }
    return ending.result == run::Result::cleared ? tr("Cleared stage {}", ending.stage)
                                                 : tr("Game over in stage {}", ending.stage);
}

/// The rows for the mods, the mode and the ship. A plain game has none of them.
std::vector<std::pair<std::string, std::string>> mod_details(const run::RunSpec& spec) {
    std::vector<std::pair<std::string, std::string>> details;
    std::vector<std::string> names;
    for (const content::Pack& mod : spec.packs->mods()) {
        names.push_back(mod.name);
    }
    if (!names.empty()) {
        details.emplace_back(trn("Mod", "{} mods", names.size()),
                             fmt::format("{}", fmt::join(names, ", ")));
    }
    if (spec.mode != content::campaign_mode) {
        const std::string day = run::day_of(spec);
        details.emplace_back(tr("Mode"), tr(mode_of(spec).name) + (day.empty() ? "" : ", " + day));
    }
    // Only its id is known without running the scripts.
    const std::string& ship = spec.players.front().ship;
    if (spec.players.size() > 1) {
        details.emplace_back(trc("kinds of ship", "Ships"),
                             files::printable(ship + ", " + spec.players.back().ship));
    } else if (ship != sim::standard_ship) {
        details.emplace_back(tr("Ship"), files::printable(ship));
    }
    return details;
}

void read_entry(ListEntry& entry) {
    entry.read = true;
    try {
        const replay::Replay replay = replay::load(entry.file);
        const std::string difficulty = ui::difficulty_label(replay.spec.difficulty);
        entry.score = view::group_digits(replay.ending.credit.score);
        entry.details = {
            {tr("Pack"), tr(replay.spec.packs->game().name)},
            {tr("Difficulty"), replay.game_speed < 100
                                   ? tr("{}, at {}% speed", difficulty, replay.game_speed)
                                   : difficulty},
            {tr("Score"), entry.score},
            {tr("Ending"), outcome_of(replay.ending)},
            {tr("Continues"), view::group_digits(replay.ending.credit.continues)},
            {tr("Time"), view::format_time(replay.ticks())},
            {tr("Assisted"), replay.assisted ? tr("Yes") : tr("No")}};
        const auto more = mod_details(replay.spec);
        entry.details.insert(entry.details.begin() + 1, more.begin(), more.end());
    } catch (const files::Error& error) {
        entry.score = tr("unreadable");
        entry.problem = error.problem();
    }
}

void draw_replay_details(const ListEntry& entry, const ui::Context& context, draw::List& list) {
    glm::vec2 at{details_area.left(), details_area.top() + ui::Menu::row_height / 2};
    ui::draw_paragraph(list, context.metrics, {entry.problem, at, 16, palette::ember},
                       details_area.size.x, 10);
    for (const auto& [label, value] : entry.details) {
        const draw::Text text{
            value, {details_area.right(), at.y}, 17, palette::paper, draw::Align::right};
        list.emplace_back(draw::Text{label, at, 17, palette::muted});
        list.emplace_back(view::fit_text(
            context.metrics, text,
            details_area.size.x - 12 - draw::text_width(context.metrics, label, 17), 10));
        at.y += std::min(ui::Menu::row_height, (actions_area.top() - details_area.top() - 8) /
                                                   static_cast<float>(entry.details.size()));
    }
}

class ReplaysScreen final : public ui::Screen {
public:
    explicit ReplaysScreen(const ui::Context& context) { list_category(context); }

    ui::Transition update(const input::UiInput& input, ui::Context& context,
                          draw::Cues& cues) override {
        cues.music = "title";
        ++ticks_;
        const bool clicked_away =
            input.pointer.pressed && !math::contains(actions_area, input.pointer.at);
        if (actions_ && (input.pressed.has(Action::back) || clicked_away)) {
            cues.sounds.push_back({"menu_back"});
            actions_.reset();
            return ui::stay();
        }
        if (input.pressed.has(Action::back)) {
            return ui::go_back(cues);
        }
        ui::Transition transition = (actions_ ? *actions_ : menu_).update(input, context, cues);
        if (next_actions_) {
            actions_.reset();
            if (!next_actions_->empty()) {
                actions_.emplace(actions_area, *next_actions_);
            }
            next_actions_.reset();
        }
        if (std::exchange(stale_, false) || language_ != i18n::chosen_language()) {
            list_category(context);
        }
        read_next_entry();
        return transition;
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        view::draw_backdrop(*context.campaign, "chart", static_cast<float>(ticks_) + alpha, list);
        ui::draw_card(list, replays_card, tr("REPLAYS"));
        menu_.draw(context, actions_ ? 1 : alpha, list);
        list.emplace_back(
            draw::Box{{.centre = {517, details_area.centre.y}, .size = {1, details_area.size.y}},
                      palette::rule});
        if (const std::optional<std::size_t> index = selected()) {
            draw_replay_details(entries_[*index], context, list);
        } else {
            draw_category_description(context, list);
        }
        if (actions_) {
            list.emplace_back(draw::Box{list_area, draw::faded(palette::night, 0.5f)});
            actions_->draw(context, alpha, list);
        }
        ui::draw_hints(list, context,
                       {{{Action::up, Action::down}, tr("select")},
                        {{Action::confirm}, tr("choose")},
                        {{Action::back}, tr("back")}},
                       {480, 518});
    }

    [[nodiscard]] bool is_menu() const override { return true; }

private:
    static constexpr int rows_above = 1; ///< The number of menu rows before the first replay.

    [[nodiscard]] std::optional<std::size_t> selected() const {
        const auto index = static_cast<std::size_t>(menu_.selected() - rows_above);
        return index < entries_.size() ? std::optional(index) : std::nullopt;
    }

    void list_category(const ui::Context& context) {
        std::vector<ui::MenuItem> items{{.label = tr_noop("Show"),
                                         .adjust =
                                             [this](ui::Context&, int step) {
                                                 category_ =
                                                     (category_ + category_labels.size() + step) %
                                                     category_labels.size();
                                                 stale_ = true;
                                             },
                                         .value =
                                             [this](const ui::Context&) {
                                                 return std::string(category_labels.at(category_));
                                             }}};
        language_ = i18n::chosen_language();
        entries_.clear();
        for (const fs::path& file :
             replay::list(context.data_dir, static_cast<Category>(category_))) {
            items.push_back({.label = replay::title_of(file),
                             .choose =
                                 [this, file](ui::Context& current_context) {
                                     return show_actions(actions_for(file, current_context));
                                 },
                             .value = [this, i = entries_.size()](
                                          const ui::Context&) { return entries_[i].score; }});
            entries_.push_back({file});
        }
        items.push_back({tr_noop("Back"), [](ui::Context&) { return ui::pop(); }});
        menu_ = ui::Menu(list_area, std::move(items));
    }

    /// Reads one file each tick, the selected one first, so that a long list opens at once.
    void read_next_entry() {
        if (const std::optional<std::size_t> index = selected(); index && !entries_[*index].read) {
            read_entry(entries_[*index]);
        } else if (const auto unread = std::ranges::find(entries_, false, &ListEntry::read);
                   unread != entries_.end()) {
            read_entry(*unread);
        }
    }

    /// Asks for a menu of `actions` on the right, or closes that menu if `actions` is empty. The
    /// change is deferred, since the caller may be a row of the menu that it replaces.
    ui::Transition show_actions(std::vector<ui::MenuItem> actions) {
        next_actions_ = std::move(actions);
        return ui::stay();
    }

    std::vector<ui::MenuItem> actions_for(const fs::path& file, const ui::Context& context) {
        std::vector<ui::MenuItem> actions{{tr_noop("Watch"), [file](ui::Context& current_context) {
                                               return ui::push(
                                                   replay_viewer_screen(file, current_context));
                                           }}};
        actions.push_back({tr_noop("Race its ghost"), [file](ui::Context& current_context) {
                               return ui::push(race_screen(replay::load(file), current_context));
                           }});
        if (static_cast<Category>(category_) == Category::kept) {
            actions.push_back({tr_noop("Delete"), [this, file](ui::Context&) {
                                   return show_actions(confirm_delete_items(file));
                               }});
        } else if (replay::is_kept(context.data_dir, file)) {
            actions.push_back({tr_noop("Kept")});
        } else {
            actions.push_back(
                {tr_noop("Keep for good"), [this, file](ui::Context& current_context) {
                     replay::keep(current_context.data_dir, file);
                     return show_actions(actions_for(file, current_context));
                 }});
        }
        actions.push_back({tr_noop("Cancel"), [this](ui::Context&) { return show_actions({}); }});
        return actions;
    }

    std::vector<ui::MenuItem> confirm_delete_items(const fs::path& file) {
        return {{tr_noop("No, keep it"), [this](ui::Context&) { return show_actions({}); }},
                {tr_noop("Yes, delete it for good"), [this, file](ui::Context&) {
                     replay::discard(file);
                     stale_ = true;
                     return show_actions({});
                 }}};
    }

    void draw_category_description(const ui::Context& context, draw::List& list) const {
        draw::Text text{tr(category_descriptions.at(category_)),
                        {details_area.left(), details_area.top() + ui::Menu::row_height / 2},
                        17};
        text.text += entries_.empty() ? " " + tr("There are none yet.") : "";
        const float y = ui::draw_paragraph(list, context.metrics, text, details_area.size.x);
        const fs::path folder = context.data_dir / "replays" / replay::category_names.at(category_);
        ui::draw_paragraph(list, context.metrics,
                           {files::display_path(folder),
                            {text.at.x, y + 12},
                            13,
                            palette::muted,
                            draw::Align::left,
                            draw::Font::mono},
                           details_area.size.x, 8);
    }

    std::size_t category_ = 0;
    std::vector<ListEntry> entries_;
    ui::Menu menu_{list_area, {}};
    std::optional<ui::Menu> actions_;
    std::optional<std::vector<ui::MenuItem>> next_actions_;
    bool stale_ = false;
    std::string language_; ///< That of the entries' details.
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<ui::Screen> replay_list_screen(const ui::Context& context) {
    return std::make_unique<ReplaysScreen>(context);
}

} // namespace tractrix::screens
