#include "pilot/tactics.hpp"

#include "math/aim.hpp"
#include "math/angle.hpp"
#include "math/leash.hpp"
#include "math/orbit.hpp"

#include <algorithm>

namespace tractrix::pilot {
namespace {

constexpr glm::vec2 home{220, 288};
constexpr float stand_off = 260; ///< Kept between the ship and what it is shooting at.
constexpr float circle_radius = 80;
constexpr float wide_radius = 215;
constexpr float loop_lead = math::to_radians(36);
constexpr std::size_t worth_sweeping = 8; ///< Soft bullets on screen.

/// The target that is quickest to bring under the guns.
const Blip* best_target(const Sight& sight, glm::vec2 ship) {
    const auto best = std::ranges::min_element(sight.targets, {}, [&](const Blip& target) {
        const glm::vec2 offset = target.position - ship;
        return std::abs(offset.y) - target.radius + (offset.x < 40 ? 1000 : offset.x / 4);
    });
    return best == sight.targets.end() ? nullptr : &*best;
}

glm::vec2 firing_position(const Sight& sight, glm::vec2 ship) {
    const Blip* target = best_target(sight, ship);
    if (!target || target->position.x < ship.x) {
        return home;
    }
    return {std::clamp(target->position.x - stand_off, 80.0f, home.x + 60),
            target->position.y + target->velocity.y * 10};
}

/// Stays within the slack of the first option's leash, as near the firing line as that allows.
Wish planted(const Sight& sight, const sim::World& world) {
    const glm::vec2 wanted = firing_position(sight, world.ship.position);
    if (world.chain.options.empty()) {
        return {wanted};
    }
    const glm::vec2 anchor = world.chain.options.front().position;
    const float leash = world.tuning.options.leash;
    return {math::drag(wanted, anchor, leash / 2), math::Circle{anchor, leash - 2}};
}

/// A point a little further round the loop than the ship is.
Wish looping(glm::vec2 ship, glm::vec2 centre, float radius) {
    return {math::orbit(centre, radius, math::aim(centre, ship) + loop_lead)};
}

/// Doubling back lets the chain go slack; only a wide loop keeps all of it dragged.
Wish sweep(glm::vec2 ship) { return looping(ship, {330, sim::field.centre.y}, wide_radius); }

bool blocked(const Sight& sight, const math::Rect& area) {
    return std::ranges::any_of(sight.terrain,
                               [&](const Slab& block) { return math::touches(block.rect, area); });
}

/// The height nearest the goal's that the ship can get to, and that has the longest clear run.
float clear_height(const Sight& sight, glm::vec2 ship, float wanted) {
    constexpr float step = 12;
    constexpr float lane = 44;
    for (const float ahead : {420.0f, 260.0f, 140.0f, 60.0f}) {
        std::optional<float> best;
        for (int row = 2; row < static_cast<int>(sim::field.size.y / step) - 1; ++row) {
            const float y = sim::field.top() + step * static_cast<float>(row);
            const math::Rect run{{ship.x + ahead / 2, y}, {ahead + lane, lane}};
            const math::Rect climb{{ship.x, (ship.y + y) / 2}, {2, std::abs(y - ship.y)}};
            if (!blocked(sight, run) && !blocked(sight, climb) &&
                (!best || std::abs(y - wanted) < std::abs(*best - wanted))) {
                best = y;
            }
        }
        if (best) {
            return std::abs(*best - wanted) <= step ? wanted : *best;
        }
    }
    return wanted;
}

Wish clear_of_terrain(const Sight& sight, glm::vec2 ship, Wish wish) {
    if (sight.terrain.empty()) {
        return wish;
    }
    const float y = clear_height(sight, ship, wish.goal.y);
    if (std::abs(y - wish.goal.y) > 30 || ship.x < 100) {
        return {{std::max(wish.goal.x, 160.0f), y}};
    }
    return {{wish.goal.x, y}, wish.slack};
}

} // namespace

Wish Tactics::in_rhythm(const Sight& sight, const sim::World& world) {
    const sim::Tuning::Volley& volley = world.tuning.volley;
    const bool can_sweep = sight.soft.size() >= worth_sweeping && !world.chain.options.empty();
    const float enough = volley.capacity * (can_sweep ? 0.5f : 0.1f);
    spending_ = world.chain.charge >= (spending_ ? volley.cost : enough);

    const bool full = world.chain.charge >= volley.capacity;
    if (spending_ && (!sight.targets.empty() || !can_sweep || full)) {
        return planted(sight, world);
    }
    return can_sweep ? sweep(world.ship.position)
                     : Wish{firing_position(sight, world.ship.position)};
}

Wish Tactics::wish(const Sight& sight, const sim::World& world) {
    const glm::vec2 ship = world.ship.position;
    const auto pickup = std::ranges::find_if(
        sight.pickups, [](const Blip& blip) { return blip.position.x < home.x + stand_off; });

    Wish wish;
    if (pickup != sight.pickups.end()) {
        wish = {pickup->position};
    } else if (style_ == Style::camp) {
        const glm::vec2 wanted = firing_position(sight, ship);
        const bool far_off = sight.targets.empty() && glm::distance(ship, wanted) > 120;
        wish = far_off ? Wish{wanted} : planted(sight, world);
    } else if (style_ == Style::circle) {
        wish = looping(ship, home + glm::vec2{60, 0}, circle_radius);
    } else {
        wish = style_ == Style::rhythm ? in_rhythm(sight, world) : sweep(ship);
    }
    return clear_of_terrain(sight, ship, wish);
}

} // namespace tractrix::pilot
