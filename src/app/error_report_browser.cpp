// In a browser, an error goes to the page as data, so that an editor can show it on its line.

#include "app/error_report.hpp"
#include "files/error.hpp"
#include "sdl/page.hpp"

namespace tractrix::app {

void report(const std::exception& error) {
    if (const auto* located = dynamic_cast<const files::Error*>(&error)) {
        page_report_error(located->where().file.c_str(), located->where().line,
                          located->problem().c_str());
    } else {
        page_report_error("", 0, error.what());
    }
}

} // namespace tractrix::app
