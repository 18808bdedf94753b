#pragma once

#include <cstdint>

namespace tractrix::sim {

struct World;

struct Score {
    std::int64_t points = 0;
    std::int64_t next_extend = 0;
    int multiplier = 1;
    int hold_ticks = 0; ///< Until the multiplier next drops.

    // Tallies for the results.
    int kills = 0;
    int deaths = 0;
    std::int64_t swept = 0;
    int peak_bullets = 0;
    int peak_multiplier = 1;
    int phase_bonuses = 0;
};

/// Adds points as they are, and awards the extra ships that they earn.
void add_points(World& world, std::int64_t points);

/// Adds points times the multiplier, and returns that product.
std::int64_t earn(World& world, std::int64_t points);

void add_life(World& world);
void hold_multiplier(World& world);
void raise_multiplier(World& world);
void decay_multiplier(World& world);

} // namespace tractrix::sim
