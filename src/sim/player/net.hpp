// The net: one chain that two ships share, one at each end. It is the standard ship's chain,
// whatever kinds they fly. While one of them is lost, its end is loose and the other drags it
// alone.
#pragma once

#include "sim/id.hpp"

#include <cstddef>

namespace tractrix::sim {

struct Chain;
struct ChainKind;
struct Player;
struct World;

/// The other player on this one's chain, or null if it is not a net.
[[nodiscard]] const Player* partner_of(const World& world, const Player& player);

/// The player who is holding the far end of the chain, or null if nobody is.
[[nodiscard]] const Player* far_end_of(const World& world, const Chain& chain);

/// The player that an option fires for. Each has the nearer half of a net.
[[nodiscard]] PlayerIndex holder_of(const World& world, const Chain& chain, std::size_t option);

/// How far apart the ships can be before the net tugs them.
[[nodiscard]] float reach_of(const Chain& net, const ChainKind& kind);

/// Gives the players one chain or one each, as the tuning says, if they do not have that already.
void share_or_split_chains(World& world);

/// Hangs the options in a slack curve behind the two ships.
void lay_net(World& world, Chain& chain);

/// Pulls the two ships together if they are further apart than the net is long. If only one is
/// left, that one becomes the chain's owner.
void tug_ships(World& world, Chain& chain);

/// Moves the options that either ship is pulling.
void haul_net(const World& world, Chain& chain);

} // namespace tractrix::sim
