#include "screens/replays.hpp"

#include "files/path.hpp"
#include "replay/file.hpp"
#include "replay/shelves.hpp"
#include "screens/menu.hpp"
#include "screens/viewer.hpp"
#include "screens/widgets.hpp"
#include "view/backdrop.hpp"
#include "view/lettering.hpp"

#include <fmt/core.h>

namespace tractrix::screens {
namespace {

using draw::Action;
using replay::Shelf;
namespace fs = std::filesystem;
namespace palette = draw::palette;

const math::Rect replays_card{{480, 262}, {860, 468}};
const math::Rect shelf_area = math::rect_from_corner({74, 122}, {420, 11 * Menu::row_height});
const math::Rect facts_area = math::rect_from_corner({540, 122}, {340, 11 * Menu::row_height});
const math::Rect actions_area = math::rect_from_corner({540, 378}, {340, 3 * Menu::row_height});

constexpr std::array<std::string_view, 4> shelf_labels{"Recent", "Best", "Practice", "Kept"};
constexpr std::array<std::string_view, 4> shelf_purposes{
    "Every game that you play is recorded, and the latest are here.",
    "The highest scores of each pack and difficulty, from whole games played with no help.",
    "Your latest attempts at practice, and the replays that you took over.",
    "Those that you chose to keep. They stay until you delete them."};

/// What the list shows of one file.
struct ShelfEntry {
    fs::path file;
    bool read = false;
    std::string score;
    std::vector<std::pair<std::string, std::string>> facts;
    std::string problem;
};

std::string outcome_of(const replay::Ending& ending) {
    constexpr std::array<std::string_view, 3> words{"Left in", "Cleared", "Game over in"};
    return fmt::format("{} stage {}", words.at(static_cast<std::size_t>(ending.result)),
                       ending.stage);
}

void read_entry(ShelfEntry& entry) {
    entry.read = true;
    try {
        const replay::Replay replay = replay::load(entry.file);
        const std::string speed =
            replay.game_speed < 100 ? fmt::format(", at {}% speed", replay.game_speed) : "";
        entry.score = view::grouped(replay.ending.credit.score);
        entry.facts = {{"Pack", replay.setup.pack->name},
                       {"Difficulty", label_of(replay.setup.difficulty) + speed},
                       {"Score", entry.score},
                       {"Ending", outcome_of(replay.ending)},
                       {"Continues", view::grouped(replay.ending.credit.continues)},
                       {"Time", view::clock_of(replay.ticks())},
                       {"Assisted", replay.assisted ? "Yes" : "No"}};
    } catch (const files::Error& error) {
        entry.score = "unreadable";
        entry.problem = error.problem();
    }
}

void draw_facts(const ShelfEntry& entry, const Context& context, draw::List& list) {
    glm::vec2 at{facts_area.left(), facts_area.top() + Menu::row_height / 2};
    draw_paragraph(list, context.metrics, {entry.problem, at, 16, palette::ember},
                   facts_area.size.x, 10);
    for (const auto& [label, value] : entry.facts) {
        const draw::Text text{
            value, {facts_area.right(), at.y}, 17, palette::paper, draw::Align::right};
        list.emplace_back(draw::Text{label, at, 17, palette::muted});
        list.emplace_back(view::fitted(context.metrics, text, facts_area.size.x - 100, 12));
        at.y += Menu::row_height;
    }
}

class ReplaysScreen final : public Screen {
public:
    explicit ReplaysScreen(const Context& context) { list_shelf(context); }

    Transition update(const draw::UiInput& input, Context& context, draw::Cues& cues) override {
        cues.music = "title";
        ++ticks_;
        const bool clicked_away =
            input.pointer.pressed && !math::contains(actions_area, input.pointer.at);
        if (actions_ && (input.pressed.has(Action::back) || clicked_away)) {
            cues.sounds.push_back({"menu_back"});
            actions_.reset();
            return stay();
        }
        if (input.pressed.has(Action::back)) {
            return go_back(cues);
        }
        Transition transition = (actions_ ? *actions_ : menu_).update(input, context, cues);
        if (next_actions_) {
            actions_.reset();
            if (!next_actions_->empty()) {
                actions_.emplace(actions_area, *next_actions_);
            }
            next_actions_.reset();
        }
        if (std::exchange(stale_, false)) {
            list_shelf(context);
        }
        read_one();
        return transition;
    }

    void draw(const Context& context, float alpha, draw::List& list) const override {
        view::draw_backdrop(*context.campaign, "chart", static_cast<float>(ticks_) + alpha, list);
        draw_card(list, replays_card, "REPLAYS");
        menu_.draw(context, actions_ ? 1 : alpha, list);
        list.emplace_back(
            draw::Box{{{517, facts_area.centre.y}, {1, facts_area.size.y}}, palette::rule});
        if (const std::optional<std::size_t> index = selected()) {
            draw_facts(entries_[*index], context, list);
        } else {
            draw_purpose(context, list);
        }
        if (actions_) {
            list.emplace_back(draw::Box{shelf_area, draw::faded(palette::night, 0.5f)});
            actions_->draw(context, alpha, list);
        }
        draw_hints(list, context,
                   {{{Action::up, Action::down}, "select"},
                    {{Action::confirm}, "choose"},
                    {{Action::back}, "back"}},
                   {480, 518});
    }

    [[nodiscard]] bool is_menu() const override { return true; }

private:
    static constexpr int rows_above = 1; ///< Of the menu, before its first replay.

    [[nodiscard]] std::optional<std::size_t> selected() const {
        const auto index = static_cast<std::size_t>(menu_.selected() - rows_above);
        return index < entries_.size() ? std::optional(index) : std::nullopt;
    }

    void list_shelf(const Context& context) {
        std::vector<MenuItem> items{
            {.label = "Show",
             .adjust =
                 [this](Context&, int step) {
                     shelf_ = (shelf_ + shelf_labels.size() + step) % shelf_labels.size();
                     stale_ = true;
                 },
             .value = [this](const Context&) { return std::string(shelf_labels.at(shelf_)); }}};
        entries_.clear();
        for (const fs::path& file : replay::list(context.data_dir, static_cast<Shelf>(shelf_))) {
            items.push_back(
                {.label = replay::title_of(file),
                 .choose = [this, file](Context& now) { return offer(actions_for(file, now)); },
                 .value = [this,
                           i = entries_.size()](const Context&) { return entries_[i].score; }});
            entries_.push_back({file});
        }
        items.push_back({"Back", [](Context&) { return pop(); }});
        menu_ = Menu(shelf_area, std::move(items));
    }

    /// A file a tick, the selected one first, so that a full shelf opens at once.
    void read_one() {
        if (const std::optional<std::size_t> index = selected(); index && !entries_[*index].read) {
            read_entry(entries_[*index]);
        } else if (const auto unread = std::ranges::find(entries_, false, &ShelfEntry::read);
                   unread != entries_.end()) {
            read_entry(*unread);
        }
    }

    /// Opens a menu on the right, once the one that asked has finished its update. None closes it.
    Transition offer(std::vector<MenuItem> actions) {
        next_actions_ = std::move(actions);
        return stay();
    }

    std::vector<MenuItem> actions_for(const fs::path& file, const Context& context) {
        std::vector<MenuItem> actions{
            {"Watch", [file](Context& now) { return push(viewer_screen(file, now)); }}};
        if (static_cast<Shelf>(shelf_) == Shelf::kept) {
            actions.push_back({"Delete", [this, file](Context&) { return offer(deleting(file)); }});
        } else if (replay::is_kept(context.data_dir, file)) {
            actions.push_back({"Kept"});
        } else {
            actions.push_back({"Keep for good", [this, file](Context& now) {
                                   replay::keep(now.data_dir, file);
                                   return offer(actions_for(file, now));
                               }});
        }
        actions.push_back({"Cancel", [this](Context&) { return offer({}); }});
        return actions;
    }

    std::vector<MenuItem> deleting(const fs::path& file) {
        return {{"No, keep it", [this](Context&) { return offer({}); }},
                {"Yes, delete it for good", [this, file](Context&) {
                     replay::discard(file);
                     stale_ = true;
                     return offer({});
                 }}};
    }

    void draw_purpose(const Context& context, draw::List& list) const {
        draw::Text text{std::string(shelf_purposes.at(shelf_)),
                        {facts_area.left(), facts_area.top() + Menu::row_height / 2},
                        17};
        text.text += entries_.empty() ? " There are none yet." : "";
        const float y = draw_paragraph(list, context.metrics, text, facts_area.size.x);
        const fs::path folder = context.data_dir / "replays" / replay::shelf_names.at(shelf_);
        draw_paragraph(list, context.metrics,
                       {files::shown(folder),
                        {text.at.x, y + 12},
                        13,
                        palette::muted,
                        draw::Align::left,
                        draw::Font::mono},
                       facts_area.size.x, 8);
    }

    std::size_t shelf_ = 0;
    std::vector<ShelfEntry> entries_;
    Menu menu_{shelf_area, {}};
    std::optional<Menu> actions_;
    std::optional<std::vector<MenuItem>> next_actions_;
    bool stale_ = false;
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Screen> replays_screen(const Context& context) {
    return std::make_unique<ReplaysScreen>(context);
}

} // namespace tractrix::screens
