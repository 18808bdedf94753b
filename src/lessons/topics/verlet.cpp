// The Verlet lesson: each point of a rope repeats its last move, and then the links are pulled back
// to length. The mistakes are to save the previous position too late, which loses all inertia, and
// to leave out the links. Its page is docs/lessons/verlet.md.

#include "math/verlet.hpp"
#include "lessons/catalogue.hpp"
#include "lessons/topics/chain_diagram.hpp"
#include "math/orbit.hpp"
#include "math/wave.hpp"

namespace tractrix::lessons {
namespace {

class SwingingRope : public Experiment {
public:
    enum : std::uint8_t { saved_too_late, no_links };

    explicit SwingingRope(const Controls& controls) : ship_(controls.handles[0]) {
        const int count = count_of(controls);
        const float link = length_of(controls) / static_cast<float>(count);
        for (const vec2 at : laid_out(ship_, count, {-link, 0})) {
            knots_.push_back({.position = at, .previous = at});
        }
    }

    void tick(Controls& controls) override {
        if (std::ssize(knots_) != count_of(controls) || knots_.front().position.y > 700) {
            *this = SwingingRope(controls);
        }
        ++ticks_;
        if (controls.automatic) {
            const auto time = static_cast<float>(ticks_);
            controls.handles[0] = controls.preset == flail
                                      ? math::orbit({320, 245}, 45, time * 0.09f)
                                      : vec2{math::wave(340, 70, time * 0.03f), 120};
        }
        ship_ = flown_towards(ship_, controls.handles[0], 12);
        const float tip_weight = controls.preset == flail ? 4 : 1;
        if (controls.preset == flail) {
            math::keep_taut(knots_, ship_, 0.12f);
        }
        for (Knot& knot : knots_) {
            const float friction = controls.sliders[0] / (&knot == &knots_.back() ? tip_weight : 1);
            const vec2 next = controls.use.verlet_step(knot.position, knot.previous, friction);
            knot.previous = std::exchange(knot.position, next + controls.sliders[1] * below);
        }
        if (!makes(controls, no_links)) {
            math::relax_rope(knots_, ship_, length_of(controls) / static_cast<float>(knots_.size()),
                             tip_weight);
        }
        for (Knot& knot : knots_) {
            knot.previous = makes(controls, saved_too_late) ? knot.position : knot.previous;
        }
        extend_trail(trace_, knots_.back().position, 50);
    }

    void show(const Controls& controls, Figure& figure) const override {
        const Colour colour = controls.broken ? magenta : cyan;
        for (const vec2 point : trace_) {
            figure.dot(point, faded(violet, 0.6f), 1.8f);
        }
        vec2 parent = ship_;
        for (const Knot& knot : knots_) {
            figure.line(parent, knot.position, colour);
            figure.dot(knot.position, colour, 4);
            parent = knot.position;
        }
        const auto [tip, previous] = knots_.back();
        const vec2 move = tip - previous;
        figure.sprite(Look::ship, ship_, 0, 0.8f);
        figure.sprite(Look::dragged, tip);
        figure.arrow(tip, tip + move * 8.0f, mint, 3);
        figure.label(tr("last move × 8"), tip + move * 8.0f, below, mint, 12);

        const auto [friction, gravity, count] = controls.sliders;
        figure.write(tr("[g:1. Each point moves. For the tip:]"));
        figure.write(tr("[c:position] = ({:.1f}, {:.1f})", tip.x, tip.y));
        figure.write(tr("[{}:previous] = ({:.1f}, {:.1f})",
                        makes(controls, saved_too_late) ? 'x' : 'v', previous.x, previous.y));
        figure.write(tr("[m:last move] = [c:position] − [v:previous]"));
        figure.write("          = [m:({:.1f}, {:.1f})]", move.x, move.y);
        figure.write(tr("next = [c:position] + [m:last move] × {:.3f}",
                        1 - friction / (controls.preset == flail ? 4.0f : 1.0f)));
        figure.write(tr("       + gravity (0, {:.2f})", gravity));
        figure.write("");
        if (makes(controls, no_links)) {
            figure.write(tr("[x:2. Nothing shortens the links.]"));
        } else {
            figure.write(
                tr("[g:2. Each link is pulled back to\n   at most {:.1f} px, in 8 passes.]",
                   length_of(controls) / count));
        }
    }

private:
    static constexpr int flail = 2;

    struct Knot {
        vec2 position;
        vec2 previous;
    };

    static int count_of(const Controls& controls) { return static_cast<int>(controls.sliders[2]); }
    static float length_of(const Controls& controls) {
        return controls.preset == flail ? 115 : 240;
    }

    vec2 ship_;
    std::vector<Knot> knots_;
    std::vector<vec2> trace_; ///< The tip's recent positions.
    int ticks_ = 0;
};

} // namespace

Lesson verlet_lesson() {
    const HandlePositions top{{{340, 120}}};
    return {
        .name = trc_noop("lesson", "verlet"),
        .question = tr_noop("How does a rope swing?"),
        .handles = {{tr_noop("ship")}},
        .sliders = {{.name = tr_noop("friction"), .low = 0, .high = 0.2f, .step = 0.01f},
                    {.name = tr_noop("gravity"), .low = 0, .high = 1, .step = 0.05f},
                    {.name = tr_noop("links"), .low = 1, .high = 30}},
        .presets =
            {{.name = tr_noop("A hanging rope"),
              .note =
                  tr_noop("Each point remembers its [v:previous] position, and makes its [m:last "
                          "move] again. This is called Verlet integration. Then every link that is "
                          "too long is pulled back. Drag the ship to swing the rope."),
              .handles = top,
              .sliders = {0.02f, 0.3f, 12},
              .automatic = true,
              .picture_tick = 52},
             {.name = tr_noop("One weight"),
              .note = tr_noop("One link makes a pendulum. There is no angle in the code, and no "
                              "velocity. The weight moves straight on, the link pulls it back to "
                              "the circle, and that becomes part of its next [m:move]."),
              .handles = top,
              .sliders = {0.01f, 0.3f, 1},
              .ticks_per_second = 30,
              .picture_tick = 48},
             {.name = tr_noop("The Flail"),
              .note = tr_noop("The game's Flail ship has no gravity. Its tip is heavy, and a small "
                              "push outwards keeps the rope tight. Fly in small circles, and the "
                              "tip moves much faster than the ship."),
              .handles = {{{365, 245}}},
              .sliders = {0.02f, 0, 5},
              .automatic = true,
              .picture_tick = 200},
             {.name = tr_noop("Much friction"),
              .note = tr_noop("Friction is the share of its speed that a point loses in each tick. "
                              "With a lot of it, the rope moves as if it were under water, and it "
                              "does not swing past the bottom."),
              .handles = top,
              .sliders = {0.1f, 0.3f, 12},
              .mistake = SwingingRope::no_links,
              .picture_tick = 70}},
        .mistakes =
            {{.name = tr_noop("save previous after moving"),
              .note = tr_noop("[x:If previous is saved after the move], it equals the position, so "
                              "the last move is always (0, 0). The points never gain speed, and "
                              "the rope is dragged but does not swing.")},
             {.name = tr_noop("leave out the links"),
              .note = tr_noop("[x:The first step knows nothing about the rope]. It moves each "
                              "point alone, so they all fall. Only the second step, which shortens "
                              "the links, holds them together.")}},
        .start = start<SwingingRope>};
}

} // namespace tractrix::lessons
