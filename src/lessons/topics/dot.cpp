// The dot lesson: the dot product says how far one vector goes along another. The mistakes are to
// multiply the wrong pairs, to compare with a cosine without normalising, and to leave out the
// clamp when finding the nearest point of a segment. Its page is docs/lessons/dot.md.

#include "lessons/catalogue.hpp"
#include "lessons/framework/figure.hpp"
#include "math/heading.hpp"
#include "math/vector.hpp"

#include <glm/common.hpp>

namespace tractrix::lessons {
namespace {

class Guard : public Experiment {
public:
    enum : std::uint8_t { wrong_pairs, not_normalised, not_clamped };

    explicit Guard(const Controls& /*controls*/) {}

    void tick(Controls& controls) override {
        ++ticks_;
        if (controls.automatic) {
            const vec2 way = math::direction(-1.7f + static_cast<float>(ticks_) * 0.01f);
            controls.handles[0] = glm::round(controls.handles[2] + way * vec2{230, 150});
        }
    }

    void show(const Controls& controls, Figure& figure) const override {
        const vec2 guard = controls.handles[2];
        const vec2 a = controls.handles[0] - guard;
        const vec2 b = controls.handles[1] - guard;
        figure.write(tr("[c:a] = ship − guard   = [c:({:g}, {:g})]", a.x, a.y));
        figure.write(tr("[b:b] = facing − guard = [b:({:g}, {:g})]", b.x, b.y));
        figure.write("");
        if (controls.preset == cone) {
            show_cone(controls, a, b, figure);
        } else if (controls.preset == nearest) {
            show_nearest(controls, a, b, figure);
        } else {
            show_front(controls, a, b, figure);
        }
        figure.arrow(guard, guard + a, cyan);
        figure.arrow(guard, guard + b, brass);
        figure.label("a", guard + a * 0.6f, leftward, cyan, 8);
        figure.label("b", guard + b * 0.8f, above, brass, 8);
        figure.sprite(Look::cog, guard, 0, 0.8f);
        figure.sprite(Look::ship, guard + a, 0, 0.8f);
    }

private:
    static constexpr int cone = 2;
    static constexpr int nearest = 3;

    static void show_front(const Controls& controls, vec2 a, vec2 b, Figure& figure) {
        const vec2 guard = controls.handles[2];
        const auto product = [&](vec2 offset) {
            return controls.broken ? offset.x * b.y + offset.y * b.x : controls.use.dot(offset, b);
        };
        figure.dots_where([&](vec2 at) { return product(at - guard) > 0; },
                          controls.broken ? magenta : mint);
        const vec2 along = math::normalised(b);
        const float shadow = b == vec2{0, 0} ? 0 : product(a) / glm::length(b);
        const vec2 end = guard + along * shadow;
        figure.dashes(guard - along * 700.0f, guard + along * 700.0f, faded(brass, 0.4f));
        figure.dashes(guard + a, end, violet);
        figure.line(guard, end, faded(violet, 0.7f), 8);
        figure.label(tr("shadow {:.1f}", shadow), (guard + end) / 2.0f, below, violet, 12);

        const vec2 partner = controls.broken ? vec2{b.y, b.x} : b;
        figure.write(tr("dot = {}", controls.broken ? "[x:a.x × b.y + a.y × b.x]"
                                                    : "[c:a.x] × [b:b.x] + [c:a.y] × [b:b.y]"));
        figure.write("    = [c:{:g}] × [b:{:g}] + [c:{:g}] × [b:{:g}]", a.x, partner.x, a.y,
                     partner.y);
        figure.write("    = {:g}", product(a));
        figure.write("");
        figure.write(tr("[v:shadow] = dot / length of [b:b]"));
        figure.write("    = {:g} / {:.1f} = [v:{:.1f}]", product(a), glm::length(b), shadow);
        if (product(a) == 0) {
            figure.verdict(tr("exactly to the side"), brass);
        } else {
            figure.verdict(product(a) > 0 ? tr("in front") : tr("behind"),
                           product(a) > 0 ? mint : muted);
        }
    }

    static void show_cone(const Controls& controls, vec2 a, vec2 b, Figure& figure) {
        const vec2 guard = controls.handles[2];
        const float half_angle = math::to_radians(controls.sliders[0]);
        const float limit = math::cos(half_angle);
        const auto product = [&](vec2 offset) {
            return controls.broken
                       ? glm::dot(offset, b)
                       : controls.use.dot(math::normalised(offset), math::normalised(b));
        };
        figure.dots_where([&](vec2 at) { return product(at - guard) >= limit; },
                          controls.broken ? magenta : mint);
        for (const float side : {-half_angle, half_angle}) {
            figure.dashes(guard, guard + math::rotated(math::normalised(b), side) * 700.0f, mint);
        }
        const bool seen = product(a) >= limit;
        figure.write(controls.broken ? tr("[x:dot(a, b), not normalised]")
                                     : tr("dot(normalised [c:a], normalised [b:b])"));
        figure.write("    = {:.3f}", product(a));
        figure.write("");
        figure.write(tr("[m:limit] = cos {:g}° = [m:{:.3f}]", controls.sliders[0], limit));
        figure.write("{:.3f} ≥ [m:{:.3f}]  {}", product(a), limit, yes_or_no(seen));
        figure.verdict(seen ? tr("seen") : tr("not seen"), seen ? mint : muted);
    }

    static void show_nearest(const Controls& controls, vec2 a, vec2 b, Figure& figure) {
        const vec2 guard = controls.handles[2];
        const float t = b == vec2{0, 0} ? 0 : glm::dot(a, b) / glm::dot(b, b);
        const vec2 point = controls.broken
                               ? guard + b * t
                               : controls.use.nearest_on_segment(guard, guard + b, guard + a);
        const Colour colour = controls.broken ? magenta : violet;
        figure.dashes(guard, guard + b * t, faded(brass, 0.5f));
        figure.line(guard + a, point, colour);
        figure.dot(point, colour, 6);
        figure.verdict(tr("{:.0f} px away", glm::distance(guard + a, point)), colour);
        figure.label(tr("nearest"), point, rightward, colour, 12);
        figure.write("t = dot([c:a], [b:b]) / dot([b:b], [b:b])");
        figure.write("  = {:g} / {:g} = {:.2f}", glm::dot(a, b), glm::dot(b, b), t);
        figure.write("");
        if (controls.broken) {
            figure.write(tr("[x:t is not clamped]"));
        } else {
            figure.write(tr("clamped to 0..1, t = {:.2f}", std::clamp(t, 0.0f, 1.0f)));
        }
        figure.write(tr("[v:nearest] = guard + [b:b] × t"));
        figure.write("        = [v:({:.0f}, {:.0f})]", point.x, point.y);
    }

    int ticks_ = 0;
};

} // namespace

Lesson dot_lesson() {
    const vec2 guard{280, 280};
    const vec2 facing{480, 230};
    return {
        .name = trc_noop("lesson", "dot"),
        .question = tr_noop("Is the ship in front of the guard, or behind?"),
        .handles = {{tr_noop("ship")}, {tr_noop("facing"), below}, {tr_noop("guard"), below}},
        .sliders = {{.name = tr_noop("half angle, °"), .low = 5, .high = 175, .step = 5}},
        .presets = {{.name = tr_noop("In front, behind"),
                     .note = tr_noop(
                         "The dot product turns two vectors into one number. It measures how "
                         "far [c:a] goes along [b:b], like a [v:shadow]. It is positive [m:in "
                         "front] of the guard, and negative behind."),
                     .handles = {{{250, 131}, facing, guard}},
                     .automatic = true,
                     .mistake = Guard::wrong_pairs},
                    {.name = tr_noop("At 90 degrees"),
                     .note = tr_noop(
                         "When [c:a] is at 90° to [b:b], it has no [v:shadow], and the dot product "
                         "is exactly 0. Move the ship one pixel each way, and watch the sign."),
                     .handles = {{{245, 140}, facing, guard}},
                     .mistake = Guard::wrong_pairs},
                    {.name = tr_noop("A cone of view"),
                     .note = tr_noop(
                         "Normalise both vectors, and their dot product is 1 straight ahead, 0 "
                         "to the side and −1 behind. That number is the cosine of the angle "
                         "between them. Compare it with a [m:limit], and you have a cone."),
                     .handles = {{{380, 120}, facing, guard}},
                     .sliders = {30},
                     .mistake = Guard::not_normalised},
                    {.name = tr_noop("The nearest point"),
                     .note = tr_noop(
                         "Think of [b:b] as a wall. The shadow of [c:a] shows the point of the "
                         "wall that is [v:nearest] to the ship. The wall has ends, so clamp t: "
                         "do not let it go below 0 or above 1."),
                     .handles = {{{520, 120}, {400, 280}, {160, 340}}},
                     .mistake = Guard::not_clamped}},
        .mistakes =
            {{.name = tr_noop("multiply x by y"),
              .note = tr_noop("[x:Multiplying the wrong pairs] still gives a number that looks "
                              "reasonable. But the dots show that the guard now faces another way. "
                              "Always multiply x by x, and y by y.")},
             {.name = tr_noop("do not normalise"),
              .note = tr_noop("[x:Without normalising], the lengths are part of the result, so it "
                              "is thousands and not between −1 and 1. It passes the limit almost "
                              "everywhere in front, and the cone is gone.")},
             {.name = tr_noop("do not clamp t"),
              .note = tr_noop(
                  "[x:Without the clamp], we find the nearest point of a line that has no "
                  "ends. The ship can then hit a wall in a place where there is no wall.")}},
        .start = start<Guard>};
}

} // namespace tractrix::lessons
