// The screen on which the player changes the settings that a pack offers. They are kept in the
// profile, and apply from the next game.

#pragma once

#include "session/installed_packs.hpp"
#include "ui/screen.hpp"

namespace tractrix::screens {

[[nodiscard]] std::unique_ptr<ui::Screen> pack_settings_screen(session::InstalledPack pack,
                                                               const ui::Context& context);

} // namespace tractrix::screens
