#include "screens/menus/pack_settings.hpp"

#include "content/settings.hpp"
#include "i18n/tr.hpp"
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

std::string choice_label(const content::Setting::Choice& choice) {
    if (choice.lua == "true" || choice.lua == "false") {
        return choice.lua == "true" ? tr("On") : tr("Off");
    }
    return choice.text;
}

/// The pack must outlive the row.
ui::MenuItem pack_setting_item(const content::Pack& pack, const content::Setting& setting) {
    const auto adjust = [&](ui::Context& context, int step) {
        content::SettingValues& values = context.profile.mods.settings;
        const auto now = &content::chosen(pack, setting, values) - setting.choices.data();
        const int next = ui::wrapped_index(static_cast<int>(now), step,
                                           static_cast<int>(setting.choices.size()));
        values[content::full_key(pack, setting)] = setting.choices[next].text;
    };
    return {.label = setting.name, .adjust = adjust, .value = [&](const ui::Context& context) {
                return choice_label(content::chosen(pack, setting, context.profile.mods.settings));
            }};
}

std::vector<ui::MenuItem> pack_settings_items(const content::Pack& pack) {
    std::vector<ui::MenuItem> items;
    items.reserve(pack.settings.size() + 2);
    for (const content::Setting& setting : pack.settings) {
        items.push_back(pack_setting_item(pack, setting));
    }
    items.push_back({tr_noop("Restore the defaults"), [&pack](ui::Context& context) {
                         for (const content::Setting& setting : pack.settings) {
                             context.profile.mods.settings.erase(content::full_key(pack, setting));
                         }
                         return ui::stay();
                     }});
    items.push_back({tr_noop("Back"), [](ui::Context&) { return ui::pop(); }});
    return items;
}

class PackSettingsScreen final : public ui::Screen {
public:
    explicit PackSettingsScreen(content::Pack pack) : pack_(std::move(pack)) {}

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
        const draw::Text name{
            pack_.name, {480, card_.top() + 92}, 16, draw::palette::muted, draw::Align::centre};
        list.emplace_back(view::fit_text(context.metrics, name, card_.size.x - 60, 12));
        menu_.draw(context, alpha, list);
        ui::draw_hints(
            list, context,
            {{{Action::left, Action::right}, tr("change")}, {{Action::back}, tr("back")}},
            {480, 518});
    }

private:
    content::Pack pack_;
    math::Rect card_ = settings_card_for(pack_);
    ui::Menu menu_{math::rect_from_corner({card_.left() + 30, card_.top() + 120},
                                          card_.size - glm::vec2{60, 146}),
                   pack_settings_items(pack_), ui::Menu::wide_values};
};

} // namespace

std::unique_ptr<ui::Screen> pack_settings_screen(content::Pack pack) {
    return std::make_unique<PackSettingsScreen>(std::move(pack));
}

} // namespace tractrix::screens
