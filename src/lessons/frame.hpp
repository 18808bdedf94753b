#pragma once

#include "draw/list.hpp"
#include "draw/ui_input.hpp"
#include "lessons/looks.hpp"
#include "lessons/session.hpp"

namespace tractrix::lessons {

/// What drawing a lesson needs from the platform.
struct Materials {
    const draw::TextMetrics& metrics;
    const draw::Prompts& prompts;
    Looks looks{};
};

/// The question, the diagram and its caption, leaving the panel empty for a menu.
void draw_preview(const Session& session, const Materials& materials, draw::List& list);

/// The whole screen: the question, the diagram, its caption, the formula and the controls.
void draw_lesson(const Session& session, const Materials& materials, draw::List& list);

} // namespace tractrix::lessons
