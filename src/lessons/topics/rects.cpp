// The rects lesson: two ways to test axis-aligned rectangles for collision, by the distance between
// their centres and by their intersection. The mistakes are to pass corners as centres, to
// assume that every hit has an overlap, and to test only corners. Its page is
// docs/lessons/rects.md.

#include "lessons/catalogue.hpp"
#include "lessons/framework/figure.hpp"
#include "math/rect.hpp"
#include "math/wave.hpp"

#include <glm/common.hpp>

namespace tractrix::lessons {
namespace {

class TwoRects : public Experiment {
public:
    enum : std::uint8_t { corner_as_centre, assume_overlap, corners_only };

    explicit TwoRects(const Controls& /*controls*/) {}

    void tick(Controls& controls) override {
        phase_ += 0.012f;
        if (controls.automatic) {
            controls.handles[0] = {std::round(math::wave(360, 220, phase_ - 1.4f)), 190};
        }
    }

    void show(const Controls& controls, Figure& figure) const override {
        math::Rect a{.centre = controls.handles[0],
                     .size = {controls.sliders[0], controls.sliders[1]}};
        math::Rect b{.centre = controls.handles[1], .size = {200, 140}};
        figure.shape(b, brass);
        figure.shape(a, cyan);
        if (makes(controls, corner_as_centre)) {
            for (math::Rect* rect : {&a, &b}) {
                rect->centre = {rect->left(), rect->top()};
                figure.dashed_rect(*rect, magenta);
                figure.dot(rect->centre, magenta);
                figure.label(tr("tested here"), {rect->centre.x, rect->top()}, above, magenta);
            }
        } else {
            const math::Rect reach{.centre = b.centre, .size = a.size + b.size};
            figure.dashed_rect(reach, muted);
            figure.label(tr("A's centre in here is a hit"), {b.centre.x, reach.bottom()}, below,
                         muted);
        }
        const bool by_corners = makes(controls, corners_only);
        const bool hit = by_corners ? show_corners(a, b, figure)
                                    : controls.use.rects_touch(a.centre, a.size, b.centre, b.size);
        show_centre_test(a, b, figure);
        figure.write("{}: {}", by_corners ? tr("[x:by corners]") : tr("touches"),
                     hit ? tr("[m:HIT]") : tr("[g:miss]"));
        figure.write("");
        show_intersection(a, b, figure);
        figure.verdict(hit ? tr("HIT") : tr("miss"), hit ? mint : muted);
        if (makes(controls, assume_overlap) && hit) {
            show_spark(a, b, figure);
        }
    }

private:
    /// The mistake: it is a hit only if a corner of one rect is inside the other.
    static bool show_corners(const math::Rect& a, const math::Rect& b, Figure& figure) {
        bool found = false;
        for (const vec2 way : {vec2{-1, -1}, vec2{1, -1}, vec2{1, 1}, vec2{-1, 1}}) {
            const vec2 of_a = a.centre + way * a.size / 2.0f;
            const vec2 of_b = b.centre + way * b.size / 2.0f;
            figure.ring({of_a, 7}, magenta, 2);
            figure.ring({of_b, 7}, magenta, 2);
            found = found || contains(b, of_a) || contains(a, of_b);
        }
        return found;
    }

    /// The mistake: the spark goes to the middle of the overlap, whether or not there is one.
    static void show_spark(const math::Rect& a, const math::Rect& b, Figure& figure) {
        const std::optional<math::Rect> overlap = intersection(a, b);
        const vec2 at = overlap ? overlap->centre : vec2{70, 390};
        figure.shape(math::Circle{at, 10}, magenta);
        figure.dashes(nearest_point(b, a.centre), at, magenta);
        figure.label(overlap ? tr("spark") : tr("spark, at a meaningless position"), at, rightward,
                     magenta, 14);
        if (!overlap) {
            figure.write(tr("[x:spark at overlap->centre: garbage]"));
        }
    }

    static void show_centre_test(const math::Rect& a, const math::Rect& b, Figure& figure) {
        const vec2 apart = glm::abs(a.centre - b.centre);
        const vec2 reach = (a.size + b.size) / 2.0f;
        const vec2 elbow{a.centre.x, b.centre.y};
        figure.line(b.centre, elbow, ember);
        figure.line(elbow, a.centre, violet);
        figure.label(fmt::format("dx {:g}", apart.x), (b.centre + elbow) / 2.0f, below, ember);
        figure.label(fmt::format("dy {:g}", apart.y), (a.centre + elbow) / 2.0f,
                     a.centre.x < b.centre.x ? leftward : rightward, violet);

        figure.write(tr("[g:1. Centre distance]"));
        figure.write("[e:dx] ≤ ([c:{:g}] + [b:{:g}]) / 2", a.size.x, b.size.x);
        figure.write("[e:{:g}] ≤ {:g}  {}", apart.x, reach.x, yes_or_no(apart.x <= reach.x));
        figure.write("[v:dy] ≤ ([c:{:g}] + [b:{:g}]) / 2", a.size.y, b.size.y);
        figure.write("[v:{:g}] ≤ {:g}  {}", apart.y, reach.y, yes_or_no(apart.y <= reach.y));
    }

    static void show_intersection(const math::Rect& a, const math::Rect& b, Figure& figure) {
        const vec2 from{std::max(a.left(), b.left()), std::max(a.top(), b.top())};
        const vec2 to{std::min(a.right(), b.right()), std::min(a.bottom(), b.bottom())};
        figure.write(tr("[g:2. Intersection]"));
        figure.write(tr("width  = {:g} − {:g} = {:g}", to.x, from.x, to.x - from.x));
        figure.write(tr("height = {:g} − {:g} = {:g}", to.y, from.y, to.y - from.y));
        const std::optional<math::Rect> overlap = math::intersection(a, b);
        if (!overlap) {
            figure.write(tr("overlap: [g:none]"));
            return;
        }
        const std::string size = fmt::format("{:g} × {:g}", overlap->size.x, overlap->size.y);
        const vec2 push = math::push_out(a, b);
        figure.shape(*overlap, mint, 0.4f);
        figure.label(size, {overlap->left(), overlap->centre.y}, leftward, mint);
        figure.write(tr("overlap: [m:{}]", size));
        figure.write(tr("push A out by ({:g}, {:g})", push.x, push.y));
    }

    float phase_ = 0;
};

} // namespace

Lesson rects_lesson() {
    return {
        .name = trc_noop("lesson", "rects"),
        .question = tr_noop("When do two rectangles collide?"),
        .handles = {{"A"}, {"B", rightward}},
        .sliders = {{.name = tr_noop("A's width"), .low = 2, .high = 240, .step = 2},
                    {.name = tr_noop("A's height"), .low = 2, .high = 240, .step = 2}},
        .presets =
            {{.name = tr_noop("Passing by"),
              .note = tr_noop(
                  "Drag [c:A] or [b:B]. They hit when their centres are close enough both "
                  "[e:across] and [v:down]: no further apart than half of each size, added up. "
                  "The second test also says where they [m:overlap]."),
              .handles = {{{143, 190}, {370, 250}}},
              .sliders = {120, 80},
              .automatic = true,
              .mistake = TwoRects::corner_as_centre,
              .ticks_per_second = 60,
              .picture_tick = 174},
             {.name = tr_noop("Edge to edge"),
              .note = tr_noop(
                  "Here the two tests disagree. The centre test counts touching as a hit, but "
                  "an edge has no area, so there is no overlap. Move [c:A] one pixel each way."),
              .handles = {{{210, 230}, {370, 250}}},
              .sliders = {120, 80},
              .automatic = false,
              .mistake = TwoRects::assume_overlap},
             {.name = tr_noop("Corners meet"),
              .note = tr_noop(
                  "One shared point is a hit by centre distance, with both comparisons exactly "
                  "equal. The intersection is 0 × 0, which counts as none."),
              .handles = {{{210, 140}, {370, 250}}},
              .sliders = {120, 80},
              .automatic = false,
              .mistake = TwoRects::assume_overlap},
             {.name = tr_noop("A cross"),
              .note = tr_noop(
                  "No corner of either rect is inside the other, so looking for corners would "
                  "miss this hit. Neither of these tests needs a special case."),
              .handles = {{{300, 220}, {370, 250}}},
              .sliders = {40, 240},
              .mistake = TwoRects::corners_only}},
        .mistakes =
            {{.name = tr_noop("pass corners as centres"),
              .note = tr_noop("The x and y of an SDL_Rect are its top left corner. [x:Used as "
                              "centres], they move each rect by half of its own size. Rects of the "
                              "same size move equally, which hides the bug. These two do not.")},
             {.name = tr_noop("assume that a hit overlaps"),
              .note = tr_noop("[x:Reading the overlap after every hit] works until two edges touch "
                              "exactly. Then the first test says yes, but there is no overlap, and "
                              "the game reads a result that is not there.")},
             {.name = tr_noop("test only the corners"),
              .note = tr_noop("[x:Looking for a corner inside the other rect] finds most hits. But "
                              "two long rects can cross with all eight corners outside, and then a "
                              "laser passes through the ship.")}},
        .start = start<TwoRects>};
}

} // namespace tractrix::lessons
