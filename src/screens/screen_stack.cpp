#include "screens/screen_stack.hpp"

#include "files/path.hpp"
#include "i18n/language.hpp"
#include "screens/error.hpp"
#include "screens/menus/mod_actions.hpp"
#include "screens/replay/replay_viewer.hpp"

namespace tractrix::screens {
namespace {

/// Opens a replay that was dropped on the window. An error is caught here, so that a bad file does
/// not end the game in progress.
ui::Transition open_dropped_replay(const std::filesystem::path& file, const ui::Context& context) {
    try {
        return ui::push(replay_viewer_screen(file, context));
    } catch (const files::Error& error) {
        return ui::push(error_screen(error));
    }
}

} // namespace

void ScreenStack::apply(ui::Transition transition) {
    switch (transition.close) {
    case ui::Transition::Close::top:
        screens_.pop_back();
        break;
    case ui::Transition::Close::to_menu:
    case ui::Transition::Close::past_menu:
        while (!empty() && !top().is_menu()) {
            screens_.pop_back();
        }
        if (!empty() && transition.close == ui::Transition::Close::past_menu) {
            screens_.pop_back();
        }
        break;
    case ui::Transition::Close::all:
        screens_.clear();
        break;
    case ui::Transition::Close::none:
        break;
    }
    if (transition.next) {
        screens_.push_back(std::move(transition.next));
    }
}

void ScreenStack::update(const input::UiInput& input, ui::Context& context, draw::Cues& cues) {
    if (empty()) {
        return;
    }
    use_translations_of_top(context);
    // A mod or a replay that is dropped on the window needs a menu to come back to.
    if (!input.dropped_file.empty() && screens_.front()->is_menu()) {
        const std::filesystem::path file = files::to_path(input.dropped_file);
        apply(file.extension() == ".trx" ? open_dropped_replay(file, context)
                                         : open_pack(file, context));
    } else {
        apply(screens_.back()->update(input, context, cues));
    }
    use_translations_of_top(context);
}

void ScreenStack::use_translations_of_top(const ui::Context& context) const {
    if (!empty()) {
        const auto packs = top().packs();
        i18n::use_pack_catalogues((packs ? packs : context.campaign)->translations);
    }
}

void ScreenStack::save() {
    for (const std::unique_ptr<ui::Screen>& screen : screens_) {
        screen->save();
    }
}

void ScreenStack::use_spare_time(std::chrono::nanoseconds time) {
    if (!empty()) {
        screens_.back()->use_spare_time(time);
    }
}

void ScreenStack::show_error(const files::Error& error) {
    if (empty() || !screens_.back()->shows_error(error)) {
        apply({ui::Transition::Close::to_menu, error_screen(error)});
    }
}

} // namespace tractrix::screens
