#pragma once

#include "lessons/session.hpp"
#include "screens/screen.hpp"

namespace tractrix::screens {

/// The list of lessons, with the selected one running beside it.
[[nodiscard]] std::unique_ptr<Screen> lesson_menu_screen();

[[nodiscard]] std::unique_ptr<Screen> lesson_screen(lessons::Session session);

} // namespace tractrix::screens
