// The vectors lesson: subtracting, adding, scaling, measuring and normalising. The mistakes are to
// add the two sides in place of Pythagoras, to scale a position, to leave a direction unnormalised,
// and to divide by a length of zero. Its page is docs/lessons/vectors.md.

#include "lessons/catalogue.hpp"
#include "lessons/framework/figure.hpp"
#include "math/heading.hpp"

#include <glm/common.hpp>

namespace tractrix::lessons {
namespace {

class Arrows : public Experiment {
public:
    /// Each preset has a mistake of its own, with the same number.
    enum : std::uint8_t { length_and_direction, scale_and_add, eight_directions, zero_vector };

    explicit Arrows(const Controls& /*controls*/) {}

    void tick(Controls& controls) override {
        ++ticks_;
        if (controls.automatic) {
            const vec2 way = math::direction(-1.25f + static_cast<float>(ticks_) * 0.01f);
            controls.handles[0] = glm::round(controls.handles[1] + way * vec2{240, 150});
        }
    }

    void show(const Controls& controls, Figure& figure) const override {
        const vec2 to = controls.handles[0];
        const vec2 from = controls.handles[1];
        if (controls.preset == eight_directions) {
            show_eight_ships(controls, figure);
            return;
        }
        figure.arrow(from, to, brass);
        figure.write(tr("[b:offset] = to − from"));
        figure.write("  = ({:g}, {:g}) − ({:g}, {:g})", to.x, to.y, from.x, from.y);
        figure.write("  = ([e:{:g}], [m:{:g}])", to.x - from.x, to.y - from.y);
        figure.write("");
        if (controls.preset == scale_and_add) {
            show_scaled(controls, figure);
        } else {
            show_direction(controls, figure);
        }
    }

private:
    /// A vector of length 1 is too small to see, so it is drawn this many times larger.
    static constexpr float unit_size = 70;

    static void show_direction(const Controls& controls, Figure& figure) {
        const vec2 to = controls.handles[0];
        const vec2 from = controls.handles[1];
        const vec2 offset = to - from;
        const vec2 corner{to.x, from.y};
        figure.line(from, corner, ember, 3);
        figure.line(corner, to, mint, 3);
        figure.label(fmt::format("x {:g}", offset.x), from + vec2{offset.x * 0.7f, 0},
                     offset.y < 0 ? below : above, ember);
        figure.label(fmt::format("y {:g}", offset.y), (corner + to) / 2.0f,
                     offset.x < 0 ? leftward : rightward, mint);
        figure.dashed_ring({from, unit_size}, faded(cyan, 0.7f));
        figure.label(tr("length 1, magnified"), from + unit_size * below, below, muted);

        float length = glm::length(offset);
        if (makes(controls, length_and_direction)) {
            length = std::abs(offset.x) + std::abs(offset.y);
            figure.write(tr("[x:length = {:g} + {:g} = {:g}]", std::abs(offset.x),
                            std::abs(offset.y), length));
            figure.dashed_ring({from, length}, magenta);
        } else {
            figure.write(tr("length = √([e:{:g}]² + [m:{:g}]²) = {:.1f}", std::abs(offset.x),
                            std::abs(offset.y), length));
        }
        figure.label(tr("length {:.1f}", length), from + offset * 0.65f,
                     offset.y < 0 ? above : below, controls.broken ? magenta : brass, 12);
        figure.write("");
        figure.write(tr("[c:direction] = [b:offset] / length"));

        const vec2 direction = controls.broken ? offset / length : controls.use.normalise(offset);
        if (std::isnan(direction.x)) {
            figure.write("  = [x:(0 / 0, 0 / 0) = (NaN, NaN)]");
            figure.verdict(tr("NaN: not a number"), magenta);
            return;
        }
        const vec2 tip = from + direction * unit_size;
        figure.arrow(from, tip, controls.broken ? magenta : cyan, 4);
        figure.label(tr("direction"), tip, leftward, cyan, 12);
        figure.write("  = [c:({:.3f}, {:.3f})]", direction.x, direction.y);
        figure.write(tr("[g:The direction's length is {:.3f}]", glm::length(direction)));
    }

    static void show_scaled(const Controls& controls, Figure& figure) {
        const vec2 to = controls.handles[0];
        const vec2 from = controls.handles[1];
        const float scale = controls.sliders[0];
        const vec2 scaled = (controls.broken ? to : to - from) * scale;
        const vec2 start = controls.broken ? vec2{0, 0} : from;
        const vec2 ship = start + scaled;
        figure.arrow(start, ship, controls.broken ? magenta : violet, 4);
        figure.sprite(Look::ship, ship, 0, 0.8f);
        figure.label(tr("ship ({:.0f}, {:.0f})", ship.x, ship.y), ship, below, cyan, 18);
        figure.label(tr("offset"), from + (to - from) * 0.8f, above, brass, 10);
        figure.write("{} × {:.1f} = [v:({:.0f}, {:.0f})]",
                     controls.broken ? tr("[x:to]") : tr("[b:offset]"), scale, scaled.x, scaled.y);
        figure.write("");
        figure.write(tr("[c:ship] = {}",
                        controls.broken ? tr("[x:to × scale]") : tr("from + [v:offset × scale]")));
        figure.write("  = ({:g}, {:g}) + [v:({:.0f}, {:.0f})]", start.x, start.y, scaled.x,
                     scaled.y);
        figure.write("  = [c:({:.0f}, {:.0f})]", ship.x, ship.y);
    }

    void show_eight_ships(const Controls& controls, Figure& figure) const {
        const vec2 from = controls.handles[1];
        const float speed = controls.sliders[0];
        const auto step_for = [&](vec2 keys) {
            return (controls.broken ? keys : controls.use.normalise(keys)) * speed;
        };
        const auto ticks = static_cast<float>(ticks_ % 28);
        figure.dashed_ring({from, std::abs(speed) * ticks}, cyan);
        for (int i = 0; i < 8; ++i) {
            const vec2 keys = glm::round(math::direction(math::tau * static_cast<float>(i) / 8));
            const vec2 ship = from + step_for(keys) * ticks;
            figure.line(from, ship, faded(controls.broken && i % 2 == 1 ? magenta : violet, 0.6f));
            figure.sprite(Look::ship, ship, 0, 0.7f);
        }

        const vec2 offset = controls.handles[0] - from;
        const vec2 keys = glm::round(math::direction(math::atan2(offset.y, offset.x)));
        const vec2 step = step_for(keys);
        figure.dashes(from, controls.handles[0], brass);
        figure.write(tr("[g:To fly towards the handle, press]"));
        figure.write(
            tr("[b:keys] = ({:.0f}, {:.0f}), of length {:.3f}", keys.x, keys.y, glm::length(keys)));
        figure.write("");
        figure.write(tr("[v:step] = {} × {:.1f}",
                        controls.broken ? tr("[x:keys]") : tr("normalised([b:keys])"), speed));
        figure.write("     = [v:({:.2f}, {:.2f})]", step.x, step.y);
        figure.write("");
        figure.write(tr("speed = length of [v:step] = {:.2f}", glm::length(step)));
    }

    int ticks_ = 0;
};

} // namespace

Lesson vectors_lesson() {
    const vec2 middle{320, 250};
    return {
        .name = trc_noop("lesson", "vectors"),
        .question = tr_noop("How do two numbers say where, and which way?"),
        .handles = {{tr_noop("to")}, {tr_noop("from"), below}},
        .sliders = {{.name = tr_noop("scale"), .low = -2, .high = 6, .step = 0.1f}},
        .presets =
            {{.name = tr_noop("Length, direction"),
              .note = tr_noop(
                  "A vector is two numbers: [e:x] across and [m:y] down. Subtract two positions to "
                  "get the [b:offset] from one to the other. Dividing it by its length is called "
                  "normalising, and leaves only its [c:direction]. Drag the rings."),
              .handles = {{{396, 108}, middle}},
              .automatic = true,
              .mistake = Arrows::length_and_direction},
             {.name = tr_noop("Scale and add"),
              .note = tr_noop(
                  "To scale a vector, multiply both of its numbers. To add two vectors, add x "
                  "to x and y to y. So a scale of one half puts the [c:ship] halfway. Move the "
                  "slider past 1, and below 0."),
              .handles = {{{480, 200}, {160, 360}}},
              .sliders = {0.5f},
              .mistake = Arrows::scale_and_add},
             {.name = tr_noop("Eight directions"),
              .note = tr_noop(
                  "The arrow [b:keys] give a vector. Two keys together give a longer one than "
                  "one key. Normalise it and then scale it by the speed, and all eight ships "
                  "stay on [c:one circle]."),
              .handles = {{{500, 90}, middle}},
              .sliders = {5},
              .mistake = Arrows::eight_directions,
              .ticks_per_second = 30,
              .picture_tick = 26},
             {.name = tr_noop("The zero vector"),
              .note = tr_noop(
                  "The vector (0, 0) has length 0 and points nowhere. We cannot divide by 0, "
                  "so the game's function checks first, and answers (0, 0). This happens "
                  "whenever no key is pressed."),
              .handles = {{middle, middle}},
              .mistake = Arrows::zero_vector}},
        .mistakes =
            {{.name = tr_noop("add x and y to get the length"),
              .note = tr_noop(
                  "[x:Adding the two sides] measures the way around the corner, not the "
                  "straight line. The length is too large on a diagonal, so the direction no "
                  "longer reaches the circle of length 1.")},
             {.name = tr_noop("scale the position"),
              .note =
                  tr_noop("[x:Scaling a position] measures from (0, 0), the top left corner of the "
                          "window. The result has nothing to do with where you started. Scale the "
                          "offset, and then add the start.")},
             {.name = tr_noop("do not normalise the keys"),
              .note = tr_noop(
                  "[x:Without normalising], two keys move the ship a full step across and a full "
                  "step down. It flies 41% faster on a diagonal, and the ships make a square.")},
             {.name = tr_noop("divide without checking"),
              .note = tr_noop(
                  "[x:0 divided by 0] gives NaN, which means not a number. Every calculation "
                  "with NaN gives NaN again. A ship that adds it to its position disappears "
                  "and never comes back.")}},
        .start = start<Arrows>};
}

} // namespace tractrix::lessons
