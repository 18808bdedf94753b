#include "app/commands.hpp"
#include "app/loop.hpp"
#include "app/report.hpp"
#include "screens/title.hpp"

namespace tractrix::app {

int show_title(const Common& common) {
    screens::Context context = make_context(common);
    screens::Stack stack;
    stack.apply(screens::push(screens::title_screen(context)));
    run_in_window(context, stack);
    return exit_done;
}

} // namespace tractrix::app
