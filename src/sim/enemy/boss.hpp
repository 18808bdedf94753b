// The phases of a boss fight. Each phase has its own hit points and time limit, and ends when
// either runs out. The order of the phases is scripted, in assets/base/prelude.lua.
#pragma once

#include "sim/enemy/enemy.hpp"

namespace tractrix::sim {

void begin_phase(World& world, Enemy& boss, Phase phase);

[[nodiscard]] bool phase_running(const World& world, Id phase);

/// The same, where `hint` remembers the index of the boss, as for `find`.
[[nodiscard]] bool phase_running(const World& world, Id phase, std::uint32_t& hint);

/// Clears the bullets and all that the phase spawned. Only a `beaten` phase pays its bonus.
void end_phase(World& world, Enemy& boss, bool beaten);

/// Ends the phases that are out of hp or of time.
void time_phases(World& world);

/// Losing a ship or dropping a bomb costs the bonus of every phase that is running.
void forfeit_phase_bonuses(World& world);

/// A script may take a boss away in the middle of a phase. What the phase owned then goes too.
void clear_up_after_removed_bosses(World& world);

} // namespace tractrix::sim
