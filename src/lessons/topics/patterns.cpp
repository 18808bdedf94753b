// The patterns lesson: the headings of the bullets in a ring, a fan and a spiral. The mistakes are
// to count the gaps wrongly, to forget the angle between shots, and to divide by zero for a fan of
// one. Its page is docs/lessons/patterns.md.

#include "lessons/catalogue.hpp"
#include "lessons/framework/figure.hpp"
#include "math/aim.hpp"
#include "math/heading.hpp"

namespace tractrix::lessons {
namespace {

class PatternGun : public Experiment {
public:
    /// Each preset has a mistake of its own, with the same number.
    enum : std::uint8_t { ring, fan, spiral, fan_of_one };

    explicit PatternGun(const Controls& /*controls*/) {}

    void tick(Controls& /*controls*/) override { ++ticks_; }

    void show(const Controls& controls, Figure& figure) const override {
        const vec2 gun = controls.handles[1];
        const int interval = controls.preset == spiral ? 6 : 30;
        const int newest = ticks_ / interval;
        figure.dashes(gun, controls.handles[0], faded(brass, 0.7f));
        for (int shot = std::max(newest - lifetime / interval, 0); shot <= newest; ++shot) {
            const float distance = 20 + 2 * static_cast<float>(ticks_ - shot * interval);
            for (const float heading : headings(controls, shot)) {
                figure.dot(math::advance(gun, heading, distance), controls.broken ? magenta : mint,
                           4);
            }
        }
        const std::vector<float> now = headings(controls, newest);
        for (std::size_t i = 0; i < now.size(); ++i) {
            figure.arrow(math::advance(gun, now[i], 20), math::advance(gun, now[i], 84), violet,
                         1.5f);
            if (now.size() <= 12) {
                figure.label(std::to_string(i), math::advance(gun, now[i], 84),
                             math::direction(now[i]), violet, 3);
            }
        }
        figure.sprite(Look::cog, gun, 0, 0.8f);
        figure.sprite(Look::ship, controls.handles[0], 0, 0.8f);
        write_formula(controls, newest, figure);
    }

private:
    static constexpr int lifetime = 300;

    static bool is_fan(const Controls& controls) {
        return controls.preset == fan || controls.preset == fan_of_one;
    }

    /// The way that the gun points for its shot of this number.
    static float facing(const Controls& controls, int shot) {
        const int turns = makes(controls, spiral) ? 1 : shot;
        const float degrees = std::fmod(controls.sliders[1] * static_cast<float>(turns), 360.0f);
        return math::wrap_angle(math::aim(controls.handles[1], controls.handles[0]) +
                                math::to_radians(degrees));
    }

    /// What the whole angle is divided by.
    static float gaps(const Controls& controls) {
        const bool one_fewer = is_fan(controls) ? !makes(controls, fan) : makes(controls, ring);
        return controls.sliders[0] - (one_fewer ? 1.0f : 0.0f);
    }

    static float heading_of(const Controls& controls, float facing, int index) {
        const auto count = static_cast<int>(controls.sliders[0]);
        const float arc = math::to_radians(controls.sliders[2]);
        if (controls.broken) {
            const float share = static_cast<float>(index) / gaps(controls);
            return facing + (is_fan(controls) ? arc * (share - 0.5f) : math::tau * share);
        }
        return is_fan(controls) ? controls.use.fan_heading(facing, arc, index, count)
                                : controls.use.ring_heading(facing, index, count);
    }

    /// A bullet whose heading is NaN is left out, since it would never be seen.
    static std::vector<float> headings(const Controls& controls, int shot) {
        std::vector<float> all;
        for (int index = 0; index < static_cast<int>(controls.sliders[0]); ++index) {
            if (const float heading = heading_of(controls, facing(controls, shot), index);
                !std::isnan(heading)) {
                all.push_back(heading);
            }
        }
        return all;
    }

    static void write_formula(const Controls& controls, int shot, Figure& figure) {
        const char letter = controls.broken && !makes(controls, spiral) ? 'x' : 'g';
        figure.write(tr("[b:facing] = aim + {:g}° × {} = [b:{:.1f}°]", controls.sliders[1],
                        makes(controls, spiral) ? "[x:1]" : std::to_string(shot),
                        math::to_degrees(facing(controls, shot))));
        figure.write("");
        if (!is_fan(controls)) {
            figure.write(
                tr("[v:heading] = [b:facing] + 360° × [v:i] / [{}:{:g}]", letter, gaps(controls)));
        } else if (gaps(controls) == 0 && !controls.broken) {
            figure.write(tr("[g:With one bullet there is no gap:]"));
            figure.write(tr("[v:heading] = [b:facing]"));
        } else {
            figure.write(tr("[v:heading] = [b:facing]"));
            figure.write("        + {:g}° × ([v:i] / [{}:{:g}] − 0.5)", controls.sliders[2], letter,
                         gaps(controls));
        }
        figure.write("");
        const std::vector<float> all = headings(controls, shot);
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (i < 5 || i + 1 == all.size()) {
                figure.write("[v:i = {:<2}] {:>8.1f}°", i, math::to_degrees(all[i]));
            } else if (i == 5) {
                figure.write("[g:...]");
            }
        }
        if (all.empty()) {
            figure.write("[x:0 / 0 = NaN]");
            figure.verdict(tr("heading is NaN"), magenta);
        }
    }

    int ticks_ = lifetime; ///< It starts late, so that the screen is already full.
};

} // namespace

Lesson patterns_lesson() {
    const HandlePositions middle{{{560, 246}, {300, 246}}};
    const HandlePositions left{{{540, 246}, {110, 246}}};
    return {
        .name = trc_noop("lesson", "patterns"),
        .question = tr_noop("How do bullets make rings, fans and spirals?"),
        .handles = {{tr_noop("target")}, {tr_noop("gun"), leftward}},
        .sliders = {{.name = tr_noop("bullets"), .low = 1, .high = 36},
                    {.name = tr_noop("turn, °"), .low = -45, .high = 45},
                    {.name = tr_noop("arc, °"), .low = 0, .high = 180, .step = 5}},
        .presets =
            {{.name = tr_noop("A ring"),
              .note = tr_noop(
                  "Every bullet flies straight. The pattern comes only from their "
                  "[v:headings]. A ring divides a whole turn into equal gaps, and it has as "
                  "many gaps as bullets. The first bullet is [b:aimed] at the target."),
              .handles = middle,
              .sliders = {12, 0},
              .mistake = PatternGun::ring,
              .picture_tick = 140},
             {.name = tr_noop("A fan"),
              .note = tr_noop(
                  "A fan covers only part of a turn, called its arc. It has a bullet at each "
                  "end, so it has one gap fewer than bullets. With an odd number, one bullet "
                  "hits a target that stays still. With an even number, none does."),
              .handles = left,
              .sliders = {5, 0, 60},
              .mistake = PatternGun::fan,
              .picture_tick = 230},
             {.name = tr_noop("A spiral"),
              .note =
                  tr_noop("A spiral is a small ring that is fired often, by a gun that [b:turns] a "
                          "little after each shot. The arms look curved, but watch one bullet: it "
                          "flies in a straight line."),
              .handles = middle,
              .sliders = {3, 13},
              .mistake = PatternGun::spiral,
              .picture_tick = 200},
             {.name = tr_noop("A fan of one"),
              .note = tr_noop(
                  "On an easy level, a fan may have only one bullet. Then it has no gaps, and "
                  "we must not divide by their number. The one bullet goes down the middle."),
              .handles = left,
              .sliders = {1, 0, 60},
              .mistake = PatternGun::fan_of_one,
              .picture_tick = 170}},
        .mistakes =
            {{.name = tr_noop("divide a ring by count − 1"),
              .note =
                  tr_noop("[x:With one gap too few], the last bullet goes a whole turn, and lies "
                          "exactly on the first. The ring seems to have one bullet fewer than you "
                          "asked for.")},
             {.name = tr_noop("divide a fan by count"),
              .note = tr_noop(
                  "[x:With one gap too many], the last bullet does not reach the end of the arc. "
                  "The fan leans to one side, and its middle no longer points at the target.")},
             {.name = tr_noop("forget the angle after a shot"),
              .note = tr_noop(
                  "[x:If the angle is not kept between shots], it starts again for every shot. The "
                  "turns do not add up, so the bullets make straight lines and no spiral.")},
             {.name = tr_noop("divide by the gaps, even by 0"),
              .note = tr_noop(
                  "[x:0 divided by 0] is NaN (not a number). The bullet's position becomes NaN "
                  "too, so it is never drawn, and the enemy seems not to fire.")}},
        .start = start<PatternGun>};
}

} // namespace tractrix::lessons
