#include "screens/menus/practice.hpp"

#include "i18n/language.hpp"
#include "i18n/tr.hpp"
#include "run/daily.hpp"
#include "run/run.hpp"
#include "screens/menus/loadout.hpp"
#include "session/mod_loading.hpp"
#include "ui/menu.hpp"
#include "ui/tabs.hpp"
#include "ui/widgets.hpp"
#include "view/text_format.hpp"
#include "view/world/backdrop.hpp"

#include <fmt/format.h>

#include <set>

namespace tractrix::screens {
namespace {

using input::Action;
using profile::Checkpoint;

const math::Rect practice_card{.centre = {480, 262}, .size = {760, 468}};
const math::Rect checkpoints_area =
    math::rect_from_corner({130, 122}, {700, 11 * ui::Menu::row_height});

/// A pack, with the mods and the mode that a run of it had.
struct PlayedGame {
    session::InstalledPack pack;
    std::vector<std::string> mods;
    std::string mode{content::campaign_mode};
    std::string mod_names; ///< For showing.

    [[nodiscard]] bool has(const Checkpoint& checkpoint) const {
        return checkpoint.pack == pack.heading.id && checkpoint.mods == mods &&
               checkpoint.mode == mode;
    }
};

/// Nothing if any of the checkpoint's packs is no longer installed.
std::optional<PlayedGame> game_with(const Checkpoint& checkpoint,
                                    const session::InstalledPacks& installed) {
    const session::InstalledPack* pack = session::find_installed(installed, checkpoint.pack);
    if (pack == nullptr) {
        return std::nullopt;
    }
    PlayedGame game{.pack = *pack, .mods = checkpoint.mods, .mode = checkpoint.mode};
    for (const std::string& id : checkpoint.mods) {
        const session::InstalledPack* mod = session::find_installed(installed, id);
        if (mod == nullptr) {
            return std::nullopt;
        }
        game.mod_names += (game.mod_names.empty() ? "" : ", ") + mod->heading.name;
    }
    return game;
}

/// The plain campaign, followed by each other game that the player has made progress in.
std::vector<PlayedGame> games_played(const ui::Context& context) {
    const session::InstalledPacks installed = session::list_installed(context);
    std::vector<PlayedGame> played{{.pack = installed.front()}};
    for (const auto& entry : context.profile.progress()) {
        const auto has_it = [&entry](const PlayedGame& game) { return game.has(entry.first); };
        if (std::ranges::none_of(played, has_it)) {
            if (std::optional<PlayedGame> game = game_with(entry.first, installed)) {
                played.push_back(std::move(*game));
            }
        }
    }
    return played;
}

/// The checkpoints of a stage that have been reached on any difficulty, in the order of play. The
/// start of the first stage is always included.
std::vector<Checkpoint> checkpoints_reached(const PlayedGame& game, const run::RunSpec& spec,
                                            const ui::Context& context) {
    const run::Run probe(spec);
    std::vector<Checkpoint> checkpoints;
    for (const std::string& section : probe.sections()) {
        std::set<int> phases;
        if (probe.stage() == 1 && checkpoints.empty()) {
            phases.insert(0);
        }
        for (const auto& [checkpoint, attempts] : context.profile.progress()) {
            if (game.has(checkpoint) && checkpoint.stage == probe.stage() &&
                checkpoint.section == section) {
                phases.insert(checkpoint.phase);
            }
        }
        for (const int phase : phases) {
            checkpoints.push_back({.pack = game.pack.heading.id,
                                   .difficulty = spec.difficulty,
                                   .stage = probe.stage(),
                                   .section = section,
                                   .phase = phase,
                                   .mods = game.mods,
                                   .mode = game.mode});
        }
    }
    return checkpoints;
}

/// The next or previous of `count` stages that has been reached, wrapping round at the ends.
int neighbouring_stage(const PlayedGame& game, int stage, int step, int count,
                       const ui::Context& context) {
    const auto reached = [&](const auto& entry) {
        return game.has(entry.first) && entry.first.stage == stage;
    };
    do {
        stage = ui::wrapped_index(stage - 1, step, count) + 1;
    } while (stage != 1 && std::ranges::none_of(context.profile.progress(), reached));
    return stage;
}

// The columns of a checkpoint's record, measured from the right of its row.
constexpr float best_column = 264;
constexpr float rate_column = 170;
constexpr float tally_column = 66;

profile::Attempts record_of(const Checkpoint& checkpoint, const ui::Context& context) {
    const auto found = context.profile.progress().find(checkpoint);
    return found == context.profile.progress().end() ? profile::Attempts{} : found->second;
}

draw::Text text_in_column(std::string text, float column, float y, float size,
                          draw::Colour colour) {
    return {
        std::move(text), {checkpoints_area.right() - column, y}, size, colour, draw::Align::centre};
}

void draw_record(const profile::Attempts& record, float y, draw::List& list) {
    const auto draw_cell = [&](std::string text, float column) {
        list.emplace_back(text_in_column(std::move(text), column, y, 17, draw::palette::paper));
    };
    if (record.best_ticks > 0) {
        draw_cell(tr("{:.1f} s", 1.0 * record.best_ticks / sim::ticks_per_second), best_column);
    } else if (record.best_points > 0) {
        draw_cell(view::group_digits(record.best_points), best_column);
    }
    if (record.attempts > 0) {
        draw_cell(fmt::format("{:.0f}%", 100.0 * record.clears / record.attempts), rate_column);
    }
}

/// A phase's name is known once it has been fought on any difficulty.
std::string name_of_phase(Checkpoint checkpoint, const ui::Context& context) {
    for (const sim::Difficulty difficulty :
         {sim::Difficulty::easy, sim::Difficulty::normal, sim::Difficulty::hard}) {
        checkpoint.difficulty = difficulty;
        if (std::string name = record_of(checkpoint, context).phase_name; !name.empty()) {
            return tr(name);
        }
    }
    return tr("{}, phase {}", view::as_heading(view::section_title(checkpoint.section)),
              checkpoint.phase);
}

ui::MenuItem checkpoint_item(const run::RunSpec& stage, const Checkpoint& checkpoint,
                             const ui::Context& listed_in) {
    const std::string name = checkpoint.phase == 0
                                 ? view::as_heading(view::section_title(checkpoint.section))
                                 : name_of_phase(checkpoint, listed_in);
    const float room = checkpoints_area.size.x - best_column - 100;
    const draw::Text label{(checkpoint.phase == 0 ? "    " : "        ") + name, {}, 19};
    return {.label = view::fit_text(listed_in.metrics, label, room, label.size).text,
            .choose =
                [=](ui::Context& context) {
                    run::RunSpec spec = stage;
                    spec.seed = run::seed_for(spec, context.seeds.bits());
                    spec.section = checkpoint.section;
                    spec.phase = std::max(checkpoint.phase, 1);
                    return ui::push(loadout_screen(std::move(spec), name));
                },
            .value =
                [checkpoint](const ui::Context& context) {
                    const profile::Attempts record = record_of(checkpoint, context);
                    return fmt::format("{} / {}", record.clears, record.attempts);
                },
            .decorate =
                [checkpoint](const ui::Context& context, const math::Rect& row, draw::List& list) {
                    draw_record(record_of(checkpoint, context), row.centre.y, list);
                }};
}

class PracticeScreen final : public ui::Screen {
public:
    explicit PracticeScreen(const ui::Context& context) : played_(games_played(context)) {
        choose_pack(0, context);
        list_checkpoints(context);
    }

    ui::Transition update(const input::UiInput& input, ui::Context& context,
                          draw::Cues& cues) override {
        cues.music = "title";
        ++ticks_;
        if (input.pressed.has(Action::back)) {
            return ui::go_back(cues);
        }
        ui::Transition transition = menu_.update(input, context, cues);
        if (list_key_ != current_list_key(context)) {
            list_checkpoints(context);
        }
        return transition;
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        view::draw_backdrop(*context.campaign, "chart", static_cast<float>(ticks_) + alpha, list);
        ui::draw_card(list, practice_card, tr("PRACTICE"));
        for (const auto& [heading, column] : {std::pair{tr_noop("best"), best_column},
                                              {tr_noop("success"), rate_column},
                                              {tr_noop("clears / attempts"), tally_column - 6}}) {
            const draw::Text text = text_in_column(
                tr(heading), column, checkpoints_area.bottom() + 9, 13, draw::palette::muted);
            list.emplace_back(
                view::fit_text(context.metrics, text, column < tally_column ? 126 : 86, 9));
        }
        const std::string& mod_names = played_[pack_index_].mod_names;
        const draw::Text mods{mod_names.empty() ? "" : tr("With {}", mod_names),
                              {480, 110},
                              14,
                              draw::palette::mint,
                              draw::Align::centre};
        list.emplace_back(view::fit_text(context.metrics, mods, checkpoints_area.size.x, 11));
        menu_.draw(context, alpha, list);
        ui::draw_hints(list, context,
                       {{{Action::left, Action::right}, tr("change")},
                        {{Action::confirm}, tr("choose")},
                        {{Action::back}, tr("back")}},
                       {480, 518});
    }

    [[nodiscard]] bool is_menu() const override { return true; }

private:
    /// What the list depends on: the pack, the stage, the difficulty, the number of checkpoints
    /// reached and the language. The list is rebuilt when any of them changes.
    using ListKey = std::tuple<int, int, sim::Difficulty, std::size_t, std::string>;

    [[nodiscard]] ListKey current_list_key(const ui::Context& context) const {
        return {pack_index_, stage_, context.difficulty, context.profile.progress().size(),
                i18n::chosen_language()};
    }

    /// Two packs may have the same name, and then their ids tell them apart.
    [[nodiscard]] std::string pack_label() const {
        const content::Pack& pack = played_[pack_index_].pack.heading;
        const bool shared = std::ranges::any_of(played_, [&](const PlayedGame& other) {
            return other.pack.heading.name == pack.name && other.pack.heading.id != pack.id;
        });
        const std::string name =
            shared ? fmt::format("{} ({})", pack.name, pack.id) : tr(pack.name);
        const std::string mode = spec_ ? tr(mode_of(*spec_).name) : "";
        return mode.empty() ? name : fmt::format("{}: {}", name, mode);
    }

    /// Only the chosen pack is loaded, so that the menu opens at once however many there are.
    void choose_pack(int index, const ui::Context& context) {
        pack_index_ = index;
        stage_ = 1;
        spec_.reset();
        try {
            const PlayedGame& game = played_[index];
            run::RunSpec spec =
                session::spec_with_mods(game.pack, {game.mods.begin(), game.mods.end()}, context);
            spec.mode = game.mode;
            spec.packs = content::in_mode(spec.packs, game.mode);
            spec_ = session::with_saved_storage(std::move(spec), context);
        } catch (const files::Error& error) {
            context.warn(error);
        }
    }

    ui::MenuItem pack_item() {
        const int count = static_cast<int>(played_.size());
        return {.label = pack_label(),
                .adjust =
                    [this, count](ui::Context& context, int step) {
                        choose_pack(ui::wrapped_index(pack_index_, step, count), context);
                    },
                .value =
                    [this, count](const ui::Context&) {
                        return tr("{} of {}", pack_index_ + 1, count);
                    }};
    }

    [[nodiscard]] const std::vector<content::Stage>& stages() const { return spec_->packs->stages; }

    ui::MenuItem stage_item() {
        return {.label = tr("Stage {}: {}", stage_, tr(stages()[stage_ - 1].name)),
                .adjust =
                    [this](ui::Context& context, int step) {
                        stage_ = neighbouring_stage(played_[pack_index_], stage_, step,
                                                    static_cast<int>(stages().size()), context);
                    },
                .value =
                    [this](const ui::Context&) { return tr("{} of {}", stage_, stages().size()); }};
    }

    void list_checkpoints(const ui::Context& context) {
        list_key_ = current_list_key(context);
        std::vector<ui::MenuItem> items;
        if (played_.size() > 1) {
            items.push_back(pack_item());
        }
        try {
            if (spec_) {
                spec_->stage = stage_;
                spec_->difficulty = context.difficulty;
                items.push_back(stage_item());
                items.push_back(ui::difficulty_item());
                for (const Checkpoint& checkpoint :
                     checkpoints_reached(played_[pack_index_], *spec_, context)) {
                    items.push_back(checkpoint_item(*spec_, checkpoint, context));
                }
            }
        } catch (const files::Error& error) {
            context.warn(error); // The pack's other stages may still work.
        }
        items.push_back({tr_noop("Back"), [](ui::Context&) { return ui::pop(); }});
        menu_.replace_items(std::move(items));
    }

    std::vector<PlayedGame> played_;
    int pack_index_ = 0;
    std::optional<run::RunSpec> spec_; ///< For the chosen one of `played_`, if that loads.
    int stage_ = 1;
    ListKey list_key_;
    ui::Menu menu_{checkpoints_area, {}};
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<ui::Screen> practice_screen(const ui::Context& context) {
    return std::make_unique<PracticeScreen>(context);
}

} // namespace tractrix::screens
