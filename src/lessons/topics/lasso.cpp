// The lasso lesson: a point is in a polygon if a ray from it crosses an odd number of edges. The
// mistakes are to test the side of every edge, to count a corner twice, to test a box, and to stop
// at the first crossing. Its page is docs/lessons/lasso.md.

#include "math/lasso.hpp"
#include "lessons/catalogue.hpp"
#include "lessons/topics/chain_diagram.hpp"
#include "math/orbit.hpp"
#include "math/random.hpp"
#include "math/trail.hpp"
#include "math/wave.hpp"

namespace tractrix::lessons {
namespace {

class Lasso : public Experiment {
public:
    /// Each preset has a mistake of its own, with the same number.
    enum : std::uint8_t { concave, through_a_corner, drawing_a_loop, in_a_dent };

    explicit Lasso(const Controls& controls) : ship_(controls.handles[0]) {}

    void tick(Controls& controls) override {
        const auto time = static_cast<float>(++ticks_);
        if (controls.preset != drawing_a_loop) {
            if (controls.automatic) {
                controls.handles[0].x = std::round(math::wave(320, 260, time * 0.01f - 1.2f));
            }
            return;
        }
        if (controls.automatic) {
            const float angle = time * 0.04f;
            controls.handles[0] = math::orbit({320, 250}, math::wave(125, 40, 3 * angle), angle);
        }
        ship_ = flown_towards(ship_, controls.handles[0], 8);
        math::extend_trail(path_, ship_, 1300);
        if (const math::Polygon loop = math::closed_loop(path_, 10, 3000); !loop.empty()) {
            loop_.assign(loop.begin(), loop.end());
            path_.clear();
        }
    }

    void show(const Controls& controls, Figure& figure) const override {
        if (controls.preset == drawing_a_loop) {
            show_catch(controls, figure);
        } else {
            show_ray(controls, figure);
        }
    }

private:
    /// The x of each crossing of the ray that goes right from `point`, nearest first.
    static std::vector<float> crossings(const Controls& controls, math::Polygon polygon,
                                        vec2 point) {
        std::vector<float> found;
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const math::Capsule edge = math::edge_of(polygon, i);
            std::optional<float> x = math::crossing_at(edge, point.y);
            if (makes(controls, through_a_corner) &&
                (edge.from.y == point.y || edge.to.y == point.y)) {
                x = edge.from.y == point.y ? edge.from.x : edge.to.x;
            }
            if (x && *x > point.x) {
                found.push_back(*x);
            }
        }
        std::ranges::sort(found);
        return found;
    }

    static bool is_right_of_every_edge(math::Polygon polygon, vec2 point) {
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const math::Capsule edge = math::edge_of(polygon, i);
            if (math::cross(edge.to - edge.from, point - edge.from) < 0) {
                return false;
            }
        }
        return true;
    }

    static bool is_inside(const Controls& controls, const std::vector<vec2>& polygon, vec2 point) {
        if (!controls.broken) {
            return controls.use.in_polygon(polygon, point);
        }
        switch (controls.mistake) {
        case concave:
            return is_right_of_every_edge(polygon, point);
        case through_a_corner:
            return crossings(controls, polygon, point).size() % 2 == 1;
        case drawing_a_loop:
            return contains(math::bounds(polygon), point);
        default:
            return !crossings(controls, polygon, point).empty();
        }
    }

    static void show_ray(const Controls& controls, Figure& figure) {
        const std::vector<vec2> polygon{{130, 130}, {260, 110}, {320, 280}, {400, 120},
                                        {500, 140}, {560, 300}, {460, 400}, {160, 390}};
        const vec2 point = controls.handles[0];
        figure.dots_where([&](vec2 at) { return is_inside(controls, polygon, at); },
                          controls.broken ? magenta : mint);
        figure.polygon(polygon, brass, 0.06f);
        figure.arrow(point, {636, point.y}, cyan);
        figure.dot(point, cyan, 4);

        const std::vector<float> found = crossings(controls, polygon, point);
        figure.write(tr("[g:Go right from ({:g}, {:g}).]", point.x, point.y));
        figure.write("");
        for (std::size_t i = 0; i < found.size(); ++i) {
            figure.dot({found[i], point.y}, ember, 5);
            figure.label(std::to_string(i + 1), {found[i], point.y}, below, ember, 8);
            figure.write(tr("[e:{}.] an [b:edge] at x = {:.0f}", i + 1, found[i]));
        }
        const bool inside = is_inside(controls, polygon, point);
        figure.write("");
        figure.write(trn("[e:{} crossing]: {}", "[e:{} crossings]: {}", found.size(),
                         found.size() % 2 == 1 ? tr("odd") : tr("even")));
        if (makes(controls, concave)) {
            figure.write(tr("[x:right of every edge?] {}", yes_or_no(inside)));
        } else if (makes(controls, in_a_dent)) {
            figure.write(tr("[x:any crossing?] {}", yes_or_no(inside)));
        }
        figure.verdict(inside ? tr("inside") : tr("outside"), inside ? mint : muted);
    }

    void show_catch(const Controls& controls, Figure& figure) const {
        if (!loop_.empty()) {
            figure.polygon(loop_, brass, 0);
        }
        constexpr int bullets = 120;
        math::Random random(3);
        int caught = 0;
        for (int i = 0; i < bullets; ++i) {
            const float x = random.between(20, 620);
            const vec2 bullet{x, random.between(64, 416)};
            if (!loop_.empty() && is_inside(controls, loop_, bullet)) {
                figure.shape(math::Circle{bullet, 7}, controls.broken ? magenta : mint);
                ++caught;
            }
            figure.dot(bullet, ember);
        }
        figure.curve(path_, cyan, 2);
        figure.sprite(Look::ship, ship_, 0, 0.8f);

        figure.write(trn("[c:path]: {} point", "[c:path]: {} points", path_.size()));
        figure.write(tr("[g:When the ship comes back to its\npath, that part is a polygon.]"));
        figure.write("");
        figure.write(tr("[b:loop]: {} corners, area {:.0f}", loop_.size(),
                        std::abs(math::signed_area(loop_))));
        figure.write(controls.broken ? tr("[x:in its box]: {} of {} bullets", caught, bullets)
                                     : tr("[m:inside]: {} of {} bullets", caught, bullets));
    }

    vec2 ship_;
    std::vector<vec2> path_; ///< Where the ship has been since the last loop, newest first.
    std::vector<vec2> loop_;
    int ticks_ = 0;
};

} // namespace

Lesson lasso_lesson() {
    return {
        .name = trc_noop("lesson", "lasso"),
        .question = tr_noop("What is inside the loop that the ship drew?"),
        .handles = {{tr_noop("point")}},
        .presets =
            {{.name = tr_noop("Count the edges"),
              .note = tr_noop("From the point, follow a [c:ray] (a straight line) to the right. "
                              "Each [e:crossing] of an edge takes you in or out, and you finish "
                              "outside. So if the count is odd, you started [m:inside]."),
              .handles = {{{78, 200}}},
              .automatic = true,
              .mistake = Lasso::concave,
              .picture_tick = 70},
             {.name = tr_noop("Through a corner"),
              .note =
                  tr_noop("The [c:ray] passes exactly through a corner, where two edges meet. "
                          "We treat such a corner as just above the ray. Then only one of these "
                          "two edges is [e:crossed]."),
              .handles = {{{400, 300}}},
              .mistake = Lasso::through_a_corner},
             {.name = tr_noop("Drawing a loop"),
              .note = tr_noop("The Lasso ship remembers its [c:path]. When it comes back to that "
                              "path, the [b:loop] is a polygon with many short edges, and the same "
                              "test finds the bullets [m:inside]. Drag the ship to draw your own."),
              .handles = {{{445, 250}}},
              .automatic = true,
              .mistake = Lasso::drawing_a_loop,
              .picture_tick = 180},
             {.name = tr_noop("In a dent"),
              .note = tr_noop("A polygon with a dent is called concave. This point has edges on "
                              "both sides of it, but it is outside. The [c:ray] goes in and comes "
                              "out again, so the count is even."),
              .handles = {{{325, 170}}},
              .mistake = Lasso::in_a_dent}},
        .mistakes =
            {{.name = tr_noop("test the side of every edge"),
              .note = tr_noop(
                  "[x:The test for a triangle] asks for the point to be on the right of every "
                  "edge. That works only for a polygon with no dents. Here it loses most of "
                  "the inside.")},
             {.name = tr_noop("count both edges at a corner"),
              .note = tr_noop(
                  "[x:If both ends of an edge count], a ray through a corner crosses two edges "
                  "there. Odd becomes even, so the answer is wrong along that one row of pixels.")},
             {.name = tr_noop("test the box around the loop"),
              .note = tr_noop(
                  "[x:The box around the loop] also catches bullets that the player did not go "
                  "around. A box is a good first test, but only to find what is certainly "
                  "outside.")},
             {.name = tr_noop("stop at the first crossing"),
              .note = tr_noop(
                  "[x:One crossing does not mean inside]. A point to the left of the polygon "
                  "also has edges on its right. You must count all of them.")}},
        .start = start<Lasso>};
}

} // namespace tractrix::lessons
