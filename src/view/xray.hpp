#pragma once

#include "draw/list.hpp"
#include "sim/world.hpp"

namespace tractrix::view {

/// Lays the mechanism over a drawn frame: colliders, leashes, paths and the missiles' aim.
void draw_xray(const sim::World& world, float alpha, draw::List& list);

} // namespace tractrix::view
