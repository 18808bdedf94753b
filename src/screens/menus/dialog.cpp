#include "screens/menus/dialog.hpp"

#include "i18n/tr.hpp"
#include "ui/widgets.hpp"
#include "view/world/backdrop.hpp"

namespace tractrix::screens {
namespace {

const math::Rect dialog_card{.centre = {480, 262}, .size = {640, 340}};

math::Rect answers_area(std::size_t rows) {
    const float height = ui::Menu::row_height * static_cast<float>(rows);
    return {.centre = {dialog_card.centre.x, dialog_card.bottom() - 22 - height / 2},
            .size = {dialog_card.size.x - 72, height}};
}

class DialogScreen final : public ui::Screen {
public:
    DialogScreen(std::string heading, std::string text, const std::vector<ui::MenuItem>& answers)
        : heading_(std::move(heading)), text_(std::move(text)),
          menu_(answers_area(answers.size()), answers) {}

    ui::Transition update(const input::UiInput& input, ui::Context& context,
                          draw::Cues& cues) override {
        if (input.pressed.has(input::Action::back)) {
            return ui::go_back(cues);
        }
        return menu_.update(input, context, cues);
    }

    void draw(const ui::Context& context, float alpha, draw::List& list) const override {
        view::draw_backdrop(*context.campaign, "chart", 0, list);
        ui::draw_card(list, dialog_card, heading_);
        ui::draw_paragraph(list, context.metrics,
                           {text_, {dialog_card.left() + 36, dialog_card.top() + 104}, 17},
                           dialog_card.size.x - 72, 6);
        menu_.draw(context, alpha, list);
        ui::draw_hints(
            list, context,
            {{{input::Action::confirm}, tr("choose")}, {{input::Action::back}, tr("back")}},
            {480, 518});
    }

private:
    std::string heading_;
    std::string text_;
    ui::Menu menu_;
};

} // namespace

std::unique_ptr<ui::Screen> dialog_screen(std::string heading, std::string text,
                                          const std::vector<ui::MenuItem>& answers) {
    return std::make_unique<DialogScreen>(std::move(heading), std::move(text), answers);
}

std::unique_ptr<ui::Screen> notice_screen(std::string heading, std::string text) {
    return dialog_screen(std::move(heading), std::move(text),
                         {{tr_noop("OK"), [](ui::Context&) { return ui::pop(); }}});
}

} // namespace tractrix::screens
