// The aim lesson: a turret finds the angle to its target with atan2. The mistakes are to use plain
// atan, and to subtract the two positions the wrong way round. Its page is docs/lessons/aim.md.

#include "math/aim.hpp"
#include "lessons/catalogue.hpp"
#include "lessons/framework/figure.hpp"
#include "math/heading.hpp"

#include <glm/common.hpp>

namespace tractrix::lessons {
namespace {

class Turret : public Experiment {
public:
    enum : std::uint8_t { plain_atan, swapped };

    explicit Turret(const Controls& /*controls*/) {}

    void tick(Controls& controls) override {
        ++ticks_;
        if (controls.automatic) {
            const vec2 way = math::direction(1.85f + static_cast<float>(ticks_) * 0.01f);
            controls.handles[0] = glm::round(controls.handles[1] + way * vec2{250, 150});
        }
    }

    void show(const Controls& controls, Figure& figure) const override {
        const vec2 target = controls.handles[0];
        const vec2 gun = controls.handles[1];
        const vec2 offset = target - gun;
        const vec2 elbow{target.x, gun.y};
        const float angle = angle_of(controls);
        show_dial(gun, figure);
        figure.line(gun, elbow, ember, 3);
        figure.line(elbow, target, mint, 3);
        figure.dashes(gun, target, muted);
        if (std::isnan(angle)) {
            figure.verdict(tr("angle is NaN"), magenta);
        } else {
            show_fire(gun, angle, controls.broken ? magenta : violet, figure);
        }
        figure.sprite(Look::cog, gun, 0, 0.8f);
        figure.sprite(Look::ship, target, 0, 0.8f);
        figure.label(fmt::format("dx {:g}", offset.x), gun + vec2{offset.x * 0.8f, 0},
                     offset.y < 0 ? below : above, ember);
        figure.label(fmt::format("dy {:g}", offset.y), (elbow + target) / 2.0f,
                     offset.x < 0 ? leftward : rightward, mint);

        figure.write(tr("[e:dx] = target.x − gun.x"));
        figure.write("   = {:g} − {:g} = [e:{:g}]", target.x, gun.x, offset.x);
        figure.write(tr("[m:dy] = target.y − gun.y"));
        figure.write("   = {:g} − {:g} = [m:{:g}]", target.y, gun.y, offset.y);
        figure.write("");
        write_angle(controls, offset, angle, figure);
    }

private:
    static float angle_of(const Controls& controls) {
        const vec2 target = controls.handles[0];
        const vec2 gun = controls.handles[1];
        if (!controls.broken) {
            return controls.use.aim(gun, target);
        }
        return controls.mistake == swapped ? math::aim(target, gun)
                                           : std::atan((target.y - gun.y) / (target.x - gun.x));
    }

    static void show_dial(vec2 gun, Figure& figure) {
        constexpr float radius = 96;
        figure.dial({gun, radius});
        figure.label("0°", gun + vec2{radius, 12}, rightward, muted);
        figure.label("90°", gun + radius * below, below, muted, 12);
        figure.label("±180°", gun + vec2{-radius, 12}, leftward, muted);
        figure.label("-90°", gun + radius * above, above, muted, 12);
    }

    void show_fire(vec2 gun, float angle, Colour colour, Figure& figure) const {
        figure.wedge({gun, 56}, 0, angle, colour);
        figure.arrow(gun, math::advance(gun, angle, 96), colour, 3);
        figure.label(fmt::format("{:.1f}°", math::to_degrees(angle)),
                     math::advance(gun, angle / 2, 56), math::direction(angle / 2), colour, 4);
        for (int distance = 110 + ticks_ % 24 * 2; distance < 700; distance += 48) {
            figure.dot(math::advance(gun, angle, static_cast<float>(distance)), colour, 3.5f);
        }
    }

    static void write_angle(const Controls& controls, vec2 offset, float angle, Figure& figure) {
        if (!controls.broken) {
            figure.write(tr("[v:angle] = atan2([m:dy], [e:dx])"));
            figure.write("      = atan2([m:{:g}], [e:{:g}])", offset.y, offset.x);
        } else if (controls.mistake == swapped) {
            figure.write(tr("[x:angle] = atan2([x:−][m:dy], [x:−][e:dx])"));
            figure.write("      = atan2([x:{:g}], [x:{:g}])", -offset.y, -offset.x);
        } else {
            figure.write(tr("[x:angle] = [x:atan]([m:dy] / [e:dx])"));
            figure.write("      = [x:atan]([m:{:g}] / [e:{:g}])", offset.y, offset.x);
        }
        if (std::isnan(angle)) {
            figure.write(tr("      = [x:NaN: not a number]"));
            return;
        }
        const float correct_angle = math::aim({0, 0}, offset);
        figure.write(tr("      = {:.3f} radians", angle));
        figure.write("      = [{}:{:.1f}°]", controls.broken ? 'x' : 'v', math::to_degrees(angle));
        figure.write("");
        figure.write(tr("[g:off target by {:.0f}°]",
                        math::to_degrees(std::abs(math::wrap_angle(angle - correct_angle)))));
    }

    int ticks_ = 0;
};

} // namespace

Lesson aim_lesson() {
    const vec2 gun{320, 250};
    return {
        .name = trc_noop("lesson", "aim"),
        .question = tr_noop("Which angle points at the target?"),
        .handles = {{tr_noop("target")}, {tr_noop("gun")}},
        .presets =
            {{.name = tr_noop("All directions"),
              .note = tr_noop(
                  "Subtract to find how far [e:across] and how far [m:down] the target is. "
                  "atan2 takes the two separately, [m:y] first, and their signs tell it which "
                  "quarter of the circle the [v:angle] is in."),
              .handles = {{{251, 394}, gun}},
              .sliders = {},
              .automatic = true,
              .mistake = Turret::plain_atan,
              .ticks_per_second = 60,
              .picture_tick = 60},
             {.name = tr_noop("Up and right"),
              .note = tr_noop(
                  "The order is always target minus gun: where you are going, minus where you "
                  "are. Upward [v:angles] are negative, because y points down."),
              .handles = {{{520, 100}, gun}},
              .sliders = {},
              .automatic = false,
              .mistake = Turret::swapped},
             {.name = tr_noop("Straight below"),
              .note = tr_noop(
                  "With [e:dx] = 0, the slope [m:dy] / [e:dx] cannot be calculated. But atan2 "
                  "never divides by 0, and its answer is exactly a quarter turn."),
              .handles = {{{320, 420}, gun}},
              .sliders = {},
              .automatic = false,
              .mistake = Turret::swapped},
             {.name = tr_noop("The same point"),
              .note = tr_noop(
                  "There is no correct direction, so atan2 answers 0 and the game continues. "
                  "Break it, and 0 / 0 gives NaN (not a number). Every calculation with NaN "
                  "gives NaN again."),
              .handles = {{gun, gun}}}},
        .mistakes =
            {{.name = tr_noop("use atan(dy / dx)"),
              .note = tr_noop(
                  "[x:Dividing loses the signs]: down and left has the same slope as up and right. "
                  "So atan always points to the right, and a target on the left is never hit. And "
                  "if dx and dy are both 0, there is no answer at all.")},
             {.name = tr_noop("subtract target from gun"),
              .note = tr_noop(
                  "[x:Gun minus target] is the way from the target to the gun. The shots fly "
                  "along the correct line, but in the opposite direction.")}},
        .start = start<Turret>};
}

} // namespace tractrix::lessons
