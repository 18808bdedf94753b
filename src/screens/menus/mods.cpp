#include "screens/menus/mods.hpp"

#include "draw/shapes.hpp"
#include "files/path.hpp"
#include "i18n/tr.hpp"
#include "screens/menus/dialog.hpp"
#include "screens/menus/mod_actions.hpp"
#include "screens/menus/pack_settings.hpp"
#include "session/mod_catalogue.hpp"
#include "session/mod_dependencies.hpp"
#include "session/pack_text.hpp"
#include "ui/menu.hpp"
#include "ui/tabs.hpp"
#include "ui/widgets.hpp"
#include "view/text_format.hpp"
#include "view/world/backdrop.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tractrix::screens {
namespace {

using input::Action;
using session::CatalogueEntry;
using session::ModCatalogue;
namespace palette = draw::palette;

const math::Rect mods_card{.centre = {480, 258}, .size = {880, 476}};
const math::Rect mods_rows = math::rect_from_corner({64, 112}, {380, 10 * ui::Menu::row_height});
const math::Rect mods_details =
    math::rect_from_corner({484, 112}, {408, 10 * ui::Menu::row_height});
const math::Rect settings_button =
    math::rect_from_corner({mods_details.right() - 124, mods_details.bottom() - 31}, {124, 30});

bool has_settings(const CatalogueEntry& entry) {
    return entry.summary.pack && !entry.summary.pack->heading.settings.empty();
}

/// Whether it is a mod, and a newer one with the same id is used in its place.
bool is_superseded(const CatalogueEntry& entry, const ModCatalogue& catalogue) {
    return entry.is_mod() &&
           session::find_installed(catalogue.installed(), entry.summary.pack->heading.id)->path !=
               entry.file.path;
}

bool is_switched_on(const CatalogueEntry& entry, const ModCatalogue& catalogue,
                    const ui::Context& context) {
    return entry.is_mod() && !is_superseded(entry, catalogue) &&
           context.profile.mods.on.contains(entry.summary.pack->heading.id);
}

/// Why the entry cannot be played. It is empty if nothing is known to be wrong.
std::string problem_of(const CatalogueEntry& entry, const ModCatalogue& catalogue,
                       const ui::Context& context) {
    if (entry.file.path.empty()) {
        return tr("This mod is switched on, but it is not in the mods folder, or its pack.toml is "
                  "broken. Games start without it. Put it back, or switch it off.");
    }
    if (is_superseded(entry, catalogue)) {
        return tr("A newer pack has the same id, and is used in place of this one.");
    }
    std::string problem = entry.summary.check ? entry.summary.check->problem : "";
    if (problem.empty() && entry.is_mod()) {
        problem = catalogue.why_left_out(entry.summary.pack->heading.id);
    }
    return session::refusal_text(problem, catalogue.installed(), context);
}

/// The word at the right of an entry's row.
std::string status_of(const CatalogueEntry& entry, const ModCatalogue& catalogue,
                      const ui::Context& context) {
    const std::optional<session::ModCheck>& check = entry.summary.check;
    if (entry.file.path.empty()) {
        return tr("missing");
    }
    if (is_superseded(entry, catalogue)) {
        return tr("older");
    }
    if (is_switched_on(entry, catalogue, context)) {
        return problem_of(entry, catalogue, context).empty() ? tr("On") : tr("left out");
    }
    if (check && !check->problem.empty()) {
        return check->blocked ? tr("blocked") : tr("broken");
    }
    if (entry.is_mod()) {
        return tr("Off");
    }
    return entry.summary.pack ? tr("play") : "";
}

std::string origin_of(const CatalogueEntry& entry) {
    std::string text = files::display_path(entry.file.path.filename());
    text = entry.file.example ? tr("The example in assets/mods/{}", text) : text;
    if (entry.summary.pack) {
        const content::Pack& pack = entry.summary.pack->heading;
        text = pack.version.text.empty() ? text : tr("{}, version {}", text, pack.version.text);
        text = pack.author.empty() ? text : tr("{}, by {}", text, pack.author);
    }
    return text;
}

/// What choosing a sound pack would do.
std::string use_of(const CatalogueEntry& entry, const ModCatalogue& catalogue,
                   const ui::Context& context) {
    if (entry.is_mod()) {
        const session::InstalledPacks needed =
            session::dependencies_of(*entry.summary.pack, catalogue.installed());
        const auto game = std::ranges::find_if(
            needed, [](const session::InstalledPack& pack) { return pack.heading.has_stages; });
        return game == needed.end() ? tr("A mod for any game")
                                    : tr("A mod for {}", session::pack_name(*game, context));
    }
    const std::size_t stages = entry.summary.check->stages;
    const std::string difficulty = ui::difficulty_label(context.difficulty);
    return context.profile.mods.on.empty()
               ? trn("{} stage, on {}", "{} stages, on {}", stages, difficulty)
               : trn("{} stage, on {}, with your mods", "{} stages, on {}, with your mods", stages,
                     difficulty);
}

bool shares_scores(const CatalogueEntry& entry, const ModCatalogue& catalogue) {
    const auto has_same_id = [&](const session::InstalledPack& other) {
        return other.heading.id == entry.summary.pack->heading.id;
    };
    return !entry.is_mod() && std::ranges::count_if(catalogue.installed(), has_same_id) > 1;
}

void draw_details(draw::List& list, const ui::Context& context, const CatalogueEntry& entry,
                  const ModCatalogue& catalogue) {
    const std::string problem = problem_of(entry, catalogue, context);
    const float width = mods_details.size.x;
    const auto line = [&](const std::string& words, float y, float size, draw::Colour colour) {
        const draw::Text text{words, {mods_details.left(), mods_details.top() + y}, size, colour};
        const bool by_button = has_settings(entry) && text.at.y > settings_button.top();
        const float room = by_button ? width - settings_button.size.x - 8 : width;
        list.emplace_back(view::fit_text(context.metrics, text, room, 10));
    };
    line(entry.name(context), 16, 24, problem.empty() ? palette::brass : palette::ember);
    line(origin_of(entry), 44, 14, palette::muted);
    if (has_settings(entry)) {
        draw::outline(list, settings_button, 1, palette::rule);
        ui::draw_hints(list, context, {{{Action::toggle}, tr("Settings")}}, settings_button.centre,
                       draw::Align::centre, settings_button.size.x - 8);
    }

    const glm::vec2 body{mods_details.left(), mods_details.top() + 78};
    if (!problem.empty()) {
        ui::draw_paragraph(list, context.metrics,
                           {problem, body, 14, palette::paper, draw::Align::left, draw::Font::mono},
                           width, 11);
        return;
    }
    if (const std::optional<session::InstalledPack>& pack = entry.summary.pack) {
        const std::string description =
            session::pack_text(*pack, pack->heading.description, context);
        ui::draw_paragraph(list, context.metrics, {description, body, 16}, width, 9);
    }
    if (!entry.summary.check) {
        return line(tr("Checking…"), mods_details.size.y - 16, 16, palette::muted);
    }
    if (shares_scores(entry, catalogue)) {
        line(tr("Another pack has the same id, and so the same scores."), mods_details.size.y - 44,
             14, palette::ember);
    }
    line(use_of(entry, catalogue, context), mods_details.size.y - 16, 16, palette::mint);
}

void draw_folder(draw::List& list, const ui::Context& context) {
    const glm::vec2 at{mods_card.centre.x, mods_card.bottom() - 40};
    if (context.in_browser) {
        list.emplace_back(draw::Text{tr("To add a mod, drop its zip or its folder on this page."),
                                     at, 14, palette::muted, draw::Align::centre});
        return;
    }
    list.emplace_back(draw::Text{tr("Drop a zip or a folder on this window, or put it in"), at, 14,
                                 palette::muted, draw::Align::centre});
    const draw::Text folder{files::display_path(session::mods_folder(context)),
                            at + glm::vec2{0, 20},
                            14,
                            palette::paper,
                            draw::Align::centre,
                            draw::Font::mono};
    list.emplace_back(view::fit_text(context.metrics, folder, mods_card.size.x - 40, 8));
}

class ModsScreen final : public ui::Screen {
public:
    explicit ModsScreen(const ui::Context& context) : catalogue_(context) { list_entries(context); }

    ui::Transition update(const input::UiInput& input, ui::Context& context,
                          draw::Cues& cues) override {
        cues.music = "title";
        ++ticks_;
        if (input.pressed.has(Action::back)) {
            return ui::go_back(cues);
        }
        if (catalogue_.update(context, menu_.selected())) {
            list_entries(context);
        }
        const CatalogueEntry* entry = selected();
        const bool wants_settings =
            input.pressed.has(Action::toggle) ||
            (input.pointer.pressed && math::contains(settings_button, input.pointer.at));
        if (entry != nullptr && has_settings(*entry) && wants_settings) {
            cues.sounds.push_back({"menu_confirm"});
            return ui::push(pack_settings_screen(*entry->summary.pack, context));
        }
        const int step = axis_of(input.repeated, Action::left, Action::right);
        if (step != 0 && entry != nullptr && !is_switch(*entry)) {
            context.difficulty = ui::next_difficulty(context.difficulty, step);
            cues.sounds.push_back({"menu_move"});
        }
        return menu_.update(input, context, cues);
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        view::draw_backdrop(*context.campaign, "chart", static_cast<float>(ticks_) + alpha, list);
        ui::draw_card(list, mods_card, tr("MODS"));
        menu_.draw(context, alpha, list);
        list.emplace_back(draw::Box{
            {.centre = {mods_rows.right() + 18, mods_rows.centre.y}, .size = {1, mods_rows.size.y}},
            palette::rule});
        std::vector<ui::Hint> hints{{{Action::confirm}, tr("play")},
                                    {{Action::left, Action::right}, tr("difficulty")}};
        if (const CatalogueEntry* entry = selected()) {
            draw_details(list, context, *entry, catalogue_);
            if (is_switch(*entry)) {
                hints = {{{Action::confirm}, tr("switch on or off")}};
            }
        } else {
            hints.front().meaning = tr("choose");
        }
        hints.push_back({{Action::back}, tr("back")});
        draw_folder(list, context);
        ui::draw_hints(list, context, hints, {mods_card.centre.x, 518});
    }

    [[nodiscard]] bool is_menu() const override { return true; }

private:
    static bool is_switch(const CatalogueEntry& entry) {
        return entry.is_mod() || entry.file.path.empty();
    }

    [[nodiscard]] const CatalogueEntry* selected() const {
        const auto row = static_cast<std::size_t>(menu_.selected());
        return row < catalogue_.entries().size() ? &catalogue_.entries()[row] : nullptr;
    }

    void list_entries(const ui::Context& context) {
        std::vector<ui::MenuItem> items;
        for (const CatalogueEntry& entry : catalogue_.entries()) {
            const std::size_t row = items.size();
            items.push_back({.label = entry.name(context),
                             .choose = [this, row](ui::Context& now) { return choose(row, now); },
                             .value =
                                 [this, row](const ui::Context& now) {
                                     return status_of(catalogue_.entries()[row], catalogue_, now);
                                 }});
        }
        items.push_back(ui::difficulty_item());
        items.push_back({tr_noop("Back"), [](ui::Context&) { return ui::pop(); }});
        menu_.replace_items(std::move(items));
    }

    ui::Transition choose(std::size_t row, ui::Context& context) {
        if (catalogue_.finish_reading(context)) { // Its dependencies may be further down the list.
            list_entries(context);
        }
        const CatalogueEntry& entry = catalogue_.entries()[row];
        std::set<std::string>& on = context.profile.mods.on;
        if (!is_switch(entry)) {
            return open_pack(entry.file.path, context);
        }
        if (!entry.is_mod() || is_switched_on(entry, catalogue_, context)) {
            on.erase(entry.is_mod() ? entry.summary.pack->heading.id : entry.missing_id);
            return ui::stay();
        }
        if (const std::string problem = problem_of(entry, catalogue_, context); !problem.empty()) {
            return ui::push(notice_screen(tr("THIS MOD STAYS OFF"), problem));
        }
        return switch_on(*entry.summary.pack, catalogue_.installed(), context);
    }

    ModCatalogue catalogue_;
    ui::Menu menu_{mods_rows, {}, 96};
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<ui::Screen> mods_screen(const ui::Context& context) {
    std::error_code read_only;
    std::filesystem::create_directories(session::mods_folder(context), read_only);
    return std::make_unique<ModsScreen>(context);
}

} // namespace tractrix::screens
