// The Lua methods that set how an enemy moves, such as `move`, `orbit` and `spline`. Each one
// replaces the enemy's motion and returns at once. The motion is plain data, which the simulation
// advances each tick without calling the script.

#include "math/aim.hpp"
#include "math/angle.hpp"
#include "script/api/api.hpp"
#include "script/runtime/limits.hpp"

#include <glm/geometric.hpp>

#include <tuple>

namespace tractrix::script {

namespace {

/// The enemy's position in the coordinates that its motion uses. For a part, these are relative to
/// its parent.
glm::vec2 local_position(const Call& call) {
    const sim::Enemy* enemy = self_enemy(call);
    return enemy ? enemy->local : glm::vec2{};
}

Table motion_spec(const Call& call, std::initializer_list<std::string_view> keys) {
    std::ignore = self_of(call, HandleType::enemy);
    return call.arg(2, "the motion").table(keys);
}

void set_motion(const Call& call, sim::Motion motion) {
    if (sim::Enemy* enemy = self_enemy(call)) {
        enemy->motion = std::move(motion);
    }
}

/// An enemy that has only just been spawned starts on its curve, instead of leaping to it.
template <class Curve>
void set_curve(const Call& call, const Curve& curve) {
    sim::Enemy* enemy = self_enemy(call);
    if (enemy && enemy->age == 0) {
        sim::place_enemy(call.world(), *enemy, sim::point_on(curve));
    }
    set_motion(call, curve);
}

/// How far the phase advances in each tick, in radians, for a period given in ticks. A negative
/// period runs backwards.
float phase_step_of(Value period) {
    const float ticks = period.number(-max_ticks, max_ticks);
    if (std::abs(ticks) < 1) {
        period.reject("at least 1 tick, or at most -1 to go the other way");
    }
    return math::tau / ticks;
}

void stand_still(Call& call) { set_motion(call, sim::Still{}); }

void move_straight(Call& call) {
    const Table spec = motion_spec(call, {"angle", "speed"});
    set_motion(call, sim::Straight{.heading = spec["angle"].or_default(0).angle(),
                                   .speed = spec["speed"].speed()});
}

void move_in_wave(Call& call) {
    const Table spec = motion_spec(call, {"angle", "speed", "amplitude", "period", "phase"});
    set_curve(call, sim::Wave{.axis = local_position(call),
                              .heading = spec["angle"].or_default(0).angle(),
                              .speed = spec["speed"].or_default(0).speed(),
                              .amplitude = spec["amplitude"].coordinate(),
                              .phase = spec["phase"].or_default(0).angle(),
                              .step = phase_step_of(spec["period"])});
}

/// The centre is (x, y) if given. Otherwise it is the parent, for a part, or the enemy's position.
/// The radius and the phase default to the values that leave the enemy where it is.
void move_in_orbit(Call& call) {
    const Table spec =
        motion_spec(call, {"x", "y", "vx", "vy", "radius", "growth", "period", "phase"});
    const sim::Enemy* enemy = self_enemy(call);
    const glm::vec2 here = local_position(call);
    const bool is_part = enemy != nullptr && enemy->parent != sim::no_id;
    const glm::vec2 centre = spec.point("x", "y", is_part ? glm::vec2{} : here);
    set_curve(call,
              sim::Orbit{.centre = centre,
                         .drift = spec.velocity(),
                         .radius = spec["radius"].or_default(glm::distance(centre, here)).length(),
                         .growth = spec["growth"].or_default(0).speed(),
                         .phase = spec["phase"] ? spec["phase"].angle() : math::aim(centre, here),
                         .step = phase_step_of(spec["period"])});
}

void move_in_lissajous(Call& call) {
    const Table spec = motion_spec(call, {"x", "y", "amplitude_x", "amplitude_y", "period_x",
                                          "period_y", "phase_x", "phase_y"});
    set_curve(
        call,
        sim::Lissajous{
            .centre = spec.point("x", "y", local_position(call)),
            .amplitude = {spec["amplitude_x"].coordinate(), spec["amplitude_y"].coordinate()},
            .phase = {spec["phase_x"].or_default(0).angle(), spec["phase_y"].or_default(0).angle()},
            .step = {phase_step_of(spec["period_x"]), phase_step_of(spec["period_y"])}});
}

/// Returns to Lua the ticks that the move takes, so that `wait(e:move_to { ... })` waits for the
/// enemy to arrive.
void start_glide(Call& call, const Table& spec, std::vector<glm::vec2> points, math::Ease ease) {
    if (const Value name = spec["ease"]) {
        static const std::vector<std::string> names{"linear", "in", "out", "in_out"};
        ease = static_cast<math::Ease>(name.choice("ease", names));
    }
    const int ticks = spec["ticks"].ticks(1);
    set_motion(call, sim::Glide{.points = std::move(points), .ticks = ticks, .ease = ease});
    call.push_result(ticks);
}

void move_to_point(Call& call) {
    const Table spec = motion_spec(call, {"x", "y", "ticks", "ease"});
    const glm::vec2 here = local_position(call);
    start_glide(call, spec, {here, spec.point("x", "y", here)}, math::Ease::in_out);
}

/// The same as `move_to` with `ticks = 1`, and setting `angle`. Scripts call it for many parts on
/// every tick, so it takes no table.
void pose_for_next_tick(Call& call) {
    sim::Enemy* enemy = self_enemy(call);
    const glm::vec2 to{call.arg(2, "x").coordinate(), call.arg(3, "y").coordinate()};
    const Value angle = call.arg(4, "the angle");
    const float facing = angle.or_default(0).angle();
    if (enemy == nullptr) {
        return;
    }
    enemy->motion =
        sim::Glide{.points = {enemy->local, to}, .ticks = 1, .ease = math::Ease::in_out};
    if (angle) {
        enemy->faces_motion = false;
        enemy->facing = facing;
    }
}

void move_along_spline(Call& call) {
    const Table spec = motion_spec(call, {"points", "ticks", "ease"});
    std::vector<glm::vec2> points = read_points(spec["points"]);
    points.insert(points.begin(), local_position(call));
    if (points.size() < 2) {
        raise_error("a spline needs somewhere to go; add points = { { x, y }, ... }");
    }
    start_glide(call, spec, std::move(points), math::Ease::linear);
}

void chase_ship(Call& call) {
    const Table spec = motion_spec(call, {"angle", "speed", "turn", "ticks"});
    set_motion(call,
               sim::Chase{.heading = spec["angle"] ? spec["angle"].angle() : self_of(call).angle,
                          .speed = spec["speed"].speed(),
                          .turn = math::to_radians(spec["turn"].number(0, 180)),
                          .ticks = spec["ticks"].ticks()});
}

void follow_leader(Call& call) {
    const Table spec = motion_spec(call, {"leader", "leash", "pull"});
    set_motion(call, sim::Follow{.leader = handle_from(call, spec["leader"], HandleType::enemy).id,
                                 .leash = spec["leash"].length(),
                                 .pull = spec["pull"].or_default(1).number(0, 1)});
}

void jump_to_point(Call& call) {
    sim::Enemy* enemy = self_enemy(call);
    const glm::vec2 to{call.arg(2, "x").coordinate(), call.arg(3, "y").coordinate()};
    if (enemy) {
        enemy->motion = sim::Still{};
        sim::place_enemy(call.world(), *enemy, to);
    }
}

} // namespace

void add_motion_api(Api& api) {
    api.add_methods(HandleType::enemy, {{"stop", stand_still},
                                        {"move", move_straight},
                                        {"wave", move_in_wave},
                                        {"orbit", move_in_orbit},
                                        {"lissajous", move_in_lissajous},
                                        {"move_to", move_to_point},
                                        {"pose", pose_for_next_tick},
                                        {"spline", move_along_spline},
                                        {"chase", chase_ship},
                                        {"follow", follow_leader},
                                        {"jump_to", jump_to_point}});
}

} // namespace tractrix::script
