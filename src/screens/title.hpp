#pragma once

#include "screens/screen.hpp"

namespace tractrix::screens {

[[nodiscard]] std::unique_ptr<Screen> title_screen(const Context& context);

} // namespace tractrix::screens
