#include "screens/error.hpp"

#include "i18n/tr.hpp"
#include "ui/menu.hpp"
#include "ui/widgets.hpp"

namespace tractrix::screens {
namespace {

constexpr float body_width = 728;

class ErrorScreen final : public ui::Screen {
public:
    explicit ErrorScreen(const files::Error& error)
        : location_(error.where().file), problem_(error.problem()) {
        if (error.where().line > 0) {
            location_ += ":" + std::to_string(error.where().line);
        }
    }

    ui::Transition update(const input::UiInput& input, ui::Context& /*context*/,
                          draw::Cues& cues) override {
        cues.music = "";
        const bool dismissed = input.pressed.has(input::Action::confirm) ||
                               input.pressed.has(input::Action::back) || input.pointer.pressed;
        if (++ticks_ > ui::input_delay_ticks && dismissed) {
            return ui::go_back(cues);
        }
        return ui::stay();
    }

    void draw(const ui::Context& context, float /*alpha*/, draw::List& list) const override {
        // The text is laid out first, from y = 0, because the card is sized to fit it.
        draw::List body;
        draw::Text text{location_,         {-body_width / 2, 0}, 15, draw::palette::brass,
                        draw::Align::left, draw::Font::mono};
        text.at.y = ui::draw_paragraph(body, context.metrics, text, body_width, 3) + 10;
        text.text = problem_;
        text.colour = draw::palette::paper;
        const float height = ui::draw_paragraph(body, context.metrics, text, body_width, 12);

        const math::Rect card{.centre = ui::whole_screen.centre,
                              .size = {body_width + 72, height + 160}};
        list.emplace_back(draw::Box{ui::whole_screen, draw::palette::night, draw::Blend::normal,
                                    draw::palette::ink});
        ui::draw_card(list, card, tr("THIS PACK HAS A FAULT"), draw::palette::ember);
        list.emplace_back(draw::Shift{{card.centre.x, card.top() + 104}});
        list.insert(list.end(), body.begin(), body.end());
        list.emplace_back(draw::Shift{});
        ui::draw_hints(list, context, {{{input::Action::confirm}, tr("close")}},
                       {card.centre.x, card.bottom() - 28});
    }

private:
    std::string location_;
    std::string problem_;
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<ui::Screen> error_screen(const files::Error& error) {
    return std::make_unique<ErrorScreen>(error);
}

} // namespace tractrix::screens
