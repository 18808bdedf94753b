#pragma once

#include "screens/screen.hpp"

namespace tractrix::screens {

class Session;

/// Opens over `session`, which shows what each choice does; or with none, over a moment of the
/// campaign.
[[nodiscard]] std::unique_ptr<Screen> options_screen(const Context& context,
                                                     std::shared_ptr<Session> session = nullptr);

[[nodiscard]] view::Preferences preferences_of(const profile::Settings& settings);

} // namespace tractrix::screens
