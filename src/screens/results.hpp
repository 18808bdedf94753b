#pragma once

#include "screens/screen.hpp"
#include "screens/session.hpp"

// Both open over play, and close back to it if there is more to play.

namespace tractrix::screens {

/// After a stage: its own figures, or after the last one, the whole run's.
[[nodiscard]] std::unique_ptr<Screen> results_screen(std::shared_ptr<Session> session,
                                                     draw::Cues& cues);

[[nodiscard]] std::unique_ptr<Screen> game_over_screen(std::shared_ptr<Session> session,
                                                       draw::Cues& cues);

} // namespace tractrix::screens
