// The broad phase for bullets: a cheap test that rules out most of them before any exact one is
// made. The field is cut into a uniform grid, and the cells near a ship, a chain or terrain are
// marked. A bullet in an unmarked cell cannot be touching anything. The rest are the collision
// candidates.
#pragma once

#include "math/capsule.hpp"
#include "sim/collision/capsule_batch.hpp"
#include "sim/collision/cell_marks.hpp"

#include <cstdint>

namespace tractrix::sim {

struct World;

/// Cells and bullets both have these bits. A bullet is a candidate if it shares one with its cell.
namespace proximity {
inline constexpr std::uint8_t any = 1;  ///< Near a ship, terrain or the edge of the field.
inline constexpr std::uint8_t soft = 2; ///< Near the dragged part of a chain.
inline constexpr std::uint8_t always =
    4; ///< In large or fast bullets, and taken to be in all cells.
} // namespace proximity

struct BulletBroadPhase {
    /// A bullet whose radius and move add up to more than this is always a candidate.
    static constexpr float max_reach = 10;

    CellMarks cells; ///< Their `any` and `soft` bits.

    /// A box round all the marked cells in the field. Testing it is cheaper than looking up a cell.
    math::Rect bounds;
    math::Rect inside = field; ///< A bullet outside this has its cell looked up too.

    /// The dragged parts of the chains, grown by the bullets' reach. A bullet that has only `soft`
    /// in common with its cell is a candidate only if it may be touching one of these.
    CapsuleBatch sweepers;
};

/// Call it after the ships, the chains and the terrain have made their moves.
[[nodiscard]] BulletBroadPhase make_bullet_broad_phase(const World& world);

} // namespace tractrix::sim
