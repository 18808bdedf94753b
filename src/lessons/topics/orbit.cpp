// The orbit lesson: cosine and sine give a point on a circle. The mistake is to step along the
// tangent instead (explicit Euler integration), which spirals outwards. Its page is
// docs/lessons/orbit.md.

#include "math/orbit.hpp"
#include "lessons/catalogue.hpp"
#include "lessons/framework/figure.hpp"

namespace tractrix::lessons {
namespace {

class Orbiter : public Experiment {
public:
    explicit Orbiter(const Controls& /*controls*/) {}

    void tick(Controls& controls) override {
        const float step = controls.sliders[0];
        phase_ = std::fmod(phase_ + step, math::tau);
        const vec2 last = trail_.back();
        trail_.push_back(controls.broken ? last + step * vec2{-last.y, last.x}
                                         : math::orbit({0, 0}, 1, phase_));
        if (trail_.size() > (controls.broken ? 400U : 16U)) {
            trail_.erase(trail_.begin());
        }
        if (glm::length(trail_.back()) > 3) {
            *this = Orbiter(controls);
        }
    }

    void show(const Controls& controls, Figure& figure) const override {
        const vec2 centre = controls.handles[0];
        const float radius = glm::distance(centre, controls.handles[1]);
        const Colour colour = controls.broken ? magenta : mint;
        figure.dial({centre, radius});
        figure.dashes(centre - vec2{radius, 0}, centre + vec2{radius, 0}, rule);
        figure.dashes(centre - vec2{0, radius}, centre + vec2{0, radius}, rule);
        for (std::size_t i = 1; i < trail_.size(); ++i) {
            const float recency = static_cast<float>(i) / static_cast<float>(trail_.size());
            const vec2 point = centre + radius * trail_[i - 1];
            figure.line(point, centre + radius * trail_[i], faded(colour, 0.2f + recency / 2),
                        1.5f);
            figure.dot(point, faded(colour, 0.3f + recency), 2.5f);
        }
        figure.dot(centre, cyan);
        if (controls.broken) {
            show_spiral({centre, radius}, controls.sliders[0], figure);
        } else {
            show_triangle({centre, radius}, controls.use.orbit(centre, radius, phase_), figure);
        }
    }

private:
    void show_triangle(const math::Circle& circle, vec2 at, Figure& figure) const {
        const auto& [centre, radius] = circle;
        const vec2 elbow{at.x, centre.y};
        figure.wedge({centre, 40}, 0, phase_, violet);
        figure.label(tr("phase"), math::orbit(centre, 40, phase_ / 2),
                     math::orbit({}, 1, phase_ / 2), violet);
        figure.line(centre, at, brass);
        figure.line(centre, elbow, ember, 3);
        figure.line(elbow, at, mint, 3);
        figure.sprite(Look::cog, at, phase_, 0.8f);
        figure.label("cos", (centre + elbow) / 2.0f, at.y < centre.y ? below : above, ember);
        figure.label("sin", (elbow + at) / 2.0f, at.x < centre.x ? leftward : rightward, mint);
        figure.label(fmt::format("({:.0f}, {:.0f})", at.x, at.y), at, math::orbit({}, 1, phase_),
                     paper, 20);

        figure.write(
            tr("[v:phase] = [v:{:.2f}] radians = {:.0f}°", phase_, math::to_degrees(phase_)));
        figure.write("");
        figure.write(tr("x = [c:centre.x] + [b:radius] × [e:cos]([v:phase])"));
        figure.write("  = [c:{:g}] + [b:{:.0f}] × [e:{:.3f}]", centre.x, radius, math::cos(phase_));
        figure.write("  = {:.1f}", at.x);
        figure.write("");
        figure.write(tr("y = [c:centre.y] + [b:radius] × [m:sin]([v:phase])"));
        figure.write("  = [c:{:g}] + [b:{:.0f}] × [m:{:.3f}]", centre.y, radius, math::sin(phase_));
        figure.write("  = {:.1f}", at.y);
        figure.write("");
        figure.write(tr("distance from centre {:.1f}", glm::distance(at, centre)));
    }

    void show_spiral(const math::Circle& circle, float step, Figure& figure) const {
        const vec2 offset = circle.radius * trail_.back();
        const vec2 at = circle.centre + offset;
        const vec2 tangent = step * vec2{-offset.y, offset.x};
        figure.line(circle.centre, at, brass);
        figure.arrow(at, at + tangent, magenta);
        figure.sprite(Look::cog, at, phase_, 0.8f);
        figure.label(tr("tangent"), at + tangent, rightward, magenta);
        figure.label(tr("offset"), circle.centre + offset * 0.7f, above, brass);

        figure.write(tr("[b:offset]  = ({:.1f}, {:.1f})", offset.x, offset.y));
        figure.write(tr("[x:tangent] = {:.2f} × (−[b:y], [b:x])", step));
        figure.write("        = ({:.1f}, {:.1f})", tangent.x, tangent.y);
        figure.write(tr("[b:offset] += [x:tangent]"));
        figure.write("");
        figure.write(tr("[g:Each tick it grows by]"));
        figure.write("√(1 + {:.2f}²) = {:.4f}", std::abs(step), std::sqrt(1 + step * step));
        figure.write("");
        figure.write(tr("distance from centre [x:{:.1f}]", glm::length(offset)));
    }

    float phase_ = 0;
    /// Recent positions on a circle of radius 1. They are scaled when drawn, so that the trail
    /// follows the handles.
    std::vector<vec2> trail_{{1, 0}};
};

} // namespace

Lesson orbit_lesson() {
    const HandlePositions classic{{{300, 300}, {300, 200}}};
    const HandlePositions large{{{320, 260}, {320, 120}}};
    return {
        .name = trc_noop("lesson", "orbit"),
        .question = tr_noop("How does an enemy fly in a perfect circle?"),
        .handles = {{tr_noop("centre"), leftward},
                    {.name = tr_noop("radius"),
                     .side = above,
                     .range = layout::handle_area,
                     .attached = true}},
        .sliders = {{.name = tr_noop("phase step"), .low = -1.6f, .high = 1.6f, .step = 0.01f}},
        .presets =
            {{.name = tr_noop("Classic"),
              .note = tr_noop(
                  "The [v:phase] is an angle. Its [e:cosine] says how far across and its "
                  "[m:sine] how far down, for a [b:radius] of 1. The position is calculated "
                  "again on every tick, so errors cannot add up."),
              .handles = classic,
              .sliders = {0.3f},
              .automatic = false,
              .mistake = 0,
              .ticks_per_second = 10,
              .picture_tick = 18},
             {.name = tr_noop("Anticlockwise"),
              .note = tr_noop(
                  "Because y points down, a growing [v:phase] turns clockwise on screen. To go "
                  "the other way, subtract."),
              .handles = large,
              .sliders = {-0.3f},
              .automatic = false,
              .mistake = 0,
              .ticks_per_second = 10,
              .picture_tick = 8},
             {.name = tr_noop("As in the game"),
              .note = tr_noop(
                  "Small steps, at full speed. Break it now: the cog moves outwards so slowly "
                  "that you might not notice, but it never stops."),
              .handles = large,
              .sliders = {0.05f},
              .automatic = false,
              .mistake = 0,
              .ticks_per_second = 60,
              .picture_tick = 300},
             {.name = tr_noop("Quarter turns"),
              .note = tr_noop(
                  "Even with a large step, every point is on the circle. With a quarter of a "
                  "turn, first the [e:cosine] is 0, then the [m:sine], and so on."),
              .handles = large,
              .sliders = {math::pi / 2},
              .automatic = false,
              .mistake = 0,
              .ticks_per_second = 3,
              .picture_tick = 5}},
        .mistakes = {{.name = tr_noop("step along the tangent"),
                      .note = tr_noop(
                          "[x:Stepping at 90° to the radius] needs no sines, but a straight "
                          "step always leaves the circle. The next starts from further out, so the "
                          "orbit is a spiral.")}},
        .start = start<Orbiter>};
}

} // namespace tractrix::lessons
