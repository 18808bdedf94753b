#include "screens/error.hpp"

#include "screens/menu.hpp"
#include "screens/widgets.hpp"

namespace tractrix::screens {
namespace {

constexpr float words_width = 728;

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
            return go_back(cues);
        }
        return stay();
    }

    void draw(const Context& context, float /*alpha*/, draw::List& list) const override {
        draw::List words; // Laid out first, from y = 0, since the card is made to fit them.
        draw::Text text{
            place_,          {-words_width / 2, 0}, 15, draw::palette::brass, draw::Align::left,
            draw::Font::mono};
        text.at.y = draw_paragraph(words, context.metrics, text, words_width, 3) + 10;
        text.text = problem_;
        text.colour = draw::palette::paper;
        const float height = draw_paragraph(words, context.metrics, text, words_width, 12);

        const math::Rect card{whole_screen.centre, {words_width + 72, height + 160}};
        list.emplace_back(
            draw::Box{whole_screen, draw::palette::night, draw::Blend::normal, draw::palette::ink});
        draw_card(list, card, "THIS PACK HAS A FAULT", draw::palette::ember);
        list.emplace_back(draw::Shift{{card.centre.x, card.top() + 104}});
        list.insert(list.end(), words.begin(), words.end());
        list.emplace_back(draw::Shift{});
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
