// The options lesson: the three ways in which options can follow a ship, side by side. They are a
// formation, a trail and a leash. The mistake is to measure the trail in ticks and not in distance.
// Its page is docs/lessons/options.md.

#include "lessons/catalogue.hpp"
#include "lessons/topics/chain_diagram.hpp"
#include "math/leash.hpp"
#include "math/trail.hpp"

namespace tractrix::lessons {
namespace {

class ThreeKinds : public Experiment {
public:
    static constexpr float column_width = 640.0f / 3;

    explicit ThreeKinds(const Controls& controls)
        : ship_(controls, route_of(controls.preset), controls.preset == stop ? 70 : 12) {
        const vec2 gap{0, controls.sliders[0]};
        path_ = laid_out(ship_.start() - gap / 8.0f, 8 * count + 1, gap / 8.0f);
        history_ = {ship_.start()};
        options_.fill(laid_out(ship_.start(), count, gap));
        place_options(controls);
        previous_ = options_;
    }

    void tick(Controls& controls) override {
        if (!ship_.fly(controls, controls.sliders[1])) {
            *this = ThreeKinds(controls);
            return;
        }
        math::extend_trail(path_, ship_.position(), controls.sliders[0] * count);
        history_.insert(history_.begin(), ship_.position());
        history_.resize(std::min<std::size_t>(history_.size(), 200));
        previous_ = options_;
        place_options(controls);
    }

    void show(const Controls& controls, Figure& figure) const override {
        const float gap = controls.sliders[0];
        show_column(formation, tr("formation"), ember, figure);
        show_column(trail, tr("trail"), controls.broken ? magenta : violet, figure);
        show_column(leash, tr("leash"), cyan, figure);

        const vec2 place = place_of(0, gap);
        figure.write(tr("[g:The rule for option 1]"));
        figure.write(tr("[e:ship + ({:.0f}, {:.0f})]", place.x, place.y));
        if (controls.broken) {
            figure.write(tr("[x:where the ship was {} ticks ago]", delay_of(gap)));
        } else {
            figure.write(tr("[v:{:g} px back along the ship's path]", gap));
        }
        figure.write(tr("[c:at most {:g} px from the ship]", gap));
        figure.write("");
        figure.write(tr("[g:option 1   distance   it moved]"));
        write_row(tr("[e:formation]"), formation, figure);
        write_row(tr("[v:trail]    "), trail, figure);
        write_row(tr("[c:leash]    "), leash, figure);
    }

private:
    enum Kind : std::uint8_t { formation, trail, leash };
    enum : std::uint8_t { corners, dodges, stop, back };
    static constexpr int count = 4;

    static std::vector<vec2> route_of(int preset) {
        switch (preset) {
        case dodges:
            return {{12, 14}, {-14, 20}, {10, 34}, {-12, 8}, {14, 22}, {0, 0}};
        case stop:
            return {{0, -110}, {60, -40}, {-60, 40}};
        case back:
            return {{0, -120}, {12, 90}, {0, -60}};
        default:
            return {{0, -100}, {100, -100}, {100, 100}, {0, 100}, {0, 0}};
        }
    }

    /// Where option `i` belongs in a V behind the ship.
    static vec2 place_of(int i, float gap) {
        const vec2 way{i % 2 == 0 ? -0.6f : 0.6f, 0.8f};
        return way * gap * (i < 2 ? 1.0f : 2.0f);
    }

    /// The ticks in which a ship at the game's full speed of 5 flies one gap.
    static std::size_t delay_of(float gap) { return static_cast<std::size_t>(gap / 5); }

    void place_options(const Controls& controls) {
        const float gap = controls.sliders[0];
        vec2 parent = ship_.position();
        for (int i = 0; i < count; ++i) {
            options_[formation][i] = ship_.position() + place_of(i, gap);
            options_[trail][i] =
                controls.broken ? history_[std::min(delay_of(gap) * (i + 1), history_.size() - 1)]
                                : controls.use.along_trail(path_, gap * static_cast<float>(i + 1));
            parent = options_[leash][i] = math::drag(options_[leash][i], parent, gap);
        }
    }

    /// All three are computed in the middle column, and moved sideways to be drawn.
    void show_column(Kind kind, std::string_view name, Colour colour, Figure& figure) const {
        const vec2 shift{column_width * static_cast<float>(kind - trail), 0};
        const vec2 ship = ship_.position() + shift;
        const float left = column_width * static_cast<float>(kind);
        figure.line({left, 48}, {left, 444}, rule, 1);
        figure.print(name, {left + column_width / 2, 62}, colour, draw::Align::centre);
        if (kind == trail) {
            figure.curve(path_, faded(colour, 0.6f));
        }
        vec2 parent = ship;
        for (const vec2 unshifted : options_.at(kind)) {
            const vec2 option = unshifted + shift;
            if (kind == formation) {
                figure.dashes(ship, option, faded(colour, 0.6f));
            } else if (kind == leash) {
                figure.line(parent, option, colour);
            }
            figure.shape(math::Circle{option, 7}, colour);

            parent = option;
        }
        figure.sprite(Look::ship, ship, -math::pi / 2, 0.8f);
    }

    void write_row(std::string_view name, Kind kind, Figure& figure) const {
        const vec2 option = options_.at(kind)[0];
        figure.write("{} {:>9.1f} {:>10.1f}", name, glm::distance(option, ship_.position()),
                     glm::distance(option, previous_.at(kind)[0]));
    }

    TouringShip ship_;
    std::vector<vec2> path_;    ///< Where the ship has been, newest first.
    std::vector<vec2> history_; ///< The same, but with a point for every tick, even at rest.
    std::array<std::vector<vec2>, 3> options_;
    std::array<std::vector<vec2>, 3> previous_;
};

} // namespace

Lesson options_lesson() {
    const HandlePositions middle{{{320, 250}}};
    return {.name = trc_noop("lesson", "options"),
            .question = tr_noop("In what ways can options follow the ship?"),
            .handles = {{tr_noop("ship"), above, layout::between({240, 100}, {400, 400})}},
            .sliders = {{.name = tr_noop("gap"), .low = 10, .high = 45, .step = 5},
                        {.name = tr_noop("ship speed"), .low = 1, .high = 8}},
            .presets =
                {{.name = tr_noop("Around corners"),
                  .note = tr_noop(
                      "An option is a small craft that follows the ship. In a [e:formation] it "
                      "keeps a fixed place. On a [v:trail] it repeats the ship's path exactly. On "
                      "a [c:leash] it is dragged, and cuts the corners. Drag the middle ship."),
                  .handles = {{{270, 280}}},
                  .sliders = {35, 3},
                  .automatic = true,
                  .picture_tick = 66},
                 {.name = tr_noop("Small dodges"),
                  .note = tr_noop(
                      "The ship makes small moves. The [e:formation] copies each of them, and the "
                      "[v:trail] gathers into a knot. Only the options on the [c:leash] stay where "
                      "the player put them."),
                  .handles = middle,
                  .sliders = {35, 2},
                  .automatic = true,
                  .picture_tick = 50},
                 {.name = tr_noop("Stop and wait"),
                  .note = tr_noop(
                      "When the ship stops, its path stops growing. The options on the [v:trail] "
                      "are a fixed distance back along that path, so they keep their places."),
                  .handles = middle,
                  .sliders = {35, 5},
                  .automatic = true,
                  .picture_tick = 60},
                 {.name = tr_noop("Turning back"),
                  .note = tr_noop(
                      "The ship turns back. The [v:trail] must still go to the turning point, so "
                      "it moves away from the ship. The [c:leash] waits until it is pulled again."),
                  .handles = middle,
                  .sliders = {35, 3},
                  .automatic = true,
                  .picture_tick = 72}},
            .mistakes = {{.name = tr_noop("measure the trail in ticks"),
                          .note = tr_noop(
                              "[x:Putting each option a number of ticks behind] makes the gaps "
                              "depend on the speed. The trail is shorter when the ship is slow, "
                              "and when it stops, the options all hide under it.")}},
            .start = start<ThreeKinds>};
}

} // namespace tractrix::lessons
