#pragma once

#include "sim/world.hpp"

#include <cstdint>

namespace tractrix::sim {

/// A fingerprint of the state of play. It is taken field by field, never over raw bytes,
/// so it is the same with every compiler and CPU. The scene and the events are left out.
[[nodiscard]] std::uint64_t hash(const World& world);

} // namespace tractrix::sim
