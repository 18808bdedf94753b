// The leading lesson: aiming at the place where a moving target will be. The mistakes are to aim at
// where it is now, to guess the time from the present distance, and to use the usual quadratic
// formula with no checks. Its page is docs/lessons/leading.md.

#include "lessons/catalogue.hpp"
#include "lessons/framework/figure.hpp"
#include "math/lead.hpp"
#include "math/vector.hpp"

namespace tractrix::lessons {
namespace {

class Interception : public Experiment {
public:
    enum : std::uint8_t { no_lead, guessed_time, no_checks };

    explicit Interception(const Controls& /*controls*/) {}

    void tick(Controls& controls) override {
        if (!has_hit(controls) && ticks_ < longest_flight) {
            ++ticks_;
        } else if (++ticks_since_end_ > 40) {
            *this = Interception(controls);
        }
    }

    void show(const Controls& controls, Figure& figure) const override {
        const vec2 start = controls.handles[0];
        const vec2 gun = controls.handles[2];
        const vec2 point = aim_point(controls);
        const vec2 target = target_at(controls, ticks_);
        const Colour colour = controls.broken ? magenta : mint;
        figure.dashes(start, start + math::normalised(velocity_of(controls)) * 800.0f,
                      faded(cyan, 0.5f));
        figure.arrow(gun, start, faded(brass, 0.8f), 1.5f);
        figure.label(tr("offset"), (gun + start) / 2.0f, above, brass);
        figure.line(start, target, cyan);
        figure.sprite(Look::cog, gun, 0, 0.8f);
        figure.sprite(Look::ship, target, 0, 0.8f);
        write_formula(controls, point, figure);
        if (!std::isfinite(point.x + point.y)) {
            figure.verdict(tr("aim is NaN"), magenta);
            return;
        }
        const vec2 shot = shot_at(controls, ticks_);
        figure.dashed_ring({gun, controls.sliders[1] * static_cast<float>(ticks_)},
                           faded(violet, 0.6f));
        figure.dashes(gun, point, faded(colour, 0.6f));
        figure.ring({point, 12}, colour, 2);
        figure.label(tr("aim here"), point, rightward, colour, 16);
        figure.line(gun, shot, colour);
        figure.dot(shot, colour, 5);
        if (has_hit(controls)) {
            figure.verdict(tr("HIT"), mint);
        } else if (ticks_ == longest_flight) {
            figure.verdict(tr("miss"), muted);
        }
    }

private:
    static constexpr int longest_flight = 120;

    static vec2 velocity_of(const Controls& controls) {
        return math::normalised(controls.handles[1] - controls.handles[0]) * controls.sliders[0];
    }

    /// The a, b and c of the equation a t^2 + 2 b t + c = 0.
    static std::array<float, 3> equation_of(const Controls& controls) {
        const vec2 offset = controls.handles[0] - controls.handles[2];
        const auto [target_speed, shot_speed, unused] = controls.sliders;
        return {target_speed * target_speed - shot_speed * shot_speed,
                glm::dot(offset, velocity_of(controls)), glm::dot(offset, offset)};
    }

    static float mistaken_time(const Controls& controls) {
        const auto [a, b, c] = equation_of(controls);
        if (controls.mistake == no_checks) {
            return (-b - std::sqrt(b * b - a * c)) / a;
        }
        return controls.mistake == guessed_time ? std::sqrt(c) / controls.sliders[1] : 0;
    }

    static vec2 aim_point(const Controls& controls) {
        const vec2 velocity = velocity_of(controls);
        return controls.broken ? controls.handles[0] + velocity * mistaken_time(controls)
                               : controls.use.lead(controls.handles[2], controls.handles[0],
                                                   velocity, controls.sliders[1]);
    }

    static vec2 target_at(const Controls& controls, int tick) {
        return controls.handles[0] + velocity_of(controls) * static_cast<float>(tick);
    }

    static vec2 shot_at(const Controls& controls, int tick) {
        const vec2 way = math::normalised(aim_point(controls) - controls.handles[2]);
        return controls.handles[2] + way * controls.sliders[1] * static_cast<float>(tick);
    }

    /// They are hit when they are closer than half of what they can close in one tick.
    bool has_hit(const Controls& controls) const {
        const float reach = (controls.sliders[0] + controls.sliders[1]) / 2 + 0.01f;
        return glm::distance(shot_at(controls, ticks_), target_at(controls, ticks_)) <= reach;
    }

    static void write_formula(const Controls& controls, vec2 point, Figure& figure) {
        const auto [a, b, c] = equation_of(controls);
        figure.write("a = [c:{:g}]² − [v:{:g}]² = {:g}", controls.sliders[0], controls.sliders[1],
                     a);
        figure.write(tr("b = dot([b:offset], [c:velocity]) = {:.0f}", b));
        figure.write(tr("c = dot([b:offset], [b:offset]) = {:.0f}", c));
        figure.write("b² − a × c = {:.0f}", b * b - a * c);
        figure.write("");
        const std::optional<float> time = math::intercept_time(
            controls.handles[0] - controls.handles[2], velocity_of(controls), controls.sliders[1]);
        if (controls.broken) {
            const std::array<std::string, 3> rules{"0", tr("distance / shot speed"),
                                                   "(−b − √(b² − a × c)) / a"};
            const float wrong = mistaken_time(controls);
            figure.write("[x:t = {}]", rules.at(controls.mistake));
            figure.write("  = [x:{}]", std::isfinite(wrong) ? tr("{:.1f} ticks", wrong) : "NaN");
        } else if (time) {
            figure.write("t = c / (√(b² − a × c) − b)");
            figure.write(tr("  = {:.1f} ticks", *time));
        } else {
            figure.write(tr("[g:There is no such time,\nso use t = 0.]"));
        }
        if (std::isfinite(point.x + point.y)) {
            figure.write("");
            figure.write(tr("[m:aim] = target + [c:velocity] × t"));
            figure.write("    = [m:({:.0f}, {:.0f})]", point.x, point.y);
        }
    }

    int ticks_ = 0;
    int ticks_since_end_ = 0;
};

} // namespace

Lesson leading_lesson() {
    return {
        .name = trc_noop("lesson", "leading"),
        .question = tr_noop("Where must a gun aim to hit a moving target?"),
        .handles = {{tr_noop("target")},
                    {tr_noop("its course"), rightward},
                    {tr_noop("gun"), below}},
        .sliders = {{.name = tr_noop("target speed"), .low = 0, .high = 8, .step = 0.5f},
                    {.name = tr_noop("shot speed"), .low = 1, .high = 12, .step = 0.5f}},
        .presets =
            {{.name = tr_noop("Crossing"),
              .note = tr_noop("To lead a target is to [m:aim] at where it will be. After t ticks, "
                              "the shot can be anywhere on a [v:circle]. We find the first t at "
                              "which the [c:target] is on that circle too."),
              .handles = {{{440, 130}, {440, 200}, {140, 130}}},
              .sliders = {3, 5},
              .mistake = Interception::no_lead,
              .picture_tick = 62},
             {.name = tr_noop("Coming closer"),
              .note = tr_noop("The target comes closer while the shot flies, so they meet sooner "
                              "than the distance now suggests. The equation includes that."),
              .handles = {{{580, 110}, {500, 130}, {140, 380}}},
              .sliders = {4, 5},
              .mistake = Interception::guessed_time,
              .picture_tick = 52},
             {.name = tr_noop("Too fast"),
              .note = tr_noop("This target is faster than the shot, and the [v:circle] never "
                              "reaches it. The number under the square root is negative, so there "
                              "is no answer. The gun simply aims at where the target is."),
              .handles = {{{260, 110}, {330, 130}, {140, 380}}},
              .sliders = {5, 3},
              .mistake = Interception::no_checks,
              .picture_tick = 50},
             {.name = tr_noop("Equal speeds"),
              .note = tr_noop("When the two speeds are equal, a is 0. The usual formula for a "
                              "quadratic equation divides by a. The form that we use does not, so "
                              "it needs no special case."),
              .handles = {{{560, 130}, {480, 130}, {200, 370}}},
              .sliders = {4, 4},
              .mistake = Interception::no_checks,
              .picture_tick = 55}},
        .mistakes =
            {{.name = tr_noop("aim at where it is now"),
              .note = tr_noop("[x:Aiming at where the target is] sends the shot to a place that "
                              "the target has left. A player who keeps moving is never hit.")},
             {.name = tr_noop("guess the time from the distance"),
              .note = tr_noop("[x:Distance divided by speed] is the time to reach where the target "
                              "is now. But the shot flies to a different place, which takes a "
                              "different time, so it misses.")},
             {.name = tr_noop("use the usual formula, unchecked"),
              .note = tr_noop(
                  "[x:The usual formula] can take the square root of a negative number, or "
                  "divide 0 by 0. Both give NaN (not a number), and the shot disappears.")}},
        .start = start<Interception>};
}

} // namespace tractrix::lessons
