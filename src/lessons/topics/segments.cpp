// The segments lesson: the cross product says on which side of a line a point is, and four of them
// say whether two segments cross. The mistakes are to get its sign wrong, to test only one segment,
// to use slopes, and to count touching as crossing. Its page is docs/lessons/segments.md.

#include "lessons/catalogue.hpp"
#include "lessons/framework/figure.hpp"
#include "math/vector.hpp"
#include "math/wave.hpp"

namespace tractrix::lessons {
namespace {

class TwoSegments : public Experiment {
public:
    enum : std::uint8_t { plus_for_minus, one_segment, slopes, zero_counts };

    explicit TwoSegments(const Controls& /*controls*/) {}

    void tick(Controls& controls) override {
        ++ticks_;
        if (controls.automatic) {
            controls.handles[0].y =
                std::round(math::wave(270, 130, 0.02f * static_cast<float>(ticks_)));
        }
    }

    void show(const Controls& controls, Figure& figure) const override {
        const vec2 d = controls.handles[0];
        const vec2 c = controls.handles[1];
        const vec2 a = controls.handles[2];
        const vec2 b = controls.handles[3];
        figure.dots_where([&](vec2 at) { return side(controls, a, b, at) > 0; },
                          makes(controls, plus_for_minus) ? magenta : brass);
        show_segment(a, b, brass, figure);
        show_segment(c, d, cyan, figure);

        const vec2 ends_of_cd{side(controls, a, b, c), side(controls, a, b, d)};
        const vec2 ends_of_ab{side(controls, c, d, a), side(controls, c, d, b)};
        figure.write("cross(u, v) = u.x × v.y {} u.y × v.x",
                     makes(controls, plus_for_minus) ? "[x:+]" : "−");
        figure.write("");
        figure.write("cross([b:b − a], [c:c] − a) = {:g}", ends_of_cd.x);
        figure.write("cross([b:b − a], [c:d] − a) = {:g}", ends_of_cd.y);
        figure.write(tr("[g:opposite signs?] {}", yes_or_no(opposite(controls, ends_of_cd))));
        figure.write("");
        bool crossing = opposite(controls, ends_of_cd);
        if (makes(controls, one_segment)) {
            figure.write(tr("[x:a and b are not tested]"));
        } else {
            figure.write("cross([c:d − c], [b:a] − c) = {:g}", ends_of_ab.x);
            figure.write("cross([c:d − c], [b:b] − c) = {:g}", ends_of_ab.y);
            figure.write(tr("[g:opposite signs?] {}", yes_or_no(opposite(controls, ends_of_ab))));
            crossing = crossing && opposite(controls, ends_of_ab);
        }
        figure.write("");
        if (makes(controls, slopes)) {
            crossing = cross_by_slopes(a, b, c, d, figure);
        } else if (!controls.broken) {
            crossing = controls.use.segments_cross(a, b, c, d);
        }
        figure.write(tr("they cross: {}", crossing ? tr("[m:yes]") : tr("no")));
        figure.verdict(crossing ? tr("crossing") : tr("not crossing"), crossing ? mint : muted);
        if (crossing && ends_of_cd.x != ends_of_cd.y) {
            const vec2 at =
                c + (d - c) * std::clamp(ends_of_cd.x / (ends_of_cd.x - ends_of_cd.y), 0.0f, 1.0f);
            figure.shape(math::Circle{at, 9}, controls.broken ? magenta : mint);
        }
    }

private:
    /// Positive if `point` is on your right as you go from `from` to `to`.
    static float side(const Controls& controls, vec2 from, vec2 to, vec2 point) {
        const vec2 u = to - from;
        const vec2 v = point - from;
        return makes(controls, plus_for_minus) ? u.x * v.y + u.y * v.x : controls.use.cross(u, v);
    }

    static bool opposite(const Controls& controls, vec2 sides) {
        return makes(controls, zero_counts) ? sides.x * sides.y <= 0 : sides.x * sides.y < 0;
    }

    /// The mistake: writes each line as y = slope × x + height, and solves for x.
    static bool cross_by_slopes(vec2 a, vec2 b, vec2 c, vec2 d, Figure& figure) {
        const float slope_ab = (b.y - a.y) / (b.x - a.x);
        const float slope_cd = (d.y - c.y) / (d.x - c.x);
        const float x = (c.y - slope_cd * c.x - a.y + slope_ab * a.x) / (slope_ab - slope_cd);
        figure.write(tr("[x:by slopes, they meet at x = {}]",
                        std::isfinite(x) ? fmt::format("{:.0f}", x) : "NaN"));
        return (x - a.x) * (x - b.x) < 0 && (x - c.x) * (x - d.x) < 0;
    }

    static void show_segment(vec2 from, vec2 to, Colour colour, Figure& figure) {
        const vec2 beyond = math::normalised(to - from) * 800.0f;
        figure.dashes(from - beyond, from + beyond, faded(colour, 0.4f));
        figure.arrow(from, to, colour, 3);
    }

    int ticks_ = 0;
};

} // namespace

Lesson segments_lesson() {
    return {
        .name = trc_noop("lesson", "segments"),
        .question = tr_noop("Do two line segments cross?"),
        .handles = {{"d", below}, {"c"}, {"a", leftward}, {"b", rightward}},
        .presets =
            {{.name = tr_noop("Which side?"),
              .note = tr_noop(
                  "A segment is a straight line with two ends. The cross product is positive "
                  "on its right side ([b:the dots]) and negative on its left. Two segments "
                  "cross if each has its ends on opposite sides of the other."),
              .handles = {{{400, 270}, {240, 120}, {120, 340}, {520, 200}}},
              .automatic = true,
              .mistake = TwoSegments::plus_for_minus},
             {.name = tr_noop("Past the end"),
              .note = tr_noop(
                  "[c:c and d] are on opposite sides of the line through [b:a and b]. But that "
                  "line goes on for ever, and the segment does not. The second test sees that "
                  "[b:a and b] are on the same side of [c:the other segment]."),
              .handles = {{{500, 350}, {420, 120}, {100, 340}, {320, 270}}},
              .mistake = TwoSegments::one_segment},
             {.name = tr_noop("Straight down"),
              .note =
                  tr_noop("The cross product only multiplies and subtracts. It never divides, so a "
                          "vertical segment is not a special case, and neither are parallel ones."),
              .handles = {{{320, 390}, {320, 120}, {120, 340}, {520, 200}}},
              .mistake = TwoSegments::slopes},
             {.name = tr_noop("Only touching"),
              .note =
                  tr_noop("A cross product of 0 means exactly on the line. Here [c:d] touches the "
                          "other segment but does not pass through it, so they do not cross. Move "
                          "[c:d] one pixel down."),
              .handles = {{{320, 270}, {240, 120}, {120, 340}, {520, 200}}},
              .mistake = TwoSegments::zero_counts}},
        .mistakes =
            {{.name = tr_noop("add instead of subtracting"),
              .note = tr_noop(
                  "[x:With a plus sign], the formula tests a mirror image of the line, as the "
                  "dots show. The test still works for horizontal and vertical lines, so the "
                  "bug can "
                  "pass your first tests.")},
             {.name = tr_noop("test only one of the segments"),
              .note = tr_noop(
                  "[x:Testing only c and d] treats the other segment as a line that has no "
                  "ends. A shot then hits a wall in a place far beyond the end of the wall.")},
             {.name = tr_noop("solve it with slopes"),
              .note = tr_noop(
                  "[x:A slope is dy / dx], and for a vertical segment dx is 0. The answer is NaN "
                  "(not a number), every comparison with it is false, and the crossing is "
                  "missed.")},
             {.name = tr_noop("count 0 as opposite"),
              .note = tr_noop(
                  "[x:If touching counts as crossing], any two edges that share a corner "
                  "cross. The game would then refuse every polygon, because its outline seems "
                  "to cross itself.")}},
        .start = start<TwoSegments>};
}

} // namespace tractrix::lessons
