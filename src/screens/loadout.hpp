#pragma once

#include "run/setup.hpp"
#include "screens/screen.hpp"

namespace tractrix::screens {

/// Asks what to take into practice, and starts it. `place` names where `setup` starts.
[[nodiscard]] std::unique_ptr<Screen> loadout_screen(run::Setup setup, std::string place);

} // namespace tractrix::screens
