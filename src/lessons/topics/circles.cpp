// The circles lesson: collision of a circle with a circle, a rectangle and a fast bullet. The
// mistakes are to test bounding boxes instead, to square each radius by itself, and to test only
// where a bullet lands, which causes tunnelling. Its page is docs/lessons/circles.md.

#include "lessons/catalogue.hpp"
#include "lessons/framework/figure.hpp"
#include "math/capsule.hpp"
#include "math/heading.hpp"
#include "math/orbit.hpp"

#include <glm/common.hpp>

namespace tractrix::lessons {
namespace {

/// Each test here reduces to a circle against a circle. They differ in which point stands in for
/// the other shape.
class TwoCircles : public Experiment {
public:
    enum : std::uint8_t { bounding_boxes, end_point_only, squared_radii };

    explicit TwoCircles(const Controls& /*controls*/) {}

    void tick(Controls& controls) override {
        ++ticks_;
        if (controls.automatic) {
            const float phase = 3.3f + static_cast<float>(ticks_) * 0.01f;
            const vec2 offset = math::direction(phase) * vec2{200, 108};
            controls.handles[0] = glm::round(controls.handles[1] + offset);
        }
        if (controls.preset == fast_bullet && (hit_by(swept_path(controls, ticks_ - 1), controls) ||
                                               swept_path(controls, ticks_).from.x > 640)) {
            ticks_ = 0;
        }
    }

    void show(const Controls& controls, Figure& figure) const override {
        if (controls.preset == fast_bullet) {
            show_bullet(controls, figure);
            return;
        }
        const math::Circle a{controls.handles[0], controls.sliders[0]};
        math::Circle b{controls.handles[1], controls.sliders[1]};
        math::Rect box{.centre = b.centre, .size = vec2{2 * b.radius}};
        figure.shape(a, cyan);
        if (controls.preset == against_rect) {
            box.size = {200, 120};
            b = {math::nearest_point(box, a.centre), 0};
            figure.shape(box, brass);
            figure.label(tr("nearest point"), b.centre, rightward, brass, 10);
        } else {
            figure.shape(b, brass);
        }
        show_distance(a, b, figure);
        bool hit = controls.use.circles_touch(a.centre, a.radius, b.centre, b.radius);
        figure.write(tr("touches: {}", hit ? tr("[m:HIT]") : tr("[g:miss]")));
        if (makes(controls, squared_radii)) {
            hit = show_squared_radii(a, b, figure);
        } else if (controls.broken) {
            hit = show_boxes({.centre = a.centre, .size = vec2{2 * a.radius}}, box, hit, figure);
        }
        figure.verdict(hit ? tr("HIT") : tr("miss"), hit ? mint : muted);
    }

private:
    static constexpr int against_rect = 2;
    static constexpr int fast_bullet = 3;

    /// The capsule that the bullet sweeps out during `tick`, counting from when it was fired.
    static math::Capsule swept_path(const Controls& controls, int tick) {
        const auto after = [&](int ticks) {
            const float distance = controls.sliders[2] * static_cast<float>(std::max(ticks, 0));
            return math::advance(controls.handles[0], 0, distance);
        };
        return {.from = after(tick - 1), .to = after(tick), .radius = controls.sliders[0]};
    }

    /// The point of the bullet's path at which it is tested.
    static vec2 tested_point(const math::Capsule& path, const Controls& controls) {
        return controls.broken
                   ? path.to
                   : controls.use.nearest_on_segment(path.from, path.to, controls.handles[1]);
    }

    static bool hit_by(const math::Capsule& path, const Controls& controls) {
        return controls.use.circles_touch(tested_point(path, controls), path.radius,
                                          controls.handles[1], controls.sliders[1]);
    }

    void show_bullet(const Controls& controls, Figure& figure) const {
        const math::Circle target{controls.handles[1], controls.sliders[1]};
        const math::Capsule path = swept_path(controls, ticks_);
        for (int tick = 0; tick <= ticks_; ++tick) {
            figure.ring({swept_path(controls, tick).to, path.radius}, faded(cyan, 0.5f));
        }
        figure.line(path.from, path.to, faded(controls.broken ? magenta : cyan, 0.25f),
                    2 * path.radius);
        figure.shape(target, brass);
        figure.shape(math::Circle{path.to, path.radius}, cyan);
        figure.label(tr("last tick"), path.from, above, muted, path.radius + 6);
        figure.label(tr("this tick"), path.to, above, cyan, path.radius + 6);

        const bool hit = hit_by(path, controls);
        figure.verdict(hit ? tr("HIT") : tr("miss"), hit ? mint : muted);
        figure.write(controls.broken ? tr("[x:From the bullet's end point:]")
                                     : tr("[g:From the path's nearest point:]"));
        show_distance({tested_point(path, controls), path.radius}, target, figure);
        figure.write(tr("touches: {}", hit ? tr("[m:HIT]") : tr("[g:miss]")));
        if (touches(target, path) && !hit) {
            figure.write(tr("[x:It went straight through.]"));
        }
    }

    static void show_distance(const math::Circle& a, const math::Circle& b, Figure& figure) {
        const vec2 apart = glm::abs(a.centre - b.centre);
        const vec2 elbow{a.centre.x, b.centre.y};
        const float reach = a.radius + b.radius;
        figure.line(b.centre, elbow, ember);
        figure.line(elbow, a.centre, violet);
        figure.line(a.centre, b.centre, math::touches(a, b) ? mint : paper);
        figure.dot(a.centre, cyan);
        figure.dot(b.centre, brass);
        figure.label(fmt::format("dx {:g}", apart.x), (b.centre + elbow) / 2.0f, below, ember);
        figure.label(fmt::format("dy {:g}", apart.y), (a.centre + elbow) / 2.0f,
                     a.centre.x < b.centre.x ? leftward : rightward, violet);

        const float squared = math::distance_squared(a.centre, b.centre);
        figure.write(tr("√([e:dx]² + [v:dy]²) ≤ [c:radius A] + [b:radius B]"));
        figure.write("√([e:{:g}]² + [v:{:g}]²) ≤ [c:{:g}] + [b:{:g}]", apart.x, apart.y, a.radius,
                     b.radius);
        figure.write("{:.1f} ≤ {:g}  {}", std::sqrt(squared), reach,
                     yes_or_no(math::touches_by_distance(a, b)));
        figure.write("");
        figure.write(tr("[g:Squared, as the game does it:]"));
        figure.write("[e:{:g}]² + [v:{:g}]² ≤ {:g}²", apart.x, apart.y, reach);
        figure.write("{:g} ≤ {:g}  {}", squared, reach * reach, yes_or_no(math::touches(a, b)));
        figure.write("");
    }

    static bool show_squared_radii(const math::Circle& a, const math::Circle& b, Figure& figure) {
        const float limit = a.radius * a.radius + b.radius * b.radius;
        const bool hit = math::distance_squared(a.centre, b.centre) <= limit;
        figure.dashed_ring({b.centre, std::sqrt(limit)}, magenta);
        figure.label(tr("A's centre must be in here"), b.centre + std::sqrt(limit) * below, below,
                     magenta);
        figure.write("[x:{:g}² + {:g}² = {:g}: {}]", a.radius, b.radius, limit,
                     hit ? tr("HIT") : tr("miss"));
        return hit;
    }

    static bool show_boxes(const math::Rect& a, const math::Rect& b, bool hit, Figure& figure) {
        figure.dashed_rect(a, magenta);
        figure.dashed_rect(b, magenta);
        figure.write(tr("[x:boxes:   {}]", math::touches(a, b) ? tr("HIT") : tr("miss")));
        if (const auto overlap = math::intersection(a, b); overlap && !hit) {
            figure.shape(*overlap, magenta, 0.4f);
            figure.label(tr("false hit"), {overlap->right(), overlap->top()}, above, magenta);
        }
        return math::touches(a, b);
    }

    int ticks_ = 0;
};

} // namespace

Lesson circles_lesson() {
    return {
        .name = trc_noop("lesson", "circles"),
        .question = tr_noop("When does a round thing hit something?"),
        .handles = {{"A"}, {"B", below}},
        .sliders = {{.name = tr_noop("radius A"), .low = 2, .high = 120},
                    {.name = tr_noop("radius B"), .low = 2, .high = 120},
                    {.name = tr_noop("bullet speed"), .low = 10, .high = 200}},
        .presets =
            {{.name = tr_noop("Two circles"),
              .note = tr_noop(
                  "Drag [c:A] or [b:B]. They hit when the distance between their centres is at "
                  "most the two radii added up. Pythagoras gives that distance from [e:dx] and "
                  "[v:dy]; squaring both sides saves the square root."),
              .handles = {{{132, 243}, {330, 260}}},
              .sliders = {60, 80},
              .automatic = true,
              .mistake = TwoCircles::bounding_boxes,
              .ticks_per_second = 60,
              .picture_tick = 75},
             {.name = tr_noop("Just touching"),
              .note =
                  tr_noop("At the start, the distance between the centres is exactly the two radii "
                          "added up. Touching counts as a hit. Move [c:A] one pixel away."),
              .handles = {{{240, 190}, {360, 280}}},
              .sliders = {60, 90},
              .mistake = TwoCircles::squared_radii},
             {.name = tr_noop("Against a rect"),
              .note = tr_noop(
                  "Clamp the circle's centre (limit its x and y) to the rect. That gives the "
                  "rect's [b:nearest point]. Treat it as a circle of radius 0, and use the "
                  "same test again."),
              .handles = {{{210, 170}, {360, 280}}},
              .sliders = {60}},
             {.name = tr_noop("A fast bullet"),
              .note = tr_noop(
                  "A bullet jumps from tick to tick. So find the point of its whole [c:path] "
                  "that is nearest to [b:B], and test a circle there. Then no bullet is fast "
                  "enough to jump over a target that stands still."),
              .handles = {{{60, 210}, {460, 255}}},
              .sliders = {12, 50, 160},
              .automatic = false,
              .mistake = TwoCircles::end_point_only,
              .ticks_per_second = 1,
              .picture_tick = 3}},
        .mistakes =
            {{.name = tr_noop("test the bounding boxes"),
              .note = tr_noop("[x:A box around a circle has corners] where the circle has nothing. "
                              "On a diagonal the boxes hit while the shapes are clearly apart, so "
                              "a bullet that missed kills the player.")},
             {.name = tr_noop("test only where it lands"),
              .note = tr_noop("[x:Testing only where the bullet lands] misses everything between "
                              "two ticks. The bullet is in front of [b:B] on one tick and past it "
                              "on the next. This is called tunnelling.")},
             {.name = tr_noop("square each radius by itself"),
              .note = tr_noop("[x:Squaring each radius and then adding] gives less than adding and "
                              "then squaring. The circles must go deep into each other before the "
                              "test sees a hit.")}},
        .start = start<TwoCircles>};
}

} // namespace tractrix::lessons
