#pragma once

#include "screens/menu.hpp"
#include "screens/session.hpp"

namespace tractrix::screens {

/// Opens over play, and closes back to it.
[[nodiscard]] std::unique_ptr<Screen> pause_screen(std::shared_ptr<Session> session,
                                                   draw::Cues& cues);

// Rows that every menu over play has.
[[nodiscard]] MenuItem retry_item(std::shared_ptr<Session> session);
[[nodiscard]] MenuItem rewind_item(std::shared_ptr<Session> session); ///< Only in practice.
[[nodiscard]] MenuItem leave_item();

} // namespace tractrix::screens
