#pragma once

#include "screens/screen.hpp"

namespace tractrix::screens {

/// The replays in the data folder, shelf by shelf: to watch, to keep and to delete.
[[nodiscard]] std::unique_ptr<Screen> replays_screen(const Context& context);

} // namespace tractrix::screens
