#pragma once

#include "screens/screen.hpp"

namespace tractrix::screens {

/// The sections and boss phases that the player has reached, in any pack, and their records.
[[nodiscard]] std::unique_ptr<Screen> practice_screen(const Context& context);

} // namespace tractrix::screens
