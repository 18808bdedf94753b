#include "screens/stack.hpp"

#include "screens/error.hpp"

namespace tractrix::screens {

void Stack::apply(Transition transition) {
    switch (transition.close) {
    case Transition::Close::top:
        screens_.pop_back();
        break;
    case Transition::Close::to_menu:
        while (!empty() && !top().is_menu()) {
            screens_.pop_back();
        }
        break;
    case Transition::Close::all:
        screens_.clear();
        break;
    case Transition::Close::none:
        break;
    }
    if (transition.next) {
        screens_.push_back(std::move(transition.next));
    }
}

void Stack::update(const draw::UiInput& input, Context& context, draw::Cues& cues) {
    if (!empty()) {
        apply(screens_.back()->update(input, context, cues));
    }
}

void Stack::show_error(const files::Error& error) {
    apply({Transition::Close::to_menu, error_screen(error)});
}

} // namespace tractrix::screens
