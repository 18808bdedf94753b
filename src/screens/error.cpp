#include "screens/error.hpp"

#include "screens/menu.hpp"
#include "screens/widgets.hpp"

namespace tractrix::screens {
namespace {

class ErrorScreen final : public Screen {
public:
    explicit ErrorScreen(const files::Error& error)
        : place_(error.where().file), problem_(error.problem()) {
        if (error.where().line > 0) {
            place_ += ":" + std::to_string(error.where().line);
        }
    }

    Transition update(const draw::UiInput& input, Context& /*context*/, draw::Cues& cues) override {
        cues.music = "";
        const bool dismissed = input.pressed.has(draw::Action::confirm) ||
                               input.pressed.has(draw::Action::back) || input.pointer.pressed;
        if (++ticks_ > guard_ticks && dismissed) {
            cues.sounds.push_back({"menu_back"});
            return pop();
        }
        return stay();
    }

    void draw(const Context& context, float /*alpha*/, draw::List& list) const override {
        const math::Rect card{whole_screen.centre, {800, 420}};
        const float width = card.size.x - 72;
        list.emplace_back(
            draw::Box{whole_screen, draw::palette::night, draw::Blend::normal, draw::palette::ink});
        draw_card(list, card, "THIS PACK HAS A FAULT", draw::palette::ember);
        draw::Text text{place_,
                        {card.left() + 36, card.top() + 104},
                        15,
                        draw::palette::brass,
                        draw::Align::left,
                        draw::Font::mono};
        text.at.y = draw_paragraph(list, context.metrics, text, width, 3) + 10;
        text.text = problem_;
        text.colour = draw::palette::paper;
        draw_paragraph(list, context.metrics, text, width, 10);
        draw_hints(list, context, {{{draw::Action::confirm}, "close"}},
                   {card.centre.x, card.bottom() - 28});
    }

private:
    std::string place_;
    std::string problem_;
    int ticks_ = 0;
};

} // namespace

std::unique_ptr<Screen> error_screen(const files::Error& error) {
    return std::make_unique<ErrorScreen>(error);
}

} // namespace tractrix::screens
