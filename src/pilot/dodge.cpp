#include "pilot/dodge.hpp"

#include "math/heading.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <span>

namespace tractrix::pilot {
namespace {

using sim::Button;

constexpr float horizon = 36; ///< Ticks looked ahead.
constexpr std::array<float, 4> durations{2, 6, 13, 26};
constexpr float sample_ticks = 3; ///< Ticks between collision tests against rects and beams.

// Costs are in pixels, so that they can be added to the distance from the goal.
constexpr float hit_cost = 6000;
constexpr float near_miss_cost = 300;
constexpr float wall_cost = 1500;
constexpr float leash_cost = 60;

// The clearance that a pilot tries to keep, in pixels. Enemies get more, since they seldom fly
// straight.
constexpr float bullet_clearance = 12;
constexpr float enemy_clearance = 44;
constexpr float edge_clearance = 40;

// Enemies are taken to be this much larger than they are.
constexpr float round_enemy_margin = 4;
constexpr float rect_enemy_margin = 6;

/// A candidate move: fly one way for `ticks`, then stand still.
struct Plan {
    sim::Input input;
    glm::vec2 start{};
    glm::vec2 velocity{};
    float ticks = 0;
    float goal_cost = 0;

    [[nodiscard]] glm::vec2 at(float time) const {
        return start + velocity * std::min(time, ticks);
    }

    /// A box round the whole move.
    [[nodiscard]] math::Rect bounds() const {
        return math::bounds(math::Capsule{.from = start, .to = at(horizon)});
    }
};

/// Something dangerous, with a box round all the places where it could matter within the horizon.
/// A plan that stays out of the box need not be tested against it.
template <class Shape>
struct Hazard {
    Shape shape;
    math::Rect zone;
};

struct Hazards {
    std::vector<Hazard<MovingCircle>> bullets;
    std::vector<Hazard<MovingCircle>> round_enemies;
    std::vector<Hazard<MovingRect>> rect_enemies;
    std::vector<Hazard<MovingRect>> terrain;
    std::span<const Beam> beams;
};

/// The cost of passing `gap` pixels from something, `time` ticks from now. Danger that comes sooner
/// costs more, since there will be further chances to avoid what comes later.
float danger(float gap, float clearance, float time) {
    if (gap >= clearance) {
        return 0;
    }
    const float closeness = 1 - std::max(gap, 0.0f) / clearance;
    const float cost = near_miss_cost * closeness * closeness + (gap < 1 ? hit_cost : 0);
    return cost * 16 / (16 + time * time / 4);
}

/// The danger from one circle during one straight part of a plan. Two things that each fly straight
/// are nearest at one moment, the closest point of approach, which has a simple formula.
float danger_of_segment(glm::vec2 offset, glm::vec2 relative_velocity, float from, float ticks,
                        float reach, float clearance) {
    const float speed_squared = glm::dot(relative_velocity, relative_velocity);
    const float moment =
        speed_squared > 0 ? -glm::dot(offset, relative_velocity) / speed_squared : 0;
    const float time = std::clamp(moment, from == 0 ? 1.0f : 0.0f, ticks);
    const glm::vec2 nearest = offset + relative_velocity * time;
    if (glm::dot(nearest, nearest) >= (reach + clearance) * (reach + clearance)) {
        return 0;
    }
    return danger(glm::length(nearest) - reach, clearance, from + time);
}

/// It stops adding once the total reaches `enough`.
float danger_of_circles(const std::vector<Hazard<MovingCircle>>& circles, const Plan& plan,
                        float radius, float clearance, float enough) {
    const math::Rect bounds = plan.bounds();
    const glm::vec2 end = plan.at(horizon);
    float total = 0;
    for (const auto& [circle, zone] : circles) {
        if (!math::touches(zone, bounds)) {
            continue;
        }
        const float reach = circle.radius + radius;
        const glm::vec2 later = circle.position + circle.velocity * plan.ticks;
        total += std::max(danger_of_segment(circle.position - plan.start,
                                            circle.velocity - plan.velocity, 0, plan.ticks, reach,
                                            clearance),
                          danger_of_segment(later - end, circle.velocity, plan.ticks,
                                            horizon - plan.ticks, reach, clearance));
        if (total >= enough) {
            break;
        }
    }
    return total;
}

/// The greatest value of `cost_at(time, ship)` at sample points along the plan.
template <class CostAt>
float worst_along(const Plan& plan, CostAt cost_at) {
    float worst = 0;
    for (int sample = 0; sample < static_cast<int>(horizon / sample_ticks); ++sample) {
        const float time = 1 + static_cast<float>(sample) * sample_ticks;
        worst = std::max(worst, cost_at(time, plan.at(time)));
    }
    return worst;
}

float gap_to(const MovingRect& moving_rect, float time, glm::vec2 point) {
    const math::Rect rect{.centre = moving_rect.rect.centre + moving_rect.velocity * time,
                          .size = moving_rect.rect.size};
    return glm::distance(point, math::nearest_point(rect, point));
}

float danger_of_beam(const Beam& beam, const Plan& plan, float radius) {
    const math::Capsule& capsule = beam.capsule;
    const auto danger_at = [&](float time, glm::vec2 ship) {
        const glm::vec2 along = capsule.to - capsule.from;
        const glm::vec2 tip =
            capsule.from + (beam.turn == 0 ? along : math::rotated(along, beam.turn * time));
        const float gap = glm::distance(ship, math::nearest_on_segment(capsule.from, tip, ship));
        // The beam is treated as wider than it is, so that the samples cannot step over it.
        return danger(gap - capsule.radius - radius - 6, 2 * bullet_clearance, time);
    };
    // A laser's warning line is safe to cross, so only stopping on it has a cost.
    return beam.imminent ? worst_along(plan, danger_at) : danger_at(horizon / 2, plan.at(horizon));
}

/// Once the danger is known to be at least `enough`, it returns what it has added up so far.
float danger_of(const Hazards& hazards, const Plan& plan, const sim::ShipKind& kind, float enough) {
    float total = danger_of_circles(hazards.bullets, plan, kind.radius, bullet_clearance, enough);
    if (total >= enough) {
        return total;
    }
    total += danger_of_circles(hazards.round_enemies, plan, kind.radius + round_enemy_margin,
                               enemy_clearance, enough);
    const math::Rect bounds = plan.bounds();
    for (const Hazard<MovingRect>& enemy : hazards.rect_enemies) {
        if (total < enough && math::touches(enemy.zone, bounds)) {
            total += worst_along(plan, [&](float time, glm::vec2 ship) {
                const float gap = gap_to(enemy.shape, time, ship) - kind.radius - rect_enemy_margin;
                return danger(gap, enemy_clearance, time);
            });
        }
    }
    for (const Hazard<MovingRect>& block : hazards.terrain) {
        if (total < enough && math::touches(block.zone, bounds)) {
            total += worst_along(plan, [&](float time, glm::vec2 ship) {
                const float gap = gap_to(block.shape, time, ship) - kind.hull.x / 2;
                return danger(gap, bullet_clearance, time) * wall_cost / hit_cost;
            });
        }
    }
    for (const Beam& beam : hazards.beams) {
        total += total < enough ? danger_of_beam(beam, plan, kind.radius) : 0;
    }
    return total;
}

float goal_cost(const Plan& plan, const Goal& goal) {
    const glm::vec2 end = plan.at(horizon);
    // Getting there soon counts too, or a pilot would always go as slowly as it could.
    float cost = 0.5f * glm::distance(end, goal.position) +
                 goal.urgency * glm::distance(plan.at(2), goal.position);
    cost +=
        2 * glm::distance(end, math::nearest_point(math::grown(sim::field, -edge_clearance), end));
    if (goal.slack && !math::touches(math::Circle{end, 0}, *goal.slack)) {
        cost += leash_cost;
    }
    return cost;
}

std::vector<Plan> plans_from(glm::vec2 ship, const sim::ShipKind& kind) {
    constexpr sim::Input none;
    const math::Rect bounds{.centre = sim::field.centre, .size = sim::field.size - kind.hull};
    std::vector<Plan> plans;
    plans.reserve(1 + durations.size() * 8 * 2);
    plans.push_back({.input = none, .start = ship, .velocity = {}, .ticks = 1});
    for (const sim::Input horizontal : {none, none.with(Button::left), none.with(Button::right)}) {
        for (const sim::Input direction :
             {horizontal, horizontal.with(Button::up), horizontal.with(Button::down)}) {
            for (const bool focus : {false, true}) {
                const glm::vec2 velocity =
                    steering(direction) * (focus ? kind.focus_speed : kind.speed);
                for (const float ticks : durations) {
                    if (direction != none &&
                        math::contains(math::grown(bounds, 1), ship + velocity * ticks)) {
                        plans.push_back({.input = direction.with(Button::focus, focus),
                                         .start = ship,
                                         .velocity = velocity,
                                         .ticks = ticks});
                    }
                }
            }
        }
    }
    return plans;
}

math::Rect path_of(const MovingCircle& circle) {
    return math::bounds(math::Capsule{circle.position, circle.at(horizon), circle.radius});
}

math::Rect path_of(const MovingRect& moving) {
    return math::enclosing(moving.rect,
                           {moving.rect.centre + moving.velocity * horizon, moving.rect.size});
}

/// Those of the shapes that come within `margin` of `range` before the horizon.
template <class Shape>
std::vector<Hazard<Shape>> hazards_in(const math::Rect& range, const std::vector<Shape>& shapes,
                                      float margin) {
    std::vector<Hazard<Shape>> hazards;
    hazards.reserve(shapes.size());
    for (const Shape& shape : shapes) {
        const math::Rect zone = math::grown(path_of(shape), margin + 1); // 1 is for rounding.
        if (math::touches(zone, range)) {
            hazards.push_back({shape, zone});
        }
    }
    return hazards;
}

/// The hazards that the ship could meet within the horizon.
Hazards within_reach(const Observation& seen, glm::vec2 ship, const sim::ShipKind& kind) {
    const math::Circle reach{ship, kind.speed * durations.back() + bullet_clearance};
    const math::Rect range =
        math::grown({ship}, std::max(kind.speed, kind.focus_speed) * durations.back());
    const float from_enemies = kind.radius + enemy_clearance;
    Hazards hazards{
        .bullets = hazards_in(range, seen.bullets, kind.radius + bullet_clearance),
        .round_enemies = hazards_in(range, seen.round_enemies, from_enemies + round_enemy_margin),
        .rect_enemies = hazards_in(range, seen.rect_enemies, from_enemies + rect_enemy_margin),
        .terrain = hazards_in(range, seen.terrain, kind.hull.x / 2 + bullet_clearance),
        .beams = seen.beams};
    std::erase_if(hazards.bullets, [&](const Hazard<MovingCircle>& bullet) {
        const MovingCircle& circle = bullet.shape;
        return !math::touches(reach,
                              math::Capsule{circle.position, circle.at(horizon), circle.radius});
    });
    return hazards;
}

} // namespace

Dodge dodge(const Observation& observation, glm::vec2 ship, const sim::ShipKind& kind,
            const Goal& goal) {
    const Hazards hazards = within_reach(observation, ship, kind);
    std::vector<Plan> plans = plans_from(ship, kind);
    for (Plan& plan : plans) {
        plan.goal_cost = goal_cost(plan, goal);
    }

    // Danger only adds to the cost, so a plan whose goal cost alone reaches the best total so far
    // cannot win (branch and bound). The plan that is best for the goal goes first, as it often
    // sets a bound that rules out all the others.
    const auto first = std::ranges::min_element(plans, {}, &Plan::goal_cost);
    std::rotate(plans.begin(), first, first + 1);

    Dodge best;
    std::pair best_costs(std::numeric_limits<float>::max(), 0.0f); // The goal cost breaks a tie.
    for (const Plan& plan : plans) {
        if (plan.goal_cost > best_costs.first) {
            continue;
        }
        const float risk = danger_of(hazards, plan, kind, best_costs.first - plan.goal_cost + 1);
        if (const std::pair costs(plan.goal_cost + risk, plan.goal_cost); costs < best_costs) {
            best_costs = costs;
            best = {plan.input, risk > hit_cost / 4};
        }
    }
    return best;
}

} // namespace tractrix::pilot
