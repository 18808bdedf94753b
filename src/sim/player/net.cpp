#include "sim/player/net.hpp"

#include "math/heading.hpp"
#include "math/lerp.hpp"
#include "math/net.hpp"
#include "math/rope.hpp"
#include "sim/world.hpp"

#include <algorithm>
#include <utility>

namespace tractrix::sim {
namespace {

/// A ship that comes back far from its partner is drawn in at this speed, in pixels a tick.
constexpr float max_tug = 8;

float links_in(const Chain& net) { return static_cast<float>(net.options.size() + 1); }

} // namespace

float reach_of(const Chain& net, const ChainKind& kind) { return kind.leash * links_in(net); }

const Player* partner_of(const World& world, const Player& player) {
    const Chain& chain = chain_of(world, player);
    if (!chain.partner) {
        return nullptr;
    }
    return &world.players[player.index == chain.owner ? *chain.partner : chain.owner];
}

const Player* far_end_of(const World& world, const Chain& chain) {
    const Player* partner = partner_of(world, owner_of(world, chain));
    return partner && partner->ship.state != ShipState::lost ? partner : nullptr;
}

PlayerIndex holder_of(const World& world, const Chain& chain, std::size_t option) {
    const Player* far_end = far_end_of(world, chain);
    return far_end && 2 * option >= chain.options.size() ? far_end->index : chain.owner;
}

void share_or_split_chains(World& world) {
    const bool shared = world.tuning.pair.one_chain == 1;
    if (world.players.size() < 2 || world.chains.front().partner.has_value() == shared) {
        return;
    }
    const float charge = world.chains.front().charge;
    world.chains = shared ? std::vector<Chain>{{.partner = 1, .charge = charge}}
                          : std::vector<Chain>{{.charge = charge}, {.owner = 1}};
    world.players.back().chain = shared ? 0 : 1;
    for (Player& player : world.players) {
        equip(world, player, player.ship.kind);
    }
}

void lay_net(World& world, Chain& chain) {
    const Player& owner = owner_of(world, chain);
    const glm::vec2 from = owner.ship.position;
    const glm::vec2 to = partner_of(world, owner)->ship.position;
    chain.leash = kind_of(world, chain).leash;
    chain.options.assign(option_count(world, owner), {});
    const glm::vec2 sag = -math::direction(facing(world)) * chain.leash * links_in(chain) / 5.0f;
    float t = 0;
    for (Option& option : chain.options) {
        t += 1 / links_in(chain);
        option.position = option.previous =
            math::nearest_point(field, math::lerp(from, to, t) + sag * (4 * t * (1 - t)));
    }
}

void tug_ships(World& world, Chain& chain) {
    const Player* far_end = far_end_of(world, chain);
    if (!far_end) {
        return;
    }
    Ship& first = world.players[chain.owner].ship;
    Ship& last = world.players[far_end->index].ship;
    if (first.state == ShipState::lost) {
        chain.partner = std::exchange(chain.owner, far_end->index);
        std::ranges::reverse(chain.options);
        return;
    }
    const float reach = reach_of(chain, kind_of(world, chain));
    const glm::vec2 stretch = last.position - math::drag(last.position, first.position, reach);
    const glm::vec2 tug = math::drag(stretch * world.tuning.pair.tug, {}, max_tug);
    first.position = kept_in_field(kind_of(world, first), first.position + tug);
    last.position = kept_in_field(kind_of(world, last), last.position - tug);
}

void haul_net(const World& world, Chain& chain) {
    for (Option& option : chain.options) {
        option.previous = option.position;
    }
    const glm::vec2 first = owner_of(world, chain).ship.position;
    const Player* far_end = far_end_of(world, chain);
    if (!far_end) {
        return math::drag_rope(chain.options, first, chain.leash, kind_of(world, chain).pull,
                               &Option::position);
    }
    // The links stretch to span the gap. So reeling takes in the slack, but moves neither ship.
    const glm::vec2 last = far_end->ship.position;
    const float link_length = std::max(chain.leash, glm::distance(first, last) / links_in(chain));
    math::haul_net(chain.options, first, last, link_length, &Option::position);
}

} // namespace tractrix::sim
