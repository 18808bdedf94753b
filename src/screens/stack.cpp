#include "screens/stack.hpp"

#include "files/path.hpp"
#include "screens/error.hpp"
#include "screens/mods.hpp"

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
    if (empty()) {
        return;
    }
    // A mod that is dropped on the window needs a menu to come back to.
    if (!input.dropped_file.empty() && screens_.front()->is_menu()) {
        apply(play_mod(files::to_path(input.dropped_file), context));
    } else {
        apply(screens_.back()->update(input, context, cues));
    }
}

void Stack::show_error(const files::Error& error) {
    if (empty() || !screens_.back()->shows_error(error)) {
        apply({Transition::Close::to_menu, error_screen(error)});
    }
}

} // namespace tractrix::screens
