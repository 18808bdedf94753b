#include "pilot/places.hpp"

#include "math/aim.hpp"
#include "math/angle.hpp"
#include "math/orbit.hpp"
#include "sim/player/net.hpp"

#include <algorithm>

namespace tractrix::pilot {
namespace {

constexpr float stand_off = 260;  ///< The distance kept between the ship and its target.
constexpr float front_line = 660; ///< Beyond this x, enemies arrive with too little warning.
constexpr float enemy_room = 56;
constexpr float terrain_room = 20;
constexpr float edge_room = 30;

bool blocked(const Observation& observation, const math::Rect& area) {
    return std::ranges::any_of(observation.terrain, [&](const MovingRect& block) {
        return math::touches(block.rect, area);
    });
}

/// The y nearest to `wanted` that the ship can reach, among those with the longest stretch ahead
/// that is free of terrain.
float clear_height(const Observation& observation, glm::vec2 ship, float wanted) {
    constexpr float step = 12;
    constexpr float lane = 44;
    constexpr int first_row = 2;
    constexpr int last_row = static_cast<int>(sim::field.size.y / step) - 2;
    const auto y_of = [](int row) { return sim::field.top() + step * static_cast<float>(row); };
    const auto middle = static_cast<int>(
        std::clamp<float>((wanted - sim::field.top()) / step, first_row, last_row));
    for (const float ahead : {420.0f, 260.0f, 140.0f, 60.0f}) {
        // The rows are tried from the nearest outwards, and the upper one first if two are as near.
        for (int above = middle, below = middle + 1; above >= first_row || below <= last_row;) {
            const bool upper = below > last_row ||
                               (above >= first_row &&
                                std::abs(y_of(above) - wanted) <= std::abs(y_of(below) - wanted));
            const float y = y_of(upper ? above-- : below++);
            const math::Rect run{.centre = {ship.x + ahead / 2, y}, .size = {ahead + lane, lane}};
            const math::Rect climb{.centre = {ship.x, (ship.y + y) / 2},
                                   .size = {2, std::abs(y - ship.y)}};
            if (!blocked(observation, run) && !blocked(observation, climb)) {
                return std::abs(y - wanted) <= step ? wanted : y;
            }
        }
    }
    return wanted;
}

} // namespace

glm::vec2 firing_position(const Situation& now) {
    const Upright& upright = now.upright;
    const glm::vec2 ship = upright.from_field(now.ship());
    const auto best =
        std::ranges::min_element(now.seen.targets, {}, [&](const MovingCircle& target) {
            const glm::vec2 offset = upright.from_field(target.position) - ship;
            return std::abs(offset.y) - target.radius + (offset.x < 40 ? 1000 : offset.x / 4);
        });
    if (best == now.seen.targets.end() || upright.from_field(best->position).x < ship.x) {
        return upright.to_field(home);
    }
    return upright.to_field(
        {std::clamp(upright.from_field(best->position).x - stand_off, 80.0f, home.x + 60),
         upright.from_field(best->at(10)).y});
}

std::optional<glm::vec2> pickup_in_reach(const Situation& now) {
    for (const MovingCircle& pickup : now.seen.pickups) {
        if (now.upright.from_field(pickup.position).x < home.x + stand_off) {
            return pickup.position;
        }
    }
    return std::nullopt;
}

bool is_nearer_than_partner(const Situation& now, glm::vec2 point) {
    return !now.hauling() ||
           glm::distance(now.ship(), point) <= glm::distance(now.partner->ship.position, point);
}

float spacing_error(const Situation& now, glm::vec2 point) {
    const float reach = sim::reach_of(now.chain, now.chain_kind);
    const float gap = glm::distance(point, now.partner->ship.position);
    return std::abs(gap - std::clamp(gap, 0.3f * reach, 0.85f * reach));
}

bool is_roomy(const Situation& now, glm::vec2 point, float ticks) {
    const auto near_circle = [&](const MovingCircle& enemy) {
        return math::touches(math::Circle{point, enemy_room},
                             math::Circle{enemy.at(ticks), enemy.radius});
    };
    const auto near_rect = [&](float room) {
        return [=](const MovingRect& moving) {
            return math::contains(math::grown(moving.rect, room), point - moving.velocity * ticks);
        };
    };
    return math::contains(math::grown(sim::field, -edge_room), point) &&
           now.upright.from_field(point).x < front_line &&
           std::ranges::none_of(now.seen.round_enemies, near_circle) &&
           std::ranges::none_of(now.seen.rect_enemies, near_rect(enemy_room)) &&
           std::ranges::none_of(now.seen.terrain, near_rect(terrain_room));
}

int cramped_points(const Situation& now, const math::Circle& circle, float ticks) {
    constexpr float slant = 0.7071f;
    int cramped = 0;
    for (const glm::vec2 spoke : {glm::vec2{1, 0}, {slant, slant}, {0, 1}, {-slant, slant}}) {
        for (const float reach : {circle.radius, -circle.radius}) {
            cramped += is_roomy(now, circle.centre + spoke * reach, ticks) ? 0 : 1;
        }
    }
    return cramped;
}

std::vector<glm::vec2> candidate_centres(const Situation& now) {
    constexpr float spacing = 56;
    std::vector<glm::vec2> centres;
    for (int column = 2; column <= 12; ++column) {
        for (int row = -3; row <= 3; ++row) {
            centres.push_back(
                now.upright.to_field(glm::vec2{0, home.y} + spacing * glm::vec2{column, row}));
        }
    }
    return centres;
}

float count_inside(const std::vector<MovingCircle>& things, const math::Circle& area, float ticks) {
    return static_cast<float>(std::ranges::count_if(things, [&](const MovingCircle& thing) {
        return math::touches(area, math::Circle{thing.at(ticks), thing.radius});
    }));
}

Goal circling_goal(glm::vec2 ship, const math::Circle& circle) {
    // A ship that chases a point ahead of it cuts the corner, so the point goes round a wider
    // circle. It lies on the tangent, at the ship, of the circle that we want.
    constexpr float lead = math::to_radians(36);
    constexpr float cos_lead = 0.809f;
    return {math::orbit(circle.centre, circle.radius / cos_lead,
                        math::aim(circle.centre, ship) + lead)};
}

Goal clear_of_terrain(const Observation& observation, glm::vec2 ship, Goal goal) {
    if (observation.terrain.empty()) {
        return goal;
    }
    const float y = clear_height(observation, ship, goal.position.y);
    if (std::abs(y - goal.position.y) > 30 || ship.x < 100) {
        return {.position = {std::max(goal.position.x, 160.0f), y}, .urgency = goal.urgency};
    }
    return {{goal.position.x, y}, goal.slack, goal.urgency};
}

} // namespace tractrix::pilot
