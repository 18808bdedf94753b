// The leash lesson: an option moves only when its leash is tight, and so traces a tractrix. The
// mistakes are to tie every option to the ship, and to skip the test for slack, which turns the
// leash into a rod and can divide by zero. Its page is docs/lessons/leash.md.

#include "math/leash.hpp"
#include "lessons/catalogue.hpp"
#include "lessons/topics/chain_diagram.hpp"
#include "math/heading.hpp"

namespace tractrix::lessons {
namespace {

class LeashedChain : public Experiment {
public:
    enum : std::uint8_t { all_on_the_ship, rod, zero_vector };

    explicit LeashedChain(const Controls& controls)
        : tour_(controls, route_of(controls.preset), 25), initial_leash_(controls.sliders[0]),
          options_(laid_out(tour_.start(), 4, first_gap(controls))), previous_options_(options_),
          history_{tour_.start()}, on_tractrix_(controls.preset == classic) {}

    void tick(Controls& controls) override {
        const float leash = controls.sliders[0];
        const vec2 from = tour_.position();
        if (!tour_.fly(controls, controls.sliders[1])) {
            *this = LeashedChain(controls);
            return;
        }
        const vec2 ship = tour_.position();
        previous_options_ = options_;
        vec2 parent = ship;
        for (vec2& option : options_) {
            option = skips_slack_test(controls) ? parent + glm::normalize(option - parent) * leash
                                                : controls.use.drag(option, parent, leash);
            parent = makes(controls, all_on_the_ship) ? ship : option;
        }
        extend_trail(history_, ship, 200);
        extend_trail(trace_, options_[0], 200);

        on_tractrix_ =
            on_tractrix_ && ship.y == from.y && ship.x >= from.x && leash == initial_leash_;
        if (on_tractrix_) {
            max_error_ = std::max(max_error_,
                                  glm::distance(options_[0], tractrix(ship.x - tour_.start().x)));
        }
    }

    void show(const Controls& controls, Figure& figure) const override {
        const vec2 ship = tour_.position();
        const float leash = controls.sliders[0];
        figure.dashed_ring({ship, leash}, brass);
        figure.label(tr("leash {:g}", leash), math::advance(ship, -0.7f, leash), rightward, brass);
        if (std::isnan(options_.back().x)) {
            figure.sprite(Look::ship, ship, 0, 0.8f);
            figure.label(tr("the options are at (NaN, NaN)"), ship, below, magenta, leash + 8);
            figure.write(tr("[x:offset / distance = 0 / 0 = NaN]"));
            figure.write(tr("[g:NaN spreads down the chain, and\nno later tick can repair it.]"));
            return;
        }
        if (controls.preset == classic) {
            show_tractrix(figure);
        }
        figure.curve(trace_, faded(cyan, 0.8f), 1);
        show_history(figure);
        show_chain(ship, options_, previous_options_, figure);
        figure.label(tr("option 1"), options_[0], below, cyan, 16);
        write_formula(controls, figure);
    }

private:
    enum : std::uint8_t { classic, slack, one_point, turn_back };

    static std::vector<vec2> route_of(int preset) {
        if (preset == turn_back) {
            return {{120, 0}, {-100, 0}, {0, 0}};
        }
        const std::vector<vec2> tour{{420, 0},   {420, 170}, {360, 110},
                                     {420, 230}, {120, 230}, {180, 160}};
        return preset == slack ? dodging_route() : tour;
    }

    static vec2 first_gap(const Controls& controls) {
        const vec2 way = controls.preset == turn_back ? leftward : below;
        return way * (controls.preset == one_point ? 0 : controls.sliders[0]);
    }

    static bool skips_slack_test(const Controls& controls) {
        return makes(controls, rod) || makes(controls, zero_vector);
    }

    /// Where calculus puts the first option when the ship has flown `s` to the right.
    vec2 tractrix(float s) const {
        const float a = initial_leash_;
        return tour_.start() + vec2{s - a * std::tanh(s / a), a / std::cosh(s / a)};
    }

    void show_tractrix(Figure& figure) const {
        std::vector<vec2> exact;
        for (int s = 0; s <= 420; s += 5) {
            exact.push_back(tractrix(static_cast<float>(s)));
        }
        figure.curve(exact, faded(ember, 0.55f), 4);
        figure.label(tr("exact tractrix"), tractrix(initial_leash_ * 0.6f), leftward, ember, 8);
    }

    /// Draws followers that only replay the ship's path, for comparison. Each is where the ship was
    /// twelve moves before the one in front.
    void show_history(Figure& figure) const {
        figure.curve(history_, faded(violet, 0.4f), 1);
        vec2 ghost{};
        for (std::size_t i = 1; i <= 4; ++i) {
            ghost = history_.rbegin()[static_cast<int>(std::min(12 * i, history_.size() - 1))];
            figure.shape(math::Circle{ghost, 7}, violet);
        }
        figure.label(tr("history trail"), ghost, above, violet, 12);
    }

    void write_formula(const Controls& controls, Figure& figure) const {
        const float leash = controls.sliders[0];
        const vec2 offset = previous_options_[0] - tour_.position();
        const float distance = glm::length(offset);
        const bool tight = distance > leash + 0.001f; // Rounding can leave it slightly over.
        figure.write(tr("offset = [c:option 1] − ship"));
        figure.write("       = ({:.1f}, {:.1f})", offset.x, offset.y);
        figure.write(tr("distance = {:.1f}", distance));
        figure.write("");
        if (skips_slack_test(controls)) {
            figure.write(tr("[x:No test for slack, so always:]"));
        } else {
            figure.write("{:.1f} ≤ [b:{:g}]  {}", distance, leash,
                         tight ? tr("no: [c:tight, so]") : tr("yes: [m:slack, stay still]"));
        }
        if (skips_slack_test(controls) || tight) {
            figure.write(tr("[c:option 1] = ship +"));
            figure.write(tr("     offset / {:.1f} × [b:{:g}]", distance, leash));
        } else {
            figure.write(tr("[g:option 1 = ship +]"));
            figure.write(tr("[g:     offset / distance × leash]"));
        }
        figure.write(tr("it moved {:.1f} px", glm::distance(previous_options_[0], options_[0])));
        if (controls.preset == classic) {
            figure.write("");
            figure.write(tr("[g:On the first straight line, it was\nat most] {:.2f} px [g:from "
                            "the] [e:tractrix]",
                            max_error_));
        }
    }

    TouringShip tour_;
    float initial_leash_;
    std::vector<vec2> options_;
    std::vector<vec2> previous_options_;
    std::vector<vec2> history_; ///< The ship's recent positions.
    std::vector<vec2> trace_;   ///< The first option's recent positions.
    bool on_tractrix_;          ///< The ship has only flown right, so the exact curve applies.
    float max_error_ = 0;
};

} // namespace

Lesson leash_lesson() {
    return {
        .name = trc_noop("lesson", "leash"),
        .question = tr_noop("How does the ship drag its options?"),
        .handles = {{tr_noop("ship")}},
        .sliders = {{.name = tr_noop("leash"), .low = 10, .high = 80},
                    {.name = tr_noop("ship speed"), .low = 1, .high = 10}},
        .presets =
            {{.name = tr_noop("Classic"),
              .note = tr_noop("An [c:option] is a small craft that follows the ship. It moves only "
                              "when its [b:leash] is tight, and then straight towards the one in "
                              "front. Its path is the curve called a [e:tractrix]. Drag the ship."),
              .handles = {{{150, 140}}},
              .sliders = {60, 5},
              .automatic = true,
              .mistake = LeashedChain::all_on_the_ship,
              .picture_tick = 48},
             {.name = tr_noop("In the slack"),
              .note = tr_noop("A [b:leash] that is not tight is slack. While the ship makes small "
                              "moves, the [m:options] stay where the player put them. A [v:history "
                              "trail], which repeats the ship's path, cannot do that."),
              .handles = {{{320, 130}}},
              .sliders = {60, 3},
              .automatic = true,
              .mistake = LeashedChain::rod,
              .picture_tick = 150},
             {.name = tr_noop("On one point"),
              .note = tr_noop(
                  "Everything starts at the same place, so there is no direction to pull "
                  "in. But a distance of 0 is slack, so the rule returns before it divides."),
              .handles = {{{320, 250}}},
              .sliders = {60, 5},
              .mistake = LeashedChain::zero_vector},
             {.name = tr_noop("Turning back"),
              .note = tr_noop("When the ship turns back, it flies past its [m:options] and they "
                              "stay still. The first one moves again only when the ship is a whole "
                              "[b:leash] away on the other side."),
              .handles = {{{340, 240}}},
              .sliders = {60, 5},
              .automatic = true,
              .mistake = LeashedChain::rod,
              .picture_tick = 68}},
        .mistakes =
            {{.name = tr_noop("tie every option to the ship"),
              .note = tr_noop(
                  "[x:If every option's parent is the ship], they all end up at the same distance "
                  "behind it, on top of each other. Each option must follow the one before it.")},
             {.name = tr_noop("skip the test for slack"),
              .note = tr_noop(
                  "[x:Always moving to the leash's length] makes the leash a stiff rod. That "
                  "looks fine while the ship pulls. But when the ship turns back, it pushes "
                  "the options away.")},
             {.name = tr_noop("normalise a zero vector"),
              .note = tr_noop(
                  "Without the test for slack, an offset of (0, 0) is [x:divided by its own "
                  "length]. The options' positions become NaN (not a number), and they never "
                  "come back.")}},
        .start = start<LeashedChain>};
}

} // namespace tractrix::lessons
