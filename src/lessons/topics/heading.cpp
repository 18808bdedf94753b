// The heading lesson: cosine and sine split a speed into a step across and a step down. The mistake
// is to keep positions in integers, which truncates every step. Its page is
// docs/lessons/heading.md.

#include "math/heading.hpp"
#include "lessons/catalogue.hpp"
#include "lessons/framework/figure.hpp"
#include "math/aim.hpp"

#include <glm/common.hpp>

namespace tractrix::lessons {
namespace {

class StraightShot : public Experiment {
public:
    explicit StraightShot(const Controls& /*controls*/) {}

    void tick(Controls& controls) override {
        const vec2 at = math::advance(controls.handles[0], angle_of(controls),
                                      controls.sliders[0] * static_cast<float>(ticks_));
        ticks_ = contains(layout::diagram, at) ? ticks_ + 1 : 0;
    }

    void show(const Controls& controls, Figure& figure) const override {
        const vec2 gun = controls.handles[0];
        const float angle = angle_of(controls);
        const float speed = controls.sliders[0];
        const vec2 step = controls.use.advance(gun, angle, speed) - gun;
        figure.dashes(gun, gun + vec2{100, 0}, muted);
        figure.dashes(gun, math::advance(gun, angle, 800), faded(brass, 0.6f));
        figure.wedge({gun, 48}, 0, angle, violet);
        figure.label(tr("angle {:.1f}°", math::to_degrees(angle)),
                     math::advance(gun, angle / 2, 48), math::direction(angle / 2), violet);
        show_flight(gun, step, brass, tr("in floats"), rightward, figure);
        if (controls.broken) {
            show_flight(gun, glm::trunc(step), magenta, tr("in integers"), leftward, figure);
        }
        show_magnified(step, controls.broken, figure);
        if (controls.broken && glm::trunc(step) == vec2{0, 0}) {
            figure.verdict(tr("it never moves"), magenta);
        }

        figure.write(
            tr("[v:angle] = [v:{:.2f}] radians = {:.2f}°", angle, math::to_degrees(angle)));
        figure.write("");
        figure.write(tr("[e:dx] = [b:speed] × cos([v:angle])"));
        figure.write("   = [b:{:.1f}] × {:.3f} = [e:{:.2f}]", speed, math::cos(angle), step.x);
        figure.write(tr("[m:dy] = [b:speed] × sin([v:angle])"));
        figure.write("   = [b:{:.1f}] × {:.3f} = [m:{:.2f}]", speed, math::sin(angle), step.y);
        figure.write("");
        const vec2 taken = controls.broken ? glm::trunc(step) : step;
        const char letter = controls.broken ? 'x' : 'b';
        figure.write(
            tr("position += [{}:({:.3g}, {:.3g})]", letter, rounded(taken.x), rounded(taken.y)));
        figure.write("");
        figure.write(tr("[g:So it really flies]"));
        figure.write(tr("at [{0}:{1:.2f}°], speed [{0}:{2:.2f}]", letter,
                        math::to_degrees(math::aim({0, 0}, taken)), glm::length(taken)));
    }

private:
    static float rounded(float value) { return std::round(value * 100) / 100; }

    static float angle_of(const Controls& controls) {
        return math::aim(controls.handles[0], controls.handles[1]);
    }

    void show_flight(vec2 gun, vec2 step, Colour colour, std::string_view name, vec2 side,
                     Figure& figure) const {
        vec2 at = gun;
        for (int tick = 0; tick < ticks_; ++tick) {
            figure.dot(at, colour, 1.4f);
            at += step;
        }
        figure.keep_labels_off(gun, gun + step * 800.0f);
        figure.sprite(Look::dart, at, math::aim({0, 0}, step), 1.2f);
        figure.label(name, at, side, colour, 18);
    }

    /// Draws one step on a grid of pixels, magnified 15 times.
    static void show_magnified(vec2 step, bool broken, Figure& figure) {
        constexpr float zoom = 15;
        const math::Rect lens{.centre = {522, 182}, .size = vec2{14 * zoom}};
        figure.shape(lens, night, 0.92f);
        for (int pixel = 0; pixel <= 14; ++pixel) {
            const float along = static_cast<float>(pixel) * zoom;
            figure.line({lens.left() + along, lens.top()}, {lens.left() + along, lens.bottom()},
                        faded(rule, 0.7f), 1);
            figure.line({lens.left(), lens.top() + along}, {lens.right(), lens.top() + along},
                        faded(rule, 0.7f), 1);
        }
        figure.print(tr("one step; a square is a pixel"), {lens.centre.x, lens.top() - 12}, muted,
                     draw::Align::centre);
        const vec2 tip = lens.centre + step * zoom;
        const vec2 elbow{tip.x, lens.centre.y};
        figure.dashed_ring({lens.centre, glm::length(step) * zoom}, faded(brass, 0.6f));
        figure.line(lens.centre, elbow, ember, 3);
        figure.line(elbow, tip, mint, 3);
        figure.arrow(lens.centre, tip, brass);
        figure.label(fmt::format("dx {:.2f}", step.x), (lens.centre + elbow) / 2.0f,
                     step.y < 0 ? below : above, ember);
        figure.label(fmt::format("dy {:.2f}", step.y), (elbow + tip) / 2.0f,
                     step.x < 0 ? leftward : rightward, mint);
        if (broken) {
            const vec2 cut = lens.centre + glm::trunc(step) * zoom;
            figure.arrow(lens.centre, cut, magenta);
            figure.label(tr("cut to integers"), cut, leftward, magenta, 12);
        }
    }

    int ticks_ = 0;
};

HandlePositions gun_pointing(vec2 gun, float angle) {
    return {gun, math::advance(gun, angle, 150)};
}

} // namespace

Lesson heading_lesson() {
    return {
        .name = trc_noop("lesson", "heading"),
        .question = tr_noop("How does a bullet fly at an angle?"),
        .handles = {{tr_noop("gun")},
                    {.name = tr_noop("direction"),
                     .side = rightward,
                     .range = layout::handle_area,
                     .attached = true}},
        .sliders = {{.name = tr_noop("speed"), .low = 0.5f, .high = 7, .step = 0.1f}},
        .presets =
            {{.name = tr_noop("Classic"),
              .note =
                  tr_noop("A screen has only [e:across] and [m:down]. Cosine and sine split a "
                          "[b:speed] between the two, so that the step is the same length at every "
                          "[v:angle]. Add that step on each tick (one dot)."),
              .handles = gun_pointing({100, 112}, 1),
              .sliders = {5},
              .automatic = false,
              .mistake = 0,
              .ticks_per_second = 60,
              .picture_tick = 66},
             {.name = tr_noop("Up and left"),
              .note = tr_noop(
                  "There are no special cases. Past a quarter turn the cosine is negative, so the "
                  "bullet goes left. For a negative [v:angle] the sine is negative, so it goes "
                  "up."),
              .handles = gun_pointing({350, 380}, -2.4f),
              .sliders = {5}},
             {.name = tr_noop("Shallow"),
              .note =
                  tr_noop("At a small angle the bullet drops less than a pixel a tick. Kept in a "
                          "float, those "
                          "fractions add up. Break it and they are lost."),
              .handles = gun_pointing({50, 320}, math::to_radians(10)),
              .sliders = {5},
              .automatic = false,
              .mistake = 0,
              .ticks_per_second = 60,
              .picture_tick = 90},
             {.name = tr_noop("Slow"),
              .note = tr_noop(
                  "Both parts of this step are under one pixel. With floats that is just a slow "
                  "bullet. Break it and the bullet never leaves the gun."),
              .handles = gun_pointing({100, 150}, 1),
              .sliders = {1},
              .automatic = false,
              .mistake = 0,
              .ticks_per_second = 60,
              .picture_tick = 240}},
        .mistakes = {{.name = tr_noop("keep positions in integers"),
                      .note = tr_noop(
                          "[x:Integers drop the fraction of every step], so the bullet flies too "
                          "slowly and at the wrong angle, and the error grows on each tick. Keep "
                          "floats, and round only to draw.")}},
        .start = start<StraightShot>};
}

} // namespace tractrix::lessons
