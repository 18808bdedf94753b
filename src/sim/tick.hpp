#pragma once

#include "sim/input.hpp"
#include "sim/world.hpp"

namespace tractrix::sim {

/// Counts the tick and forgets the last one's events. Scripts run between this and `tick`.
void begin_tick(World& world);

/// Advances the world by a sixtieth of a second.
void tick(World& world, Input input);

} // namespace tractrix::sim
