// The menu row that chooses the language.

#pragma once

#include "ui/menu.hpp"

namespace tractrix::ui {

/// It changes the language at once, and keeps the choice in the settings.
[[nodiscard]] MenuItem language_item();

} // namespace tractrix::ui
