// The homing lesson: a missile turns towards its target at a limited rate. The mistakes are not to
// wrap the difference between two angles, and not to limit the turn. Its page is
// docs/lessons/homing.md.

#include "math/homing.hpp"
#include "lessons/catalogue.hpp"
#include "lessons/framework/figure.hpp"
#include "math/heading.hpp"

namespace tractrix::lessons {
namespace {

class Chase : public Experiment {
public:
    enum : std::uint8_t { unwrapped, unlimited };

    explicit Chase(const Controls& controls) : path_{controls.handles[1]} {}

    void tick(Controls& controls) override {
        const vec2 target = controls.handles[0];
        if (ticks_since_end_ > 0 || has_hit(target) || path_.size() > lifetime_ticks) {
            if (++ticks_since_end_ > 40) {
                *this = Chase(controls);
            }
            return;
        }
        const float rate = math::to_radians(controls.sliders[1]);
        const float bearing = math::aim(path_.back(), target);
        heading_ =
            math::wrap_angle(controls.broken ? heading_ + turn_of(controls)
                                             : controls.use.turn_towards(heading_, bearing, rate));
        path_.push_back(math::advance(path_.back(), heading_, controls.sliders[0]));
    }

    void show(const Controls& controls, Figure& figure) const override {
        const vec2 target = controls.handles[0];
        const vec2 at = path_.back();
        const float bearing = math::aim(at, target);
        const float radius = controls.sliders[0] / math::to_radians(controls.sliders[1]);
        const float error = error_of(controls);
        const Colour colour = controls.broken ? magenta : violet;

        const vec2 turn_centre =
            math::advance(at, heading_ + std::copysign(math::pi / 2, error), radius);
        figure.dashed_ring({turn_centre, radius}, faded(muted, 0.7f));
        figure.curve(path_, faded(mint, 0.7f), 2);
        figure.dashes(at, target, faded(brass, 0.6f));
        figure.wedge({at, 40}, heading_, error, colour);
        figure.arrow(at, math::advance(at, bearing, 76), brass);
        figure.arrow(at, math::advance(at, heading_, 76), cyan);
        figure.sprite(Look::cog, target, 0, 0.8f);
        figure.sprite(Look::missile, at, heading_, 1.6f);
        if (has_hit(target)) {
            figure.ring({target, 20 + static_cast<float>(ticks_since_end_)}, mint, 2);
        }
        figure.label(tr("heading"), math::advance(at, heading_, 76), math::direction(heading_),
                     cyan);
        figure.label(tr("bearing"), math::advance(at, bearing, 76), below, brass, 10);
        figure.label(trc("difference of angles", "error"),
                     math::advance(at, heading_ + error / 2, 40),
                     math::direction(heading_ + error / 2), colour);
        const vec2 side =
            contains(layout::handle_area, turn_centre + radius * below) ? below : above;
        figure.label(tr("tightest turn"), turn_centre + radius * side, side, muted);
        write_formula(controls, bearing, radius, figure);
    }

private:
    static constexpr std::size_t lifetime_ticks = 360;

    bool has_hit(vec2 target) const {
        return math::touches(math::Circle{path_.back(), 4}, math::Circle{target, 12});
    }

    float error_of(const Controls& controls) const {
        const float difference = math::aim(path_.back(), controls.handles[0]) - heading_;
        return makes(controls, unwrapped) ? difference : math::wrap_angle(difference);
    }

    float turn_of(const Controls& controls) const {
        const float rate = math::to_radians(controls.sliders[1]);
        const float error = error_of(controls);
        return makes(controls, unlimited) ? error : std::clamp(error, -rate, rate);
    }

    void write_formula(const Controls& controls, float bearing, float radius,
                       Figure& figure) const {
        const float rate = controls.sliders[1];
        const float error = math::to_degrees(error_of(controls));
        figure.write(tr("[b:bearing] = aim(missile, target)"));
        figure.write(tr("[b:bearing] − [c:heading]"));
        figure.write("  = [b:{:.1f}°] − [c:{:.1f}°] = {:.1f}°", math::to_degrees(bearing),
                     math::to_degrees(heading_), math::to_degrees(bearing - heading_));
        if (makes(controls, unwrapped)) {
            figure.write(tr("[x:error], not wrapped = [x:{:.1f}°]", error));
        } else {
            figure.write(tr("[v:error], the short way = [v:{:.1f}°]", error));
        }
        figure.write("");
        if (makes(controls, unlimited)) {
            figure.write(tr("[x:turn = error, with no limit]"));
        } else {
            figure.write(tr("turn = clamp(error, ±{:.1f}°)", rate));
        }
        figure.write(tr("[c:heading] += {:.1f}°", math::to_degrees(turn_of(controls))));
        figure.write("");
        figure.write(tr("[g:tightest turn = speed / turn rate]"));
        figure.write(tr("[g:  = {:.1f} / {:.4f} rad = {:.0f} px]", controls.sliders[0],
                        math::to_radians(rate), radius));
        figure.write("");
        const auto ticks = std::ssize(path_) - 1;
        figure.write(has_hit(controls.handles[0])
                         ? trn("[m:HIT] after {} tick", "[m:HIT] after {} ticks", ticks)
                         : trn("flying for {} tick", "flying for {} ticks", ticks));
    }

    std::vector<vec2> path_;
    float heading_ = -math::pi / 2;
    int ticks_since_end_ = 0;
};

} // namespace

Lesson homing_lesson() {
    return {
        .name = trc_noop("lesson", "homing"),
        .question = tr_noop("How does a missile chase its target?"),
        .handles = {{tr_noop("target")}, {tr_noop("launcher"), below}},
        .sliders = {{.name = tr_noop("speed"), .low = 1, .high = 10, .step = 0.5f},
                    {.name = tr_noop("turn rate, °"), .low = 0.5f, .high = 20, .step = 0.5f}},
        .presets =
            {{.name = tr_noop("The short way"),
              .note = tr_noop(
                  "The [c:heading] is where the missile points, and the [b:bearing] is the angle "
                  "to its target. On each tick it turns a little and moves. Wrapping the [v:error] "
                  "(keeping it within ±180°) makes it turn the short way. Drag the target."),
              .handles = {{{110, 380}, {440, 260}}},
              .sliders = {4, 3},
              .automatic = false,
              .mistake = Chase::unwrapped,
              .ticks_per_second = 60,
              .picture_tick = 14},
             {.name = tr_noop("Too close"),
              .note =
                  tr_noop("The target is inside the missile's [g:tightest turn], so the missile "
                          "circles it and never arrives. That is why a missile lives for a limited "
                          "time. Slow it down, or let it turn faster."),
              .handles = {{{330, 250}, {270, 260}}},
              .sliders = {4, 3},
              .automatic = false,
              .mistake = Chase::unlimited,
              .ticks_per_second = 60,
              .picture_tick = 160},
             {.name = tr_noop("Straight behind"),
              .note =
                  tr_noop("The [v:error] is half a turn, and neither way is shorter. It does not "
                          "matter which we choose: after one tick there is a short way again."),
              .handles = {{{320, 400}, {320, 230}}},
              .sliders = {4, 3},
              .automatic = false,
              .mistake = Chase::unlimited,
              .ticks_per_second = 60,
              .picture_tick = 40},
             {.name = tr_noop("An enemy's shot"),
              .note = tr_noop(
                  "A slow turn makes an enemy fair. The shot needs so much room to turn that "
                  "the player can wait, and then move aside into its turning circle."),
              .handles = {{{560, 160}, {90, 400}}},
              .sliders = {3, 1},
              .automatic = false,
              .mistake = Chase::unlimited,
              .ticks_per_second = 60,
              .picture_tick = 50}},
        .mistakes =
            {{.name = tr_noop("do not wrap the error"),
              .note = tr_noop(
                  "On the left, angles jump from 180° to −180°. [x:Without wrapping], a "
                  "bearing just past that jump seems almost a whole turn away, and the missile "
                  "turns the long way.")},
             {.name = tr_noop("do not limit the turn"),
              .note = tr_noop(
                  "[x:With no limit on the turn], the missile points at its target at once and "
                  "flies in a straight line. It cannot miss, so the player cannot dodge it.")}},
        .start = start<Chase>};
}

} // namespace tractrix::lessons
