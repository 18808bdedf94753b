#include "screens/menus/pack_settings.hpp"

#include "content/settings.hpp"
#include "i18n/tr.hpp"
#include "session/pack_text.hpp"
#include "ui/menu.hpp"
#include "ui/tabs.hpp"
#include "ui/widgets.hpp"
#include "view/text_format.hpp"
#include "view/world/backdrop.hpp"

namespace tractrix::screens {
namespace {

using input::Action;

/// The card grows to fit its rows, up to the number at which the menu scrolls.
math::Rect settings_card_for(const content::Pack& pack) {
    const auto rows = static_cast<float>(std::min<std::size_t>(pack.settings.size() + 2, 10));
    return {.centre = {480, 262}, .size = {620, 146 + ui::Menu::row_height * rows}};
}

std::string choice_label(const session::InstalledPack& pack, const content::Setting::Choice& choice,
                         const ui::Context& context) {
    if (choice.lua == "true" || choice.lua == "false") {
        return choice.lua == "true" ? tr("On") : tr("Off");
    }
    return session::pack_text(pack, choice.text, context);
}

/// The pack must outlive the row.
ui::MenuItem pack_setting_item(const session::InstalledPack& pack, const content::Setting& setting,
                               std::string label) {
    const auto adjust = [&](ui::Context& context, int step) {
        content::SettingValues& values = context.profile.mods.settings;
        const auto now = &content::chosen(pack.heading, setting, values) - setting.choices.data();
        const int next = ui::wrapped_index(static_cast<int>(now), step,
                                           static_cast<int>(setting.choices.size()));
        values[content::full_key(pack.heading, setting)] = setting.choices[next].text;
    };
    const auto value = [&](const ui::Context& context) {
        const content::SettingValues& values = context.profile.mods.settings;
        return choice_label(pack, content::chosen(pack.heading, setting, values), context);
    };
    return {.label = std::move(label), .adjust = adjust, .value = value};
}

std::vector<ui::MenuItem> pack_settings_items(const session::InstalledPack& pack,
                                              const ui::Context& context) {
    std::vector<ui::MenuItem> items;
    items.reserve(pack.heading.settings.size() + 2);
    for (const content::Setting& setting : pack.heading.settings) {
        items.push_back(
            pack_setting_item(pack, setting, session::pack_text(pack, setting.name, context)));
    }
    items.push_back({tr_noop("Restore the defaults"), [&pack](ui::Context& now) {
                         for (const content::Setting& setting : pack.heading.settings) {
                             now.profile.mods.settings.erase(
                                 content::full_key(pack.heading, setting));
                         }
                         return ui::stay();
                     }});
    items.push_back({tr_noop("Back"), [](ui::Context&) { return ui::pop(); }});
    return items;
}

class PackSettingsScreen final : public ui::Screen {
public:
    PackSettingsScreen(session::InstalledPack pack, const ui::Context& context)
        : pack_(std::move(pack)) {
        menu_.replace_items(pack_settings_items(pack_, context));
    }

    ui::Transition update(const input::UiInput& input, ui::Context& context,
                          draw::Cues& cues) override {
        if (input.pressed.has(Action::back)) {
            return ui::go_back(cues);
        }
        return menu_.update(input, context, cues);
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        view::draw_backdrop(*context.campaign, "chart", 0, list);
        ui::draw_card(list, card_, tr("SETTINGS"));
        const draw::Text name{session::pack_name(pack_, context),
                              {480, card_.top() + 92},
                              16,
                              draw::palette::muted,
                              draw::Align::centre};
        list.emplace_back(view::fit_text(context.metrics, name, card_.size.x - 60, 12));
        menu_.draw(context, alpha, list);
        ui::draw_hints(
            list, context,
            {{{Action::left, Action::right}, tr("change")}, {{Action::back}, tr("back")}},
            {480, 518});
    }

private:
    session::InstalledPack pack_;
    math::Rect card_ = settings_card_for(pack_.heading);
    ui::Menu menu_{math::rect_from_corner({card_.left() + 30, card_.top() + 120},
                                          card_.size - glm::vec2{60, 146}),
                   {},
                   ui::Menu::wide_values};
};

} // namespace

std::unique_ptr<ui::Screen> pack_settings_screen(session::InstalledPack pack,
                                                 const ui::Context& context) {
    return std::make_unique<PackSettingsScreen>(std::move(pack), context);
}

} // namespace tractrix::screens
