#include "lessons/techniques.hpp"

#include "math/camera.hpp"
#include "math/ease.hpp"
#include "math/grid.hpp"
#include "math/heading.hpp"
#include "math/homing.hpp"
#include "math/lead.hpp"
#include "math/orbit.hpp"
#include "math/pattern.hpp"
#include "math/rope.hpp"
#include "math/spline.hpp"
#include "math/trail.hpp"
#include "math/triangulate.hpp"
#include "math/vector.hpp"
#include "math/verlet.hpp"
#include "math/wave.hpp"

namespace tractrix::lessons {

// Where the game's function takes a struct or is a template, a lambda gives it the plain signature.
Techniques shipped_techniques() {
    using glm::vec2;
    using Points = Techniques::Points;
    Techniques table;
    table.normalise.shipped = math::normalised;
    table.dot.shipped = [](vec2 a, vec2 b) { return glm::dot(a, b); };
    table.lerp.shipped = math::lerp;
    table.rects_touch.shipped = [](vec2 centre_a, vec2 size_a, vec2 centre_b, vec2 size_b) {
        return math::touches(math::Rect{centre_a, size_a}, math::Rect{centre_b, size_b});
    };
    table.circles_touch.shipped = [](vec2 centre_a, float radius_a, vec2 centre_b, float radius_b) {
        return math::touches(math::Circle{centre_a, radius_a}, math::Circle{centre_b, radius_b});
    };
    table.nearest_on_segment.shipped = math::nearest_on_segment;
    table.wave.shipped = math::wave;
    table.orbit.shipped = math::orbit;
    table.advance.shipped = math::advance;
    table.aim.shipped = math::aim;
    table.turn_towards.shipped = math::turn_towards;
    table.drag.shipped = math::drag;
    table.drag_elastic.shipped = math::drag_elastic;
    table.drag_rope.shipped = [](Points followers, vec2 leader, float leash, float pull) {
        math::drag_rope(followers, leader, leash, pull);
        return followers;
    };
    table.cross.shipped = math::cross;
    table.segments_cross.shipped = [](vec2 a, vec2 b, vec2 c, vec2 d) {
        return math::segments_cross({.from = a, .to = b}, {.from = c, .to = d});
    };
    table.in_triangle.shipped = [](vec2 a, vec2 b, vec2 c, vec2 point) {
        return math::contains(math::Triangle{a, b, c}, point);
    };
    table.along_trail.shipped = math::along_trail;
    table.follow.shipped = math::follow;
    table.verlet_step.shipped = math::verlet_step;
    table.in_polygon.shipped = [](const Points& corners, vec2 point) {
        return math::contains(math::Polygon(corners), point);
    };
    table.ring_heading.shipped = math::ring_heading;
    table.fan_heading.shipped = math::fan_heading;
    table.lead.shipped = math::lead;
    table.ease_in_out.shipped = [](float t) { return math::eased(math::Ease::in_out, t); };
    table.spline.shipped = [](const Points& points, float t) { return math::spline(points, t); };
    table.grid_index.shipped = math::grid_index;
    return table;
}

} // namespace tractrix::lessons
