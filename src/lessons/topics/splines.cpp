// The splines lesson: a Catmull-Rom spline is a smooth path through a list of points. The mistakes
// are to join the points with straight lines, and to use a Bezier curve, which misses the points in
// the middle. Its page is docs/lessons/splines.md.

#include "lessons/catalogue.hpp"
#include "lessons/framework/figure.hpp"
#include "math/aim.hpp"
#include "math/lerp.hpp"

namespace tractrix::lessons {
namespace {

class SplinePath : public Experiment {
public:
    enum : std::uint8_t { straight_lines, bezier };

    explicit SplinePath(const Controls& /*controls*/) {}

    void tick(Controls& /*controls*/) override { ticks_ = (ticks_ + 1) % (duration + 1); }

    void show(const Controls& controls, Figure& figure) const override {
        const std::vector<vec2> points(controls.handles.begin(), controls.handles.end());
        const Colour colour = controls.broken ? magenta : mint;
        std::vector<vec2> path;
        for (int tick = 0; tick <= duration; ++tick) {
            path.push_back(point_at(controls, points, static_cast<float>(tick) / duration));
            if (tick % 5 == 0) {
                figure.dot(path.back(), colour, 2.5f);
            }
        }
        figure.curve(path, faded(colour, 0.7f));
        const int later = std::max(ticks_, 1);
        const vec2 step = path[later] - path[later - 1];
        const vec2 ship = path[ticks_];

        const float t = static_cast<float>(ticks_) / duration;
        const int i = stretch_at(t);
        figure.write("t = {} / {} = {:.3f}", ticks_, duration, t);
        figure.write(tr("t × 3 = {:.2f}, so it is {:.0f}% of the\nway from point {} to point {}",
                        t * 3, (t * 3 - static_cast<float>(i)) * 100, i, i + 1));
        figure.write("");
        if (controls.broken) {
            figure.write("[x:{}]", controls.mistake == bezier ? tr("A Bezier curve of the 4 points")
                                                              : tr("A straight line between them"));
        } else {
            show_tangent(points, i, tr("leaving"), 'e', ember, figure);
            show_tangent(points, i + 1, tr("arriving"), 'v', violet, figure);
        }
        figure.write("");
        figure.write(tr("[m:position] = ({:.1f}, {:.1f})", ship.x, ship.y));
        figure.write(tr("[g:speed {:.1f} px a tick]", glm::length(step)));
        figure.sprite(Look::ship, ship, math::aim({0, 0}, step), 0.9f);
    }

private:
    static constexpr int duration = 180;

    /// The number of the point at which the present part of the path begins.
    static int stretch_at(float t) { return std::min(static_cast<int>(t * 3), 2); }

    static vec2 point_at(const Controls& controls, std::vector<vec2> points, float t) {
        if (makes(controls, straight_lines)) {
            const int i = stretch_at(t);
            return math::lerp(points[i], points[i + 1], t * 3 - static_cast<float>(i));
        }
        if (makes(controls, bezier)) { // De Casteljau's method: lerp neighbours until one is left.
            for (; points.size() > 1; points.pop_back()) {
                for (std::size_t i = 0; i + 1 < points.size(); ++i) {
                    points[i] = math::lerp(points[i], points[i + 1], t);
                }
            }
            return points.front();
        }
        return controls.use.spline(points, t);
    }

    static void show_tangent(const std::vector<vec2>& points, int i, std::string_view name,
                             char letter, Colour colour, Figure& figure) {
        const int before = std::max(i - 1, 0);
        const int after = std::min(i + 1, 3);
        const vec2 tangent = (points[after] - points[before]) / 2.0f;
        figure.dashes(points[before], points[after], faded(colour, 0.6f));
        figure.arrow(points[i], points[i] + tangent, colour);
        figure.label(name, points[i] + tangent, above, colour);
        figure.write(tr("[{}:{}] = (point {} − point {}) / 2", letter, name, after, before));
        figure.write("    = ({:g}, {:g})", tangent.x, tangent.y);
    }

    int ticks_ = 0;
};

} // namespace

Lesson splines_lesson() {
    return {
        .name = trc_noop("lesson", "splines"),
        .question = tr_noop("How does an enemy fly smoothly through points?"),
        .handles = {{"0", leftward}, {"1"}, {"2", below}, {"3", rightward}},
        .presets =
            {{.name = tr_noop("Four points"),
              .note =
                  tr_noop("A spline is a smooth [m:path] through a list of points. It passes each "
                          "point in the direction from the point before to the point after. These "
                          "two directions, [e:leaving] and [v:arriving], are called tangents."),
              .handles = {{{60, 340}, {200, 140}, {400, 340}, {560, 140}}},
              .mistake = SplinePath::straight_lines,
              .picture_tick = 90},
             {.name = tr_noop("Uneven gaps"),
              .note = tr_noop("Each part of the [m:path] takes the same time, and the dots are 5 "
                              "ticks apart. So the ship is slow between points that are close, and "
                              "fast between points that are far apart."),
              .handles = {{{60, 380}, {100, 240}, {190, 160}, {560, 300}}},
              .mistake = SplinePath::bezier,
              .picture_tick = 95},
             {.name = tr_noop("A loop"),
              .note =
                  tr_noop("The [m:path] can go back and cross itself, because x and y are each "
                          "calculated from t. A formula that gives y from x could not do that."),
              .handles = {{{70, 380}, {430, 200}, {230, 180}, {570, 380}}},
              .mistake = SplinePath::bezier,
              .picture_tick = 85},
             {.name = tr_noop("A repeated point"),
              .note = tr_noop("Giving the same point twice does not make the ship wait there. It "
                              "arrives with some speed, so it must fly a small loop to come back."),
              .handles = {{{60, 380}, {320, 170}, {320, 170}, {580, 380}}},
              .mistake = SplinePath::straight_lines,
              .picture_tick = 30}},
        .mistakes =
            {{.name = tr_noop("join them with straight lines"),
              .note = tr_noop("[x:Straight lines] reach every point, but the direction changes all "
                              "at once at each of them. The enemy looks as if it had hit a wall.")},
             {.name = tr_noop("use a Bezier curve"),
              .note = tr_noop("[x:A Bezier curve] is smooth too, but it only bends towards the "
                              "points in the middle, and does not pass through them. An enemy "
                              "would miss the gap that you aimed it at.")}},
        .start = start<SplinePath>};
}

} // namespace tractrix::lessons
