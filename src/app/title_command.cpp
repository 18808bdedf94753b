#include "app/commands.hpp"
#include "app/loop.hpp"
#include "app/report.hpp"
#include "platform/paths.hpp"
#include "screens/title.hpp"

#include <future>
#include <tuple>

namespace tractrix::app {

int show_title(const Common& common) {
    std::ignore = platform::find_assets(); // Their absence is told of with or without a display.
    // Loading takes about as long as opening a window, so the two are done at once.
    std::future<screens::Context> loading = std::async(make_context, common);
    platform::Window window;
    window.renderer().fade_in_first_backdrop();
    screens::Context context = loading.get();
    screens::Stack stack;
    stack.apply(screens::push(screens::title_screen(context)));
    run_in_window(window, context, stack);
    return exit_done;
}

} // namespace tractrix::app
