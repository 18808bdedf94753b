// The wave lesson: a sine says how far a point on a turning wheel is below its centre. The mistake
// is to pass degrees to a function that expects radians. Its page is docs/lessons/wave.md.

#include "math/wave.hpp"
#include "lessons/catalogue.hpp"
#include "lessons/framework/figure.hpp"
#include "math/orbit.hpp"

namespace tractrix::lessons {
namespace {

/// A wheel turns on the left. The enemy on the right is always level with a point on its rim.
class WheelAndWave : public Experiment {
public:
    explicit WheelAndWave(const Controls& /*controls*/) {}

    void tick(Controls& controls) override {
        const bool at_the_edge = static_cast<float>(ticks_ + 1) * controls.sliders[1] > length;
        ticks_ = at_the_edge ? 0 : ticks_ + 1;
    }

    void show(const Controls& controls, Figure& figure) const override {
        const vec2 centre = controls.handles[0];
        const float amplitude = amplitude_of(controls);
        const float phase = controls.sliders[0] * static_cast<float>(ticks_);
        const float angle = controls.broken ? math::to_degrees(phase) : phase;
        const vec2 rim = math::orbit(centre, amplitude, angle);
        const vec2 enemy = point_at(ticks_, controls, controls.broken);

        figure.dial({centre, std::abs(amplitude)});
        figure.line({0, centre.y}, {640, centre.y}, faded(cyan, 0.6f), 1);
        figure.dashes({centre.x, centre.y - amplitude}, {640, centre.y - amplitude},
                      faded(brass, 0.5f));
        figure.dashes({centre.x, centre.y + amplitude}, {640, centre.y + amplitude},
                      faded(brass, 0.5f));
        figure.wedge({centre, 44}, 0, std::fmod(angle, math::tau), violet);
        figure.line(centre, rim, brass);
        figure.line({rim.x, centre.y}, rim, mint, 3);
        figure.dashes(rim, enemy, mint);
        figure.dot(rim, mint, 5);
        show_path(controls, figure);
        figure.line({enemy.x, centre.y}, enemy, mint, 3);
        figure.sprite(Look::drone, enemy, 0, 0.8f);

        figure.label(tr("axis {:g}", centre.y), {636, centre.y}, above, cyan);
        figure.label(tr("amplitude {:g}", amplitude), {636, centre.y - amplitude}, above, brass);
        figure.label(fmt::format("y {:.1f}", enemy.y), enemy, rightward, mint, 18);
        figure.label(tr("phase"), centre + vec2{48, 0}, above, violet);
        write_formula(controls, phase, angle, figure);
    }

private:
    static constexpr float left_end = 250;
    static constexpr float length = 360;

    static float amplitude_of(const Controls& controls) {
        return controls.handles[0].y - controls.handles[1].y;
    }

    static vec2 point_at(int tick, const Controls& controls, bool in_degrees) {
        const float phase = controls.sliders[0] * static_cast<float>(tick);
        return {left_end + controls.sliders[1] * static_cast<float>(tick),
                controls.use.wave(controls.handles[0].y, amplitude_of(controls),
                                  in_degrees ? math::to_degrees(phase) : phase)};
    }

    void show_path(const Controls& controls, Figure& figure) const {
        const Colour colour = controls.broken ? magenta : mint;
        for (int tick = 1; tick <= ticks_; ++tick) {
            const vec2 point = point_at(tick - 1, controls, controls.broken);
            figure.line(point_at(tick - 1, controls, false), point_at(tick, controls, false),
                        faded(mint, 0.25f), 1.5f);
            figure.line(point, point_at(tick, controls, controls.broken), faded(colour, 0.5f), 1);
            figure.dot(point, colour, 2.5f);
        }
    }

    void write_formula(const Controls& controls, float phase, float angle, Figure& figure) const {
        const float axis = controls.handles[0].y;
        const float amplitude = amplitude_of(controls);
        const float step = controls.sliders[0];
        figure.write(tr("[v:phase] = step × ticks"));
        figure.write(tr("      = {:.2f} × {} = [v:{:.2f}] radians", step, ticks_, phase));
        figure.write("");
        figure.write(tr("[m:y] = [c:axis] + [b:amplitude] × sin([v:phase])"));
        figure.write("  = [c:{:g}] + [b:{:g}] × sin([{}:{:.2f}])", axis, amplitude,
                     controls.broken ? 'x' : 'v', angle);
        figure.write("  = [c:{:g}] + [b:{:g}] × {:.3f}", axis, amplitude, math::sin(angle));
        figure.write("  = [m:{:.1f}]", controls.use.wave(axis, amplitude, angle));
        figure.write("");
        if (controls.broken) {
            figure.write(tr("[x:sin is given {:.1f} more each tick:\n{:.2f} turns of the wheel]",
                            math::to_degrees(step), math::to_degrees(step) / math::tau));
        } else {
            figure.write(tr("[g:one swing = 2π / {:.2f}]", step));
            figure.write(tr("[g:          = {:.1f} ticks = {:.0f} px]", math::tau / step,
                            math::tau / step * controls.sliders[1]));
        }
    }

    int ticks_ = 0;
};

} // namespace

Lesson wave_lesson() {
    const math::Rect upright = layout::between({122, 70}, {122, 424});
    const HandlePositions classic{{{122, 300}, {122, 200}}};
    return {
        .name = trc_noop("lesson", "wave"),
        .question = tr_noop("How does an enemy move in a wave?"),
        .handles =
            {{tr_noop("axis"), leftward, upright},
             {.name = tr_noop("amplitude"), .side = above, .range = upright, .attached = true}},
        .sliders = {{.name = tr_noop("phase step"), .low = 0.01f, .high = 6.28f, .step = 0.01f},
                    {.name = tr_noop("x step"), .low = 1, .high = 10}},
        .presets = {{.name = tr_noop("Classic"),
                     .note = tr_noop(
                         "A sine says [m:how far below] the centre a point on a turning wheel is. "
                         "On each tick (one dot), add a little to x and to the [v:phase], which "
                         "is the wheel's angle. Drag the [c:axis] and the [b:amplitude]."),
                     .handles = classic,
                     .sliders = {0.5f, 5},
                     .automatic = false,
                     .mistake = 0,
                     .ticks_per_second = 10,
                     .picture_tick = 53},
                    {.name = tr_noop("As in the game"),
                     .note = tr_noop(
                         "At full speed, the phase step must be small. One swing should last "
                         "about two seconds, so that a player can see where the enemy is going."),
                     .handles = {{{122, 250}, {122, 190}}},
                     .sliders = {0.05f, 3},
                     .automatic = false,
                     .mistake = 0,
                     .ticks_per_second = 60,
                     .picture_tick = 100},
                    {.name = tr_noop("Half a turn"),
                     .note = tr_noop(
                         "With a step of π, the wheel makes half a turn in each tick, and the "
                         "point is always on the [c:axis] when we look. The wave is still there "
                         "between the ticks, but nobody sees it."),
                     .handles = classic,
                     .sliders = {math::pi, 5},
                     .automatic = false,
                     .mistake = 0,
                     .ticks_per_second = 3,
                     .picture_tick = 40},
                    {.name = tr_noop("Nearly a turn"),
                     .note = tr_noop(
                         "A step of nearly a whole turn, 2π, looks like a small step backwards, "
                         "as a fast wheel does in a film. The wave is slow and upside down."),
                     .handles = classic,
                     .sliders = {6.1f, 5},
                     .automatic = false,
                     .mistake = 0,
                     .ticks_per_second = 10,
                     .picture_tick = 60}},
        .mistakes = {{.name = tr_noop("give sin degrees"),
                      .note =
                          tr_noop("sin expects radians. [x:Given degrees], it turns the wheel "
                                  "about 57 times too far on each tick. The formula shows how far. "
                                  "The enemy no longer follows the [m:wave] that you wanted.")}},
        .start = start<WheelAndWave>};
}

} // namespace tractrix::lessons
