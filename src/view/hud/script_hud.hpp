// Draws what the packs' `hud` functions have asked for. Their text goes over the bullets, and all
// the rest under them, so that no mod can hide a bullet behind a panel.

#pragma once

#include "sim/scene.hpp"
#include "view/canvas.hpp"

#include <vector>

namespace tractrix::view {

void draw_script_hud(const std::vector<sim::HudItem>& items, const Frame& frame, Canvas& canvas);

} // namespace tractrix::view
