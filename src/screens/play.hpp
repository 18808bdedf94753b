#pragma once

#include "screens/screen.hpp"
#include "screens/session.hpp"

namespace tractrix::screens {

/// Starts a run, or throws files::Error. It leaves for the nearest menu under it.
[[nodiscard]] std::unique_ptr<Screen> play_screen(run::Setup setup);
[[nodiscard]] std::unique_ptr<Screen> play_screen(std::shared_ptr<Session> session);

} // namespace tractrix::screens
